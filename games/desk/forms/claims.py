"""The form for a claim: its value, its statement and its basis."""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import prefetch_related_objects

from games.desk.borrowing import (
    UNCITED,
    borrowed_rationale,
    generated_statements,
    is_generated,
    lenders_for,
)
from games.desk.forms.base import RecordForm
from games.desk.forms.controls.base import Panel
from games.desk.forms.controls.factory import ControlFactory
from games.desk.wording import plain_statement
from games.engine.registry import ENGINES
from games.models import EVIDENCE, Basis, Claim
from games.rules.rulebook import DraftRulebook
from games.rules.wording import value_words
from sources.records.changes.rebasing import document_at, with_columns
from sources.records.documents import Document
from sources.records.history import Revision
from sources.records.record import Status

BASIS_LABELS = {
    Basis.ATTESTED: "Attested: a passage states it for this variant",
    Basis.INFERRED: "Inferred: it follows from the passages cited",
    Basis.EMENDED: "Emended: the text says otherwise, and can be shown to be wrong",
    Basis.BORROWED: "Borrowed: it is a related variant’s rule",
    Basis.EDITORIAL: "Editorial: it is the archive’s own choice",
}


class ClaimForm(RecordForm):
    """Once it is valid, `values` holds the change, and `notes` explain any automatic part of it.

    `claim` is the one that the form was filled from, and `current` the one that is stored.
    """

    in_words = forms.BooleanField(
        label="The answer does not fit here: record it in words only", required=False
    )
    extra_choice = forms.ChoiceField(label="Or an answer that no engine plays", required=False)
    statement = forms.CharField(
        label="The rule in your own words", required=False, widget=forms.Textarea({"rows": 3})
    )
    still_holds = forms.BooleanField(
        label="The wording and any citations hold for the new answer", required=False
    )
    basis = forms.ChoiceField(widget=forms.RadioSelect)
    borrowed_from = forms.ChoiceField(label="Borrowed from", required=False)
    emends = forms.ChoiceField(label="The reading as printed", required=False)
    rationale = forms.CharField(
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text="Why this answer, if no passage states it. Readers see this.",
    )
    adopted = forms.BooleanField(label="Adopt this answer", required=False)

    def __init__(self, claim: Claim, comes_cited: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.current = claim
        base = self["base_version"].data or ""
        if claim.pk and re.fullmatch("[1-9][0-9]{0,8}", base) and int(base) < claim.version:
            claim = with_columns(claim, document_at(claim, int(base)))
            claim.variant, claim.parameter = self.current.variant, self.current.parameter
        self.claim, self.notes, self.asks_if_it_holds = claim, list[str](), False
        engine = ENGINES.get(claim.variant.engine)
        self.declared = engine.question(claim.parameter.slug) if engine else None
        present = None if claim.value_error() else claim.value
        extra_choices = claim.parameter.extra_choices
        self._set_choices("extra_choice", {"": "—", **extra_choices} if extra_choices else {})
        extra_choice = present if claim.parameter.is_extra_choice(present) else None
        rulebook = DraftRulebook.of(claim.variant)
        factory, self._faces = ControlFactory(rulebook), rulebook.faces
        self.control = factory.for_parameter(claim.parameter, None if extra_choice else present)
        self._answer_fields = self.control.fields()
        self.fields |= self._answer_fields
        self.is_cited = comes_cited or bool(claim.pk and claim.citations.exists())
        self.will_cite = "cite" in self.data
        own = ("key", "version", "statement", "basis", "rationale", "adopted")
        self.initial = {name: getattr(claim, name) for name in own}
        self.initial |= {"in_words": bool(claim.version) and present is None}
        if extra_choice:
            self.initial["extra_choice"] = extra_choice
        elif present is not None:
            self.initial |= self.control.to_initial(present)
        self.fields["key"].disabled = bool(claim.version)
        if self._answer_fields:
            self.fields["statement"].help_text = "Leave it empty to have it made from the answer."
        self.prepare_basis()

    @property
    def offers_words_only(self) -> bool:
        return True

    @property
    def offers_citing(self) -> bool:
        return not (self.is_cited or self.current.ever_published or self.current.stands_in_for_id)

    def prepare_basis(self) -> None:
        claim = self.claim
        # Each label below reads the parameter's choices.
        prefetch_related_objects([claim.parameter], "choices")
        rivals = claim.variant.claims.filter(parameter=claim.parameter).exclude(key=claim.key)
        self._related_claims: dict[str, dict[str, Claim]] = {}
        for name, found in (
            ("borrowed_from", lenders_for(claim)),
            ("emends", list(rivals.exclude(status=Status.WITHDRAWN))),
        ):
            for each in found:
                each.parameter = claim.parameter
            present = getattr(claim, name)
            self.initial[name] = present and present.key
            self._related_claims[name] = {each.key: each for each in (present, *found) if each}
            labels = {key: self._label(each) for key, each in self._related_claims[name].items()}
            self._set_choices(name, {"": "—", **labels})
        unavailable = set() if self.is_cited else set(EVIDENCE)
        unavailable |= set() if self._related_claims["borrowed_from"] else {Basis.BORROWED}
        unavailable |= set() if self._related_claims["emends"] else {Basis.EMENDED}
        bases = {
            basis.value: words for basis, words in BASIS_LABELS.items() if basis not in unavailable
        }
        self._set_choices("basis", bases)

    def _set_choices(self, name: str, choices: dict[str, str]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def _label(self, other: Claim) -> str:
        value = None if other.value_error() else other.value
        answer = value_words(self.claim.parameter, value, self._faces)
        return f"{other.variant}: {answer or other.statement}"[:120]

    def answer_panel(self) -> Panel | None:
        return self.control.panel(self.__getitem__) if self._answer_fields else None

    def chosen_lender(self) -> Claim | None:
        if self.cleaned_data["basis"] != Basis.BORROWED:
            return None
        return self._related_claims["borrowed_from"].get(self.cleaned_data["borrowed_from"])

    def clean(self) -> None:
        if self.errors:
            return
        data, claim, original = self.cleaned_data, self.claim, self.chosen_lender()
        value = self.read_value(original if original != claim.borrowed_from else None)
        is_changed = bool(claim.version) and value != claim.value
        self.values: Document = {"value": value, "statement": self._statement(value, is_changed)}
        self.values |= self.basis_values(value, is_changed, original)
        is_reworded = self.values["statement"] != claim.statement.strip()
        if is_reworded and value == claim.value != self.current.value and not data["still_holds"]:
            self.asks_if_it_holds = True
            message = (
                "Someone has changed the answer. If your wording holds for theirs, tick the box."
            )
            raise ValidationError({"still_holds": message})

    def read_value(self, lender: Claim | None) -> object:
        """Return the answer. A newly borrowed claim takes the lender's, unless one was given."""
        if not self._answer_fields:
            return None
        is_touched = any(name in self.changed_data for name in self._answer_fields)
        if extra_choice := self.cleaned_data["extra_choice"]:
            if is_touched and "extra_choice" not in self.changed_data:
                raise ValidationError("You gave an answer, but one that no engine plays is chosen.")
            is_touched |= "extra_choice" in self.changed_data
        if lender and not is_touched:
            return lender.value
        value = extra_choice or self.control.to_value(self.cleaned_data)
        if self.cleaned_data["in_words"]:
            if is_touched and value is not None and "in_words" not in self.changed_data:
                raise ValidationError("You gave an answer, but “in words only” is still ticked.")
            return None
        if value is None:
            otherwise = ", or tick the box below it" if self.offers_words_only else ""
            raise ValidationError(f"Give an answer{otherwise}.")
        self.notes += self.control.notes
        try:
            return self.claim.parameter.read(value)
        except ValueError as error:
            raise ValidationError(f"The answer {error}.") from None

    def _statement(self, value: object, is_changed: bool) -> str:
        """Return the statement. Wording and citations pass to a new answer only if confirmed."""
        claim, plain = self.claim, plain_statement(self.claim.parameter, value, self._faces)
        statement: str = self.cleaned_data["statement"].replace("\r\n", "\n")
        # After a conflict, the form's wording may be that of a version before the present one.
        revisions = Revision.objects.filter(kind=claim.label(), key=claim.key).order_by("version")
        documents = [each.document for each in revisions if each.document]
        said_of = [each["value"] for each in documents if each["statement"] == statement]
        is_stale = bool(said_of) and value not in said_of
        if is_stale and plain and statement in generated_statements(claim.parameter, documents):
            self.notes.append(f"Its wording was of the old answer, and is now “{plain}”")
            statement, is_stale = plain, False
        if (is_stale or (is_changed and self.is_cited)) and not self.cleaned_data["still_holds"]:
            self.asks_if_it_holds = True
            message = (
                "Its citations were given for the old answer. If they support this one, tick the "
                "box; if this is another reading, add it as a rival instead."
                if self.is_cited
                else "You changed the answer but not its wording. Reword it, or tick the box."
            )
            raise ValidationError({"still_holds": message})
        if not (statement or plain):
            raise ValidationError({"statement": "Say in your own words what the rule is."})
        return statement or plain

    def basis_values(self, value: object, is_changed: bool, original: Claim | None) -> Document:
        claim, basis = self.claim, self.cleaned_data["basis"]
        rationale = self.cleaned_data["rationale"].replace("\r\n", "\n")
        is_lent_anew = original != claim.borrowed_from
        if original and original.value != value:
            if is_lent_anew:
                raise ValidationError({"borrowed_from": "That variant gives another answer."})
            basis, original = Basis.EDITORIAL.value, None
            self.notes.append(f"It is no longer borrowed, but {basis} until it is cited.")
        elif basis == Basis.BORROWED and not original:
            raise ValidationError({"borrowed_from": "Choose the variant whose rule it is."})
        is_regrounded = is_changed or basis != claim.basis or is_lent_anew
        is_as_before = rationale == claim.rationale
        if is_generated(rationale) and (is_regrounded or not is_as_before):
            rationale = ""
        if claim.borrowed_from and is_regrounded and is_as_before:
            rationale = ""
        if not rationale and original:
            rationale = borrowed_rationale(original)
        if not rationale and basis == Basis.EDITORIAL:
            rationale = UNCITED
        if not rationale and basis != Basis.ATTESTED:
            raise ValidationError({"rationale": f"Say why this answer is {basis}."})
        emends = self.cleaned_data["emends"] if basis == Basis.EMENDED else None
        if emends == "":
            raise ValidationError({"emends": "Choose the rival that keeps the printed reading."})
        relations = {"borrowed_from": original and original.key, "emends": emends}
        return {"basis": basis, "rationale": rationale, **relations}
