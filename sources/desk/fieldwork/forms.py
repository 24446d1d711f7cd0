"""Forms for an interview, its participants and their consent."""

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from sources.desk.citing.new_source import parse_names
from sources.desk.citing.steps import textarea
from sources.desk.editing.conflicts import VersionField
from sources.desk.editing.fields import RecordChoiceField
from sources.desk.editing.kinds import not_withdrawn
from sources.desk.editing.typed_fields import WrittenDateField
from sources.fieldwork.files.uploads import Upload
from sources.models import Consent, ConsentRecord, Informant, Language, Mode, Source
from sources.models.consent import NAME, USES
from sources.records.dates import HELP, today, valid_day
from sources.records.display import field_label
from sources.records.documents import Document

DISPLAY_CHOICES = {
    Consent.WITHHELD.value: "Not at all: their words, if allowed, stand unattributed",
    Consent.PSEUDONYM.value: "Under a pseudonym",
    Consent.NAMED.value: "By name",
}
NO_INTERVIEW_LABEL = "What belongs to no interview"
USE_CHOICES = {use: field_label(ConsentRecord, f"for_{use}") for use in USES}


class InterviewForm(forms.Form):
    key = forms.RegexField(r"\A[a-z0-9-]{1,120}\Z", widget=forms.HiddenInput)
    version = VersionField()
    base_version = VersionField(required=False)
    #: The prefix of the keys of new informants and consents, which reveals a repeated submission.
    batch = forms.RegexField(r"\A[0-9a-f]{32}\Z", widget=forms.HiddenInput)
    mode = forms.ChoiceField(
        label="What it was",
        choices=[(value, label.capitalize()) for value, label in Mode.choices],
        initial=Mode.TOLD.value,
        widget=forms.RadioSelect,
    )
    issued = WrittenDateField(label="Date", required=False, help_text=HELP)
    region = RecordChoiceField("region", "Place", "not known, or a new one")
    new_region = forms.CharField(label="Or a new place", max_length=200, required=False)
    language = forms.ModelChoiceField(
        not_withdrawn(Language), to_field_name="key", required=False, empty_label="not known"
    )
    interviewers = forms.CharField(
        label="Interviewer",
        required=False,
        widget=textarea(1),
        help_text="As Family, Given; one to a line. This is public.",
    )
    period = WrittenDateField(
        label="Period remembered",
        required=False,
        help_text="When the games that they tell of were played: 1950s, 1960–1975.",
    )
    archive = forms.CharField(
        label="Original held by", required=False, help_text="If it is kept somewhere else."
    )
    shelfmark = forms.CharField(required=False)
    title = forms.CharField(
        required=False, help_text="Leave it empty to have one made. Name no informant in it."
    )
    note = forms.CharField(required=False, widget=textarea(2), help_text="This is public.")

    def clean_interviewers(self) -> list[dict[str, str]]:
        return parse_names(self.cleaned_data["interviewers"])

    def clean(self) -> None:
        if self.cleaned_data.get("region") and self.cleaned_data.get("new_region"):
            self.add_error("new_region", "Choose a place or name a new one, but not both.")


