"""What is asked of whoever adds or corrects a transcript."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from sources.desk.citing.upload import ENCODINGS
from sources.desk.editing.conflicts import VersionField
from sources.fieldwork.masking.originals import originals_of
from sources.fieldwork.transcripts.script import SIDES
from sources.models import Attachment, Language, Source, Transcript
from sources.models.attachment import TIMED
from sources.records.documents import Document, document_of
from sources.records.record import Record, Status
from sources.records.roles import EDITOR, role_of
from sources.records.untrusted.text_files import MOST_BYTES, UnreadableError, decode_text


def _language(label: str) -> "forms.ModelChoiceField[Language]":
    return forms.ModelChoiceField(
        Language.objects.all(),
        label=label,
        required=False,
        to_field_name="key",
        empty_label="Not known",
    )


def _words(label: str) -> forms.CharField:
    # Not stripped, so that a fault's line number is that of the box.
    return forms.CharField(
        label=label, required=False, strip=False, widget=forms.Textarea({"rows": 10})
    )


class TranscriptForm(forms.Form):
    """A file takes the place of what is in its box. `notices` say if its encoding was a guess."""

    data: QueryDict

    recording = forms.ModelChoiceField(
        Attachment.objects.none(),
        label="Of which recording",
        required=False,
        to_field_name="key",
        empty_label="None in the archive",
    )
    original_file = forms.FileField(label="The original, from a file", required=False)
    original = _words("Or type or paste the original")
    language = _language("Language of the original")
    translation_file = forms.FileField(label="The translation, from a file", required=False)
    translation = _words("Or type or paste the translation")
    translation_language = _language("Language of the translation")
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
    seen = VersionField(required=False)
    base_version = VersionField(required=False)

    def __init__(
        self, source: Source, transcript: Transcript | None, reader: Any, *posted: Any
    ) -> None:
        recordings = source.files.filter(kind__in=TIMED)
        heard = list(recordings)
        fresh = {
            "status": Status.DRAFT.value,
            "language": source.language and source.language.key,
            "recording": heard[0].key if len(heard) == 1 else None,
        }
        is_editor = role_of(reader) == EDITOR
        originals = originals_of(transcript) if transcript else {}
        stored = transcript and {
            **document_of(transcript),
            **(originals if is_editor else {}),
            "seen": transcript.version,
        }
        super().__init__(*posted)
        self.initial = stored or fresh
        self.notices: list[str] = []
        choice: Any = self.fields["recording"]
        choice.queryset = recordings
        choice.widget.choices = [("", choice.empty_label), *((f.key, f.title) for f in heard)]
        self.barred = [] if is_editor else self._bar(side for side in SIDES if side in originals)

    def _bar(self, sides: Iterable[str]) -> list[str]:
        """Saving the public text over the file as it came would lose its notes and names."""
        barred = list(sides)
        for name in barred:
            del self.fields[name]
            self.fields.pop(f"{name}_file", None)
        return barred

    def clean(self) -> None:
        for side in SIDES:
            if file := self.cleaned_data.get(f"{side}_file"):
                self._take(side, file, self.cleaned_data.get("encoding"))
            elif side in self.fields and (file := self.files.get(f"{side}_typed")):
                # The script sends a box as a file when it is too long for a field.
                self._take(side, file, "utf-8")

    def _take(self, side: str, file: Any, encoding: str | None) -> None:
        try:
            read = decode_text(file.read(MOST_BYTES + 1), f"The {side}", encoding or None)
        except UnreadableError as error:
            self.add_error(f"{side}_file", str(error))
            return
        # If it is refused, it can be mended in its box.
        self.show(side, read.text)
        self.cleaned_data[side] = read.text
        if read.notice:
            self.notices.append(
                f"{read.notice} If “{read.sample}” looks wrong, give the file again and say how "
                "to read it."
            )

    def show(self, name: str, value: Any) -> None:
        self.data = self.data.copy()
        self.data[name] = value

    def values(self) -> Document:
        given = {n: value for n, value in self.cleaned_data.items() if not n.endswith("_file")}
        del given["encoding"], given["seen"], given["base_version"]
        if not given["status"]:
            del given["status"]
        return {n: value.key if isinstance(value, Record) else value for n, value in given.items()}

    def refuse(self, error: ValidationError) -> None:
        for name, errors in error.update_error_dict({}).items():
            self.add_error(name if name in self.fields else None, ValidationError(errors))

    def faults(self) -> list[str]:
        leads = {name: f"{name.removesuffix('_file').capitalize()}: " for name in self.fields}
        return [f"{leads.get(n, '')}{fault}" for n, each in self.errors.items() for fault in each]
