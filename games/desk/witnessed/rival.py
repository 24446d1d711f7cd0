"""Starting a rival claim from a witnessed game."""

from contextlib import suppress
from functools import cached_property

from django.shortcuts import get_object_or_404

from games.desk.forms.claims import ClaimForm
from games.desk.views.claims import ClaimUpdateView
from games.models import Basis, Claim, Parameter, WitnessedGame
from sources.desk.citing.steps import is_public
from sources.records.citation import Knowledge, Stance
from sources.records.documents import Document
from sources.records.untrusted.json_text import read_json

RATIONALE = "The adopted reading forbids what the players did in the game recorded in the passage."


class RivalClaimCreateView(ClaimUpdateView):
    """The claim form, with the game's passage cited. `?answer=` gives a value, as JSON."""

    template_name = "desk/witnessed/rival.html"

    @cached_property
    def game(self) -> WitnessedGame:
        return get_object_or_404(WitnessedGame, key=self.kwargs["key"])

    @cached_property
    def claim(self) -> Claim:
        """The new claim. It begins as inferred, since a deal shows play and states no rule."""
        parameter = get_object_or_404(Parameter, key=self.kwargs["question"])
        claim = Claim(
            variant=self.game.variant,
            parameter=parameter,
            basis=Basis.INFERRED,
            rationale=RATIONALE,
        )
        with suppress(ValueError):
            claim.value = parameter.read(read_json(self.request.GET.get("answer", "")))
        return claim

    @cached_property
    def waits(self) -> bool:
        """Whether the claim must stay a draft, since publishing it would publish its passage."""
        return self.game.variant.ever_published and not is_public(self.game.passage)

    def get_form(self, form_class: type[ClaimForm] | None = None) -> ClaimForm:
        form = ClaimForm(**self.get_form_kwargs(), comes_cited=True)
        form.fields["adopted"].disabled = self.waits
        return form

    def get_creation_values(self, form: ClaimForm) -> Document:
        citation = {
            "passage": self.game.passage.key,
            "stance": Stance.SUPPORTS.value,
            "knowledge": Knowledge.OBSERVED.value,
        }
        values = super().get_creation_values(form) | {"citations": [citation]}
        if self.waits:
            values.pop("status", None)
            form.notes.append("It is a draft, since visitors cannot see the passage that it cites.")
        return values