class ConsentForm(forms.Form):
    uses = forms.MultipleChoiceField(
        label="They agree that",
        choices=USE_CHOICES,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    given_on = forms.CharField(
        label="Consent given on",
        required=False,
        validators=[valid_day],
        widget=forms.DateInput({"type": "date"}),
    )
    given_by = forms.CharField(
        label="Given on their behalf by",
        max_length=300,
        required=False,
        help_text="Only if it was not their own word: who, and by what right.",
    )
    conditions = forms.CharField(
        required=False,
        widget=textarea(2),
        help_text="What they or their community ask of readers, who are shown it.",
    )
    note = forms.CharField(
        label="How it was given",
        required=False,
        help_text="On the recording, or on a signed form kept at … For editors only.",
    )
    date_required = True

    def clean(self) -> None:
        data = self.cleaned_data
        if "given_on" not in data:
            return
        if data["given_on"] > today():
            self.add_error("given_on", "This day has not come yet.")
        elif not data["given_on"] and (
            self.date_required or any(map(data.get, ConsentForm.base_fields))
        ):
            self.add_error("given_on", "Say when the consent was given.")

    def get_document(self, informant: Informant, source: Source | None) -> Document:
        data = self.cleaned_data
        words = {name: data[name] for name in ("given_on", "given_by", "conditions", "note")}
        uses = {f"for_{use}": use in data["uses"] for use in USES}
        return {"informant": informant.key, "source": source and source.key, **words, **uses}


class OccasionConsentForm(ConsentForm):
    """The consent form on an informant's own page, where the occasion has to be chosen."""

    occasion = forms.ChoiceField(
        label="It is for",
        widget=forms.RadioSelect,
        error_messages={"required": "Choose the occasion that they agreed to."},
    )
    field_order = ["occasion"]

    def __init__(self, occasions: dict[str, Source | None], data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.occasions, field = occasions, self.fields["occasion"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [
            (key, str(source or NO_INTERVIEW_LABEL)) for key, source in occasions.items()
        ]
        interviews = [key for key, source in occasions.items() if source] or list(occasions)
        field.initial = interviews[0] if len(interviews) == 1 else None
        field.required = field.initial is None

    @property
    def source(self) -> Source | None:
        return self.occasions[self.cleaned_data["occasion"] or self.fields["occasion"].initial]


class DisplayNameForm(forms.Form):
    shown = forms.ChoiceField(
        label="Shown to visitors",
        choices=DISPLAY_CHOICES,
        initial=Consent.WITHHELD.value,
        widget=forms.RadioSelect,
    )
    pseudonym = forms.CharField(max_length=200, required=False)
    other_names = forms.CharField(
        required=False,
        widget=textarea(2),
        help_text="What else they are called in what was said, such as a nickname; one to a line. "
        "These are hidden whenever their name is.",
    )


class ParticipantForm(DisplayNameForm, ConsentForm):
    """A new or existing informant, with their consent for this occasion alone."""

    name = forms.CharField(
        label="Real name",
        max_length=300,
        required=False,
        help_text="Once it is saved, only editors see it, unless they are shown by name.",
    )
    known = RecordChoiceField("informant", "Or someone in the archive", "nobody")
    field_order = ["name", "known", "other_names", "shown", "pseudonym"]
    date_required = False

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        if not {"name", "known"} <= data.keys():
            return
        if bool(data.get("name")) == bool(data.get("known")):
            raise ValidationError("Give a name or choose someone in the archive, but not both.")
        if data.get("known"):
            if (
                data.get("shown") != Consent.WITHHELD
                or data.get("pseudonym")
                or data.get("other_names")
            ):
                raise ValidationError(
                    "How someone known is called and shown is set on their consent page."
                )
        elif data.get("shown") == Consent.NAMED and NAME not in data.get("uses", ()):
            self.add_error("shown", "To be shown by name, they must have agreed to it.")
        elif data.get("shown") == Consent.PSEUDONYM and not data.get("pseudonym"):
            self.add_error("pseudonym", "Give the pseudonym under which they are to be shown.")


ParticipantFormSet = forms.formset_factory(ParticipantForm, extra=3, max_num=40, validate_max=True)


class RecordingForm(forms.Form):
    recording = forms.FileField(
        required=False, help_text="Sound or video. More files can be added afterwards."
    )
    recording_is_open = forms.BooleanField(
        label="Visitors may play it, as far as everyone in it has agreed", required=False
    )

    def clean_recording(self) -> Upload | None:
        upload = Upload(file) if (file := self.cleaned_data["recording"]) else None
        if upload and not upload.media_type.startswith(("audio/", "video/")):
            raise ValidationError("This is neither sound nor video. Add it as a file afterwards.")
        return upload
