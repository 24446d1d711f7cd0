from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from sources.desk.citing.upload import ENCODINGS
from sources.desk.imports.uploads import (
    MAX_BYTES,
    SIZE_LIMIT,
    ImportOptions,
    Upload,
    too_large_message,
)


class UploadForm(forms.Form):
    file = forms.FileField(required=False, help_text=f"Up to {SIZE_LIMIT}.")
    text = forms.CharField(
        label="Or paste the text",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 9, "spellcheck": "false"}),
        help_text="Up to 1 MB. Save anything longer as a file.",
    )

    def clean(self) -> dict[str, Any]:
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "")
        if not self.errors and bool(file) == bool(text.strip()):
            raise ValidationError(
                "Choose a file or paste some text" + (", not both." if file else ".")
            )
        if file and file.size > MAX_BYTES:
            raise ValidationError(too_large_message(file.name))
        return self.cleaned_data

    def get_upload(self) -> Upload:
        if file := self.cleaned_data["file"]:
            return Upload(file.name, file.read())
        return Upload("the pasted text", self.cleaned_data["text"].encode())


class OptionsForm(forms.Form):
    """`encoding` and `sheet` control how the file is read; the others, the records it adds."""

    encoding = forms.ChoiceField(choices=list(ENCODINGS.items()), required=False)
    sheet = forms.CharField(required=False, help_text="Its name, if a workbook has several lists.")
    not_seen = forms.BooleanField(
        label="Mark these works as not seen",
        required=False,
        help_text="Otherwise the archive will say that each work itself was consulted.",
    )
    drafts = forms.BooleanField(label="Keep the records as drafts", required=False)

    def get_options(self) -> ImportOptions:
        self.is_valid()
        return ImportOptions(**self.cleaned_data)
