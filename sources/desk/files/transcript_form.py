"""The form for adding or correcting a transcript."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict

from sources.desk.citing.upload import ENCODINGS
from sources.desk.editing.conflicts import VersionField
from sources.fieldwork.masking.originals import originals_of
from sources.fieldwork.transcripts.script import SIDES
from sources.models import Attachment, Language, Source, Transcript
from sources.models.attachment import TIMED
from sources.records.dates import valid_day
from sources.records.documents import Document, document_of
from sources.records.record import Record, Status
from sources.records.untrusted.text_files import MAX_BYTES, UnreadableError, decode_text
from sources.texts.transcripts.conversion import MAX_FILE_BYTES, convert_file, convert_pasted
from sources.texts.transcripts.converted import Converted, Tiers


def _language_field(label: str) -> "forms.ModelChoiceField[Language]":
    return forms.ModelChoiceField(
        Language.objects.all(),
        label=label,
        required=False,
        to_field_name="key",
        empty_label="Not known",
    )


def _text_field(label: str) -> forms.CharField:
    # The text is not stripped, so that an error's line number matches the textarea.
    return forms.CharField(
        label=label, required=False, strip=False, widget=forms.Textarea({"rows": 10})
    )


class TranscriptForm(forms.Form):
    """An uploaded file replaces its textarea's text. `notices` say how it was read."""

    data: QueryDict

    recording = forms.ModelChoiceField(
        Attachment.objects.none(),
        label="Of which recording",
        required=False,
        to_field_name="key",
        empty_label="None in the archive",
    )
    original_file = forms.FileField(label="The original, from a file", required=False)
    original = _text_field("Or type or paste the original")
    language = _language_field("Language of the original")
    translation_file = forms.FileField(label="The translation, from a file", required=False)
    translation = _text_field("Or type or paste the translation")
    translation_language = _language_field("Language of the translation")
    original_tiers = forms.CharField(
        label="ELAN tiers with the original",
        required=False,
        help_text="Only if the wrong ones were read. Part their names with commas.",
    )
    translation_tiers = forms.CharField(label="ELAN tiers with the translation", required=False)
    encoding = forms.ChoiceField(
        label="Read the files as",
        choices=ENCODINGS,
        required=False,
        help_text="Change this only if their letters came out wrong.",
    )
    credit = forms.CharField(
        max_length=300, required=False, help_text="Who wrote it down, and who translated it."
    )
    status = forms.ChoiceField(
        label="Who may read it",
        choices={
            Status.DRAFT.value: "Curators only",
            Status.PUBLISHED.value: "Everyone, as far as consent allows",
        },
        required=False,
        widget=forms.RadioSelect,
    )
    embargoed_until = forms.CharField(
        label="Embargo until",
        required=False,
        validators=[valid_day],
        widget=forms.DateInput({"type": "date"}),
        help_text="Visitors do not see it before this day.",
    )
    seen = VersionField(required=False)
    base_version = VersionField(required=False)

    def __init__(
        self, source: Source, transcript: Transcript | None, is_editor: bool, **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        self.notices: list[str] = []
        recordings = source.files.filter(kind__in=TIMED)
        choices = [(recording.key, recording.title) for recording in recordings]
        field = self.fields["recording"]
        assert isinstance(field, forms.ModelChoiceField)
        field.queryset = recordings
        field.widget.choices = [("", field.empty_label), *choices]
        originals = originals_of(transcript) if transcript else {}
        if transcript:
            self.initial = document_of(transcript) | (originals if is_editor else {})
            self.initial["seen"] = transcript.version
        else:
            self.initial = {
                "status": Status.DRAFT.value,
                "language": source.language and source.language.key,
                "recording": choices[0][0] if len(choices) == 1 else None,
            }
        # A curator sees only the masked text, and saving that would lose the notes and names.
        self.barred = [] if is_editor else [side for side in SIDES if side in originals]
        for side in self.barred:
            del self.fields[side], self.fields[f"{side}_file"]

    def clean(self) -> None:
        # The translation comes first, since an ELAN original supplies one only if none is given.
        for side in (side for side in reversed(SIDES) if side in self.fields):
            try:
                if file := self.cleaned_data.get(f"{side}_file"):
                    self._read_file(side, file)
                else:
                    self._read_typed(side)
            except UnreadableError as error:
                self.add_error(f"{side}_file", str(error))

    def _read_file(self, side: str, file: "UploadedFile[bytes]") -> None:
        given = self.cleaned_data
        tiers = Tiers.named(given.get("original_tiers", ""), given.get("translation_tiers", ""))
        data = file.read(MAX_FILE_BYTES + 1)
        converted = convert_file(data, f"The {side}", given.get("encoding") or None, tiers)
        self._take(side, converted)

    def _read_typed(self, side: str) -> None:
        # JavaScript sends a textarea as a file when it is too long for a field.
        if file := self.files.get(f"{side}_typed"):
            self._fill(side, decode_text(file.read(MAX_BYTES + 1), f"The {side}", "utf-8").text)
        # A correction is stored as it is typed.
        if (text := self.cleaned_data.get(side)) and not self.initial.get(side):
            self._take(side, convert_pasted(text, f"The {side}"))

    def _take(self, side: str, converted: Converted) -> None:
        self.notices += converted.notices
        if side == "translation":
            self._fill(side, converted.translation or converted.text)
            return
        self._fill(side, converted.text)
        if not converted.translation:
            return
        given = self.cleaned_data
        is_asked_for = given.get("translation_tiers") and not given.get("translation_file")
        has_one = given.get("translation", "").strip()
        if "translation" in self.barred or (has_one and not is_asked_for):
            self.notices.append("There is a translation already, so the original’s was not used.")
        else:
            self._fill("translation", converted.translation)

    def _fill(self, side: str, text: str) -> None:
        """Put the text in the textarea too, where it can be corrected if it is rejected."""
        self.data = self.data.copy()
        self.data[side] = self.cleaned_data[side] = text

    def get_document(self) -> Document:
        data = {n: v for n, v in self.cleaned_data.items() if not n.endswith(("_file", "_tiers"))}
        del data["encoding"], data["seen"], data["base_version"]
        if not data["status"]:
            del data["status"]
        return {n: value.key if isinstance(value, Record) else value for n, value in data.items()}

    def add_model_errors(self, error: ValidationError) -> None:
        for name, errors in error.update_error_dict({}).items():
            self.add_error(name if name in self.fields else None, ValidationError(errors))

    def faults(self) -> list[str]:
        prefixes = {name: f"{name.removesuffix('_file').capitalize()}: " for name in self.fields}
        return [
            f"{prefixes.get(n, '')}{error}" for n, errors in self.errors.items() for error in errors
        ]
