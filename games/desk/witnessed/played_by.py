"""Who played a witnessed game. They are stored as the speakers of its passage."""

from django import forms
from django.db.models import Q
from django.http import QueryDict

from sources.desk.citing.steps import FormState, StepForm
from sources.desk.editing.fields import set_queryset
from sources.models import Informant, Passage, Source
from sources.records.changes.apply import Change, apply_change
from sources.records.history import Proposal
from sources.records.record import Record
from sources.records.roles import Author

REASON = "Ticked as the players of a witnessed game."


class PlayedByForm(StepForm):
    """`speakers_of` and `speakers_version` identify the passage that filled the checkboxes."""

    speakers = forms.ModelMultipleChoiceField(
        Informant.objects.none(),
        label="Who played",
        to_field_name="key",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="The passage will need the consent of these people alone, so tick also anyone "
        "whose words it reports. With nobody ticked, it needs that of everyone who took part.",
        error_messages={"invalid_choice": "One of them did not take part in this source."},
    )

    def __init__(self, state: FormState, source: Source | None) -> None:
        super().__init__(state)
        heard = Q(interviews=source) | Q(passages__key__in=state.keys("speakers_of"))
        choices = Informant.objects.filter(heard).distinct() if source else Informant.objects.none()
        self.has_choices = choices.exists()
        set_queryset(self, "speakers", choices)

    @staticmethod
    def fill(data: QueryDict, passage: Passage) -> None:
        data.setlist("speakers", list(passage.speakers.values_list("key", flat=True)))
        data.update({"speakers_of": passage.key, "speakers_version": str(passage.version)})

    def keys(self) -> list[str]:
        return sorted(informant.key for informant in self.cleaned_data["speakers"])

    def save(self, passage: Passage, author: Author) -> Record | Proposal:
        """Set the passage's speakers. If the form did not show them, it can only add to them."""
        if self.state.text("speakers_of") == passage.key:
            speakers, base = self.keys(), self.state.number("speakers_version")
        else:
            stored = passage.speakers.values_list("key", flat=True)
            speakers, base = sorted({*stored, *self.keys()}), None
        values = {"speakers": speakers}
        change = Change(Passage, passage.key, passage.version, values, REASON, base=base)
        return apply_change(change, author)
