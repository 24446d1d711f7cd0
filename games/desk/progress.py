"""A variant's progress: what is missing, unplayable, uncited or waiting for an editor."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q

from games.desk.wording import describe_limits, describe_objection
from games.engine.registry import ENGINES
from games.models import Claim, Parameter, Variant
from games.rules.rulebook import IMPOSSIBLE, DraftRulebook
from games.rules.sections import chapters
from sources.records.history import Decision, Proposal
from sources.records.record import Status


def unplayable_reason(claim: Claim) -> str:
    """Say why the engine cannot play the claim's answer. Return an empty string if it can."""
    engine = ENGINES.get(claim.variant.engine)
    declared = engine.question(claim.parameter.slug) if engine else None
    if declared is None or claim.is_executable:
        return ""
    reason = (
        "It is in words only."
        if claim.value is None
        else describe_limits(claim.parameter, declared)
    )
    return f"This answer is recorded, but cannot be played. {reason}".strip()


@dataclass(frozen=True)
class OpenProposal:
    proposal: Proposal
    parameter: Parameter | None
    words: str


class Progress:
    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.claims: list[Claim] = list(
            variant.claims.exclude(status=Status.WITHDRAWN)
            .select_related("parameter", "borrowed_from__variant")
            .prefetch_related(
                "parameter__choices", "citations__passage__source", "citations__informants"
            )
        )
        self.rulebook = DraftRulebook(variant, self.claims)
        engine = self.rulebook.engine
        self.engine_slugs = [each.name for each in engine.questions.values()] if engine else []
        asked = Parameter.objects.filter(slug__in=self.engine_slugs).prefetch_related("choices")
        self.asked: dict[str, Parameter] = {each.slug: each for each in asked}
        self.chapters = chapters(self.claims, self.asked.values())

    @property
    def missing(self) -> list[Parameter]:
        return [each for slug, each in self.asked.items() if slug not in self.rulebook.adopted]

    @property
    def unknown(self) -> list[str]:
        """The slugs that the engine reads and the archive lacks, if it began without the corpus."""
        return [slug for slug in self.engine_slugs if slug not in self.asked]

    @cached_property
    def unplayable(self) -> dict[str, str]:
        """The reason why each unplayable claim is so, by its key."""
        return {claim.key: reason for claim in self.claims if (reason := unplayable_reason(claim))}

    @property
    def blocking(self) -> list[Claim]:
        return [claim for claim in self.claims if claim.adopted and claim.key in self.unplayable]

    @cached_property
    def at_odds(self) -> dict[str, Parameter]:
        readiness = self.rulebook.readiness
        slugs = readiness.parameters if readiness.state == IMPOSSIBLE else []
        return {slug: self.asked[slug] for slug in slugs if slug in self.asked}

    @property
    def objection(self) -> str:
        return (
            describe_objection(self.rulebook.readiness.detail, self.at_odds) if self.at_odds else ""
        )

    @property
    def uncited(self) -> list[Claim]:
        return [claim for claim in self.claims if not claim.citations.all()]

    @property
    def outrun(self) -> list[Claim]:
        """Borrowed claims whose originals have changed, or are no longer published."""
        return [
            claim
            for claim in self.claims
            if (original := claim.borrowed_from)
            and (original.value != claim.value or original.status != Status.PUBLISHED)
        ]

    @property
    def has_drafts(self) -> bool:
        return any(each.status != Status.PUBLISHED for each in (self.variant, *self.claims))

    @property
    def unsent(self) -> list[Claim]:
        """The drafts on a published variant that nobody has sent for review."""
        sent = {each.proposal.key for each in self.waiting}
        drafts = [c for c in self.claims if c.status == Status.DRAFT and c.key not in sent]
        return drafts if self.variant.ever_published else []

    @cached_property
    def waiting(self) -> list[OpenProposal]:
        key, claims = self.variant.key, self.variant.claims.select_related("parameter")
        on_claims = Q(key__in=claims.values("key")) | Q(version=0, values__variant=key)
        proposals = Proposal.objects.filter(
            Q(kind=Variant.label(), key=key) | Q(on_claims, kind=Claim.label()),
            decision=Decision.OPEN,
        )
        return [_describe(each) for each in proposals.select_related("author").order_by("pk")]

    @property
    def awaits_publishing(self) -> bool:
        own = (each.proposal.values or {} for each in self.waiting if each.parameter is None)
        return any(values.get("status") == Status.PUBLISHED for values in own)


def _describe(proposal: Proposal) -> OpenProposal:
    values = proposal.values or {}
    status = values.get("status")
    if proposal.values is None or status == Status.WITHDRAWN:
        verb = "Remove"
    elif values.get("adopted"):
        verb = "Adopt" if proposal.version else "Add and adopt"
    elif status == Status.PUBLISHED:
        verb = "Publish" if proposal.version else "Add as a rival"
    else:
        verb = "Change"
    if proposal.kind == Variant.label():
        return OpenProposal(proposal, None, f"{verb} the variant")
    claim = Claim.objects.filter(key=proposal.key).first()
    parameter = (
        claim.parameter if claim else Parameter.objects.filter(key=values["parameter"]).first()
    )
    statement = values.get("statement") or (claim.statement if claim else "")
    return OpenProposal(proposal, parameter, f"{verb}: {statement}")
