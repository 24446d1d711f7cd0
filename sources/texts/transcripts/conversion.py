"""Telling a transcript's format by its content. Only speakers, words and times are kept."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.exceptions import ValidationError

from sources.media.cues import MAX_TRANSCRIPT_LENGTH, as_text
from sources.records.untrusted.isolation import LimitExceededError, run_isolated
from sources.records.untrusted.text_files import UnreadableError, decode_text
from sources.texts.formats import word
from sources.texts.formats.conversion import MAX_MEMORY, MAX_SECONDS
from sources.texts.formats.layout import FormatError
from sources.texts.formats.package import Package
from sources.texts.transcripts import captions, elan, turns, whisper
from sources.texts.transcripts.converted import Converted, Tiers

#: An ELAN file with glosses is many times the size of its words.
MAX_FILE_BYTES = 25_000_000
FORMATS = "plain text, WebVTT, SRT, SBV, Word (.docx), ELAN (.eaf), or Whisper’s JSON or TSV"
#: whisper.cpp colours its words by how sure it is of them.
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,20}m")
#: Text from a web page has these between its words. Beside French punctuation they are meant.
_NEEDLESS_NO_BREAK = re.compile("(?<!«)\xa0(?![?!:;»])")
#: Each gives the cues of a text in its format, and `None` for any other.
_READERS = (
    whisper.json_cues,
    whisper.table_cues,
    whisper.console_cues,
    captions.sbv_cues,
    captions.youtube_cues,
    captions.teams_cues,
    captions.annotated_cues,
    turns.turn_cues,
)


def convert_file(data: bytes, name: str, encoding: str | None, tiers: Tiers) -> Converted:
    """Read a file in any of the `FORMATS` in a child process. Raises `UnreadableError`."""
    if len(data) > MAX_FILE_BYTES:
        raise UnreadableError(f"{name} is over the limit of {MAX_FILE_BYTES // 10**6} MB.")
    try:
        # The folder is made here, since a child that is stopped could not remove it.
        with TemporaryDirectory() as scratch:
            arguments = data, name, encoding, tiers, Path(scratch)
            return run_isolated(_file, *arguments, seconds=MAX_SECONDS, memory=MAX_MEMORY)
    except FormatError as error:
        raise UnreadableError(f"{name} {error}") from None
    except LimitExceededError:
        raise UnreadableError(
            f"{name} cannot be read within {MAX_SECONDS} seconds and {MAX_MEMORY / 10**9} GB of "
            "memory. If it is not damaged, add it in parts."
        ) from None


def convert_pasted(text: str, name: str) -> Converted:
    """Text that is too long is left for the transcript's own check to refuse."""
    try:
        return Converted(text) if len(text) > MAX_TRANSCRIPT_LENGTH else _text(text)
    except FormatError as error:
        raise UnreadableError(f"{name} {error}") from None


def _file(data: bytes, name: str, encoding: str | None, tiers: Tiers, scratch: Path) -> Converted:
    if data.startswith(b"PK\x03\x04"):
        package = Package(data)
        if word.DOCUMENT not in package.names:
            raise FormatError(f"is a zip file, but not Word. Give {FORMATS}.")
        data, encoding = word.word_paragraphs(package).encode(), "utf-8"
    file = decode_text(data, name, encoding, MAX_FILE_BYTES)
    content = _NEEDLESS_NO_BREAK.sub(" ", _COLOUR_CODE.sub("", file.text))
    if not content.strip():
        raise FormatError("is empty.")
    converted = elan.convert(content, tiers, scratch) if elan.is_elan(content) else _text(content)
    notices = converted.notices
    if file.notice:
        sample = f"If “{file.sample}” looks wrong, give the file again and say how to read it."
        notices += (f"{file.notice} {sample}",)
    # JSON and XML can escape any character, so their words are checked as a file's are.
    text, translation = (
        decode_text(each.encode(errors="replace"), name, "utf-8", MAX_FILE_BYTES).text
        for each in (converted.text, converted.translation)
    )
    return Converted(text, translation, notices)


def _text(text: str) -> Converted:
    bare = "\n".join(line.strip() for line in re.split(r"\r\n|\r|\n", text)).strip()
    if bare.startswith("<?xml") or elan.is_elan(bare):
        raise FormatError(f"is XML. Give it as a file of {FORMATS}.")
    try:
        cues = next((found for read in _READERS if (found := read(bare)) is not None), None)
    except ValidationError:
        # The text goes to its box, where the transcript's own check names the faulty line.
        cues = None
    if cues == []:
        raise FormatError("has no words in it.")
    return Converted(as_text(cues) if cues else text)
