"""The text of a work as it is uploaded, and stashed until its preview is confirmed."""

from base64 import b64decode, b64encode
from dataclasses import dataclass

from django import forms
from django.http import HttpRequest

from sources.desk.editing.stash import open_stash, stash
from sources.models import Source
from sources.records.untrusted.text_files import MAX_BYTES, TextFile, UnreadableError
from sources.texts.formats.conversion import decode_copy

ENCODINGS = {
    "": "Work it out",
    "utf-8": "Unicode (UTF-8)",
    "utf-16-le": "Unicode (UTF-16, little-endian)",
    "utf-16-be": "Unicode (UTF-16, big-endian)",
    "cp1252": "Western European (Windows-1252)",
    "mac-roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp874": "Thai (Windows-874)",
    "big5hkscs": "Traditional Chinese (Big5)",
    "gb18030": "Simplified Chinese (GB18030)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (EUC-KR)",
}
#: JavaScript sends pasted text as a file of this name, to which the larger limit applies.
PASTED = "The pasted text"

STASH_HOURS = 12


class EncodingForm(forms.Form):
    encoding = forms.ChoiceField(label="Read it as", choices=ENCODINGS, required=False)


@dataclass(frozen=True)
class TextUpload:
    name: str
    data: bytes
    ticket: str

    @classmethod
    def from_request(cls, request: HttpRequest, source: Source) -> "TextUpload":
        """Read and stash the posted file or text, or raise `UnreadableError`."""
        file, pasted = request.FILES.get("file"), request.POST.get("pasted", "")
        if file and pasted.strip():
            raise UnreadableError("Give a file or paste the text, but not both.")
        if file is None and not pasted.strip():
            raise UnreadableError("Choose a file, or paste the text.")
        name = str(file.name) if file else PASTED
        data = file.read(MAX_BYTES + 1) if file else pasted.encode()
        if len(data) > MAX_BYTES:
            raise UnreadableError(f"{name} is over the limit of {MAX_BYTES // 1_000_000} MB.")
        encoded = b64encode(data).decode()
        ticket = stash(request, _purpose(source), STASH_HOURS, name=name, data=encoded)
        return cls(name, data, ticket)

    @classmethod
    def from_stash(cls, request: HttpRequest, source: Source, ticket: str) -> "TextUpload":
        store = open_stash(request, _purpose(source), ticket)
        if store is None:
            raise UnreadableError(
                f"That copy is no longer here, as one is kept for {STASH_HOURS} hours. "
                "Give it again."
            )
        return cls(store["name"], b64decode(store["data"]), ticket)

    def read(self, encoding: str) -> TextFile:
        if encoding not in ENCODINGS:
            raise UnreadableError("Choose one of the encodings in the list.")
        return decode_copy(self.data, self.name, encoding or None)


def _purpose(source: Source) -> str:
    return f"text of {source.key}"
