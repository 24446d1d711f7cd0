"""A variant's progress: what is missing, unplayable, uncited or waiting for an editor."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q

from games.desk.questionnaire import Questionnaire
from games.desk.wording import describe_limits, describe_objection
from games.engine.core.adoption import claimed_as
from games.engine.registry import ENGINES
from games.models import Claim, Kind, Parameter, Variant
from games.rules.rulebook import IMPOSSIBLE, DraftRulebook
from sources.records.history import Decision, Proposal
from sources.records.record import Status

NOT_PLAYED = "This answer is recorded, but cannot be played."
NO_CARDS = "Its pack has no suits and ranks, or is withdrawn."
NO_SMALLEST_TABLE = "It says nothing of the fewest players."


def unplayable_reason(claim: Claim) -> str:
    """Say why the engine cannot play the claim's answer. Return an empty string if it can."""
    engine = ENGINES.get(claim.variant.engine)
    declared = engine.question(claim.parameter.slug) if engine else None
    if declared is None or claim.is_executable or (declared.is_table and claim.stands_in_for_id):
        return ""
    reason = (
        "It is in words only."
        if claim.value is None
        else describe_limits(claim.parameter, declared)
    )
    return f"{NOT_PLAYED} {reason}".strip()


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
            .select_related("parameter", "borrowed_from__variant", "stands_in_for")
            .prefetch_related(
                "parameter__choices", "citations__passage__source", "citations__informants"
            )
        )
        self.rulebook = DraftRulebook(variant, self.claims)
        self.questionnaire = Questionnaire(self.rulebook, self.claims)

    @property
    def missing(self) -> list[Parameter]:
        return [entry.parameter for entry in self.questionnaire.asked if entry.is_open]

    @property
    def unknown(self) -> list[str]:
        """The slugs that the engine reads and the archive lacks, if it began without the corpus."""
        return [slug for slug in self.questionnaire.slugs if slug not in self.questionnaire.entries]

    @cached_property
    def unplayable(self) -> dict[str, str]:
        """The reason why each unplayable claim on a question that is asked is so, by its key."""
        reasons = {}
        for claim in self.claims:
            entry = self.questionnaire.entries[claim.parameter.slug]
            if entry.is_asked and (reason := unplayable_reason(claim)):
                reasons[claim.key] = reason
            elif claim.adopted and entry.is_unanswered and not entry.is_table:
                gap = NO_CARDS if claim.parameter.kind == Kind.PACK else NO_SMALLEST_TABLE
                reasons[claim.key] = f"{NOT_PLAYED} {gap}"
        return reasons

    @property
    def blocking(self) -> list[Claim]:
        return [claim for claim in self.claims if claim.adopted and claim.key in self.unplayable]

    @cached_property
    def wanting_stand_ins(self) -> list[Claim]:
        """The adopted claims that cannot be played, alone or beside the others."""
        clashing = [claim for entry in self.questionnaire.asked for claim in entry.adopted]
        clashing = [c for c in clashing if c.parameter.slug in self.at_odds and c.is_evidence]
        return [claim for claim in (*self.blocking, *clashing) if not claim.stands_in_for_id]

    @property
    def idle(self) -> list[Claim]:
        """An adopted claim on each question that does not apply, whatever is yet to be answered."""
        unasked = self.questionnaire.unasked
        return [entry.adopted[0] for entry in unasked if entry.adopted and not entry.awaited]

    @cached_property
    def at_odds(self) -> dict[str, Parameter]:
        readiness = self.rulebook.readiness
        named = set(map(claimed_as, readiness.parameters if readiness.state == IMPOSSIBLE else []))
        asked = (entry.parameter for entry in self.questionnaire.asked)
        return {parameter.slug: parameter for parameter in asked if parameter.slug in named}

    @property
    def objection(self) -> str:
        readiness = self.rulebook.readiness
        if readiness.state != IMPOSSIBLE:
            return ""
        return describe_objection(readiness.detail, self.at_odds)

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
    elif proposal.is_query:
        verb = "Query"
    elif values.keys() == {"review"}:
        verb = "Review"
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
