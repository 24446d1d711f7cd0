"""Answering a variant's questions from the selected words."""

from typing import Any

from django.core.exceptions import ValidationError

from games.desk.book.citing import Citer
from games.desk.forms.claims import ClaimForm
from games.desk.progress import Progress, unplayable_reason
from games.desk.questionnaire import Entry
from games.models import EVIDENCE, Basis, Claim, Kind, Parameter, Variant
from sources.desk.citing.saving import with_citation
from sources.records.changes.apply import Change, apply_change
from sources.records.history import Proposal
from sources.records.record import Record, Status

#: What was saved or proposed, and the message that reports it.
Outcome = tuple[Record | Proposal, str]


class AnswerForm(ClaimForm):
    """A new claim. It takes the place of a guess, and is a rival of what a source has said."""

    template_name = "desk/book/answer.html"

    def __init__(self, variant: Variant, parameter: Parameter, **kwargs: Any) -> None:
        claims = variant.claims.filter(parameter=parameter).exclude(status=Status.WITHDRAWN)
        self.others = list(claims.prefetch_related("citations__passage__source"))
        is_settled = any(c.adopted and (c.is_evidence or c.stands_in_for_id) for c in self.others)
        adopted = parameter.kind == Kind.TABLE or not is_settled
        claim = Claim(variant=variant, parameter=parameter, basis=Basis.ATTESTED, adopted=adopted)
        super().__init__(claim, comes_cited=True, **kwargs)
        self.fields["statement"].widget.attrs["rows"] = 2
        self.fields["version"].disabled = True

    def read_value(self, lender: Claim | None) -> object:
        value = super().read_value(lender)
        if value is not None and any(other.value == value for other in self.others):
            raise ValidationError(
                "The variant has that answer already. Choose “These words state it” beside it."
            )
        return value

    def save(self, citer: Citer) -> Outcome:
        variant, parameter = self.claim.variant, self.claim.parameter
        values = self.values | {"variant": variant.key, "parameter": parameter.key}
        values["adopted"] = self.cleaned_data["adopted"]
        if variant.ever_published:
            values["status"] = Status.PUBLISHED.value
        if values["basis"] in EVIDENCE:
            values["citations"] = [citer.cite(parameter.name, values["statement"])]
        claim = apply_change(self.make_change(Claim, values).with_drafts(), citer.author)
        if not isinstance(claim, Claim):
            return claim, ""
        where = f", {citer.passage.locator}" if citer.passage else ""
        saved = f"Saved{'' if claim.adopted else ' as a rival'} ({claim.basis}{where})"
        adopted = variant.claims.filter(parameter=parameter, adopted=True)
        displaced = [other for other in self.others if other.adopted and other not in adopted]
        sentences = [f"{saved}: {claim.statement}", *self.notes]
        sentences += [f"It takes the place of: {other.statement}" for other in displaced]
        return claim, " ".join([*sentences, unplayable_reason(claim)]).strip()


def attest(claim: Claim, seen: int, citer: Citer) -> Outcome:
    """Cite the words as stating a claim, which was shown at version `seen`."""
    values = with_citation(claim, citer.cite(claim.parameter.name)) | claim.once_attested()
    change = Change(Claim, claim.key, seen, values, f"Cited {citer.passage}.")
    return apply_change(change.with_drafts(), citer.author), f"Cited for: {claim.statement}"


def cite_for_variant(variant: Variant, citer: Citer) -> Outcome:
    values = with_citation(variant, citer.cite(variant.name))
    change = Change.to(variant, values, f"Cited {citer.passage}.")
    return apply_change(change.with_drafts(), citer.author), f"{variant} cites {citer.passage}."


def next_question(progress: Progress, after: str) -> Entry | None:
    """The next question, going round, that is unanswered, or else has an uncited answer."""
    slugs, entries = progress.questionnaire.slugs, progress.questionnaire.entries
    cut = slugs.index(after) + 1 if after in slugs else 0
    proposed = {each.parameter for each in progress.waiting}
    ordered = [entries[slug] for slug in (*slugs[cut:], *slugs[:cut]) if slug in entries]
    asked = [entry for entry in ordered if entry.is_asked and entry.parameter not in proposed]
    uncited = {c for c in progress.uncited if not c.stands_in_for_id}
    wanting = [entry for entry in asked if entry.is_open] or [
        entry for entry in asked if entry.parameter.slug != after and uncited & set(entry.adopted)
    ]
    return next(iter(wanting), None)
