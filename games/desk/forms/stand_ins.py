"""The form for a stand-in: an editorial answer, played in place of a rule that cannot be."""

from django.core.exceptions import ValidationError

from games.desk.borrowing import STANDS_IN
from games.desk.forms.claims import ClaimForm
from games.models import Basis, Claim, Kind
from sources.records.documents import Document

LEFT_OUT = "The game is played without the source’s rule."


class StandInForm(ClaimForm):
    """A row may have a stand-in with no value, and the game is then played without that row."""

    def prepare_basis(self) -> None:
        for name in ("basis", "borrowed_from", "emends"):
            del self.fields[name]
        self.fields["in_words"].label = "Put nothing in its place: play without this row"
        self.fields["adopted"].disabled = True
        self.fields["rationale"].help_text = "Why this answer is near enough. Readers see this."
        self.will_cite = False

    @property
    def offers_words_only(self) -> bool:
        return self.claim.parameter.kind == Kind.TABLE

    def chosen_lender(self) -> Claim | None:
        return None

    def read_value(self, lender: Claim | None) -> object:
        value = super().read_value(lender)
        if value is None and self.offers_words_only:
            self.cleaned_data["statement"] = self.cleaned_data["statement"] or LEFT_OUT
        elif not (self.declared and self.declared.plays(value)):
            raise ValidationError("A stand-in must be an answer that the engine can play.")
        return value

    def basis_values(self, value: object, is_changed: bool, original: Claim | None) -> Document:
        assert self.current.stands_in_for is not None
        return {
            "basis": Basis.EDITORIAL.value,
            "rationale": self.cleaned_data["rationale"].replace("\r\n", "\n") or STANDS_IN,
            "stands_in_for": self.current.stands_in_for.key,
        }
