"""What Whisper, WhisperX and whisper.cpp write, besides plain text, WebVTT and SRT."""

import re
from typing import Any

import pysubs2

from sources.bibliography.readers.problems import Problem
from sources.bibliography.readers.tables import read_delimited
from sources.media.cues import Cue, read_cues
from sources.media.times import MAX_MILLISECONDS, Span
from sources.records.untrusted.json_text import read_json
from sources.texts.formats.layout import FormatError

#: With a line or two above, it is refused as damaged JSON and not taken for speech.
_JSON = re.compile(r'(?:.*\n){0,2}?(?:\[\s*)?\{\s*"[^"\n]*"\s*:')
_COLUMNS = ("start", "end", "text")
_HEADER_LINES = 8
_MILLISECONDS = re.compile(r"\d{1,10}(?:\.0)?|\d(?:\.\d{1,9})?[eE]\+?0?\d")
_CLOCK = r"(?:[0-9]{2}:)?[0-9]{2}:[0-9]{2}\.[0-9]{3}"
_CONSOLE_LINE = re.compile(rf"^\[({_CLOCK}\s(?:--?>|[–—]>)\s{_CLOCK})\][ \t]*", re.M)
_LOG_LINE = re.compile(r"^(?:[a-z]+(?:_[a-z0-9]+)+|main): .*", re.M)


def json_cues(text: str) -> list[Cue] | None:
    if not _JSON.match(text):
        return None
    try:
        result = read_json(text)
    except ValueError as error:
        raise FormatError(f"is damaged JSON. {error}") from None
    try:
        if "transcription" in result:
            result = [
                _segment(each["offsets"]["from"], each["offsets"]["to"], each["text"])
                for each in result["transcription"]
            ]
        given = result["segments"] if isinstance(result, dict) else result
        return _cues([x | {"start": float(x["start"]), "end": float(x["end"])} for x in given])
    except FormatError:
        raise
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        raise FormatError(
            "is JSON, but not Whisper’s, whose segments each have a start, an end and a text."
        ) from None


def table_cues(text: str) -> list[Cue] | None:
    """Whisper's TSV or whisper.cpp's CSV, perhaps saved again by a spreadsheet."""
    opening = text.split("\n", _HEADER_LINES)[:_HEADER_LINES]
    if not any(_score(re.split(r'[\t,;|"]', line)) == len(_COLUMNS) for line in opening):
        return None
    if opening[0] == "\t".join(_COLUMNS):
        # Whisper quotes nothing, so a quotation mark is part of the words.
        header, *rows = (line.split("\t", 2) for line in text.split("\n") if line)
    else:
        problems: list[Problem] = []
        table = read_delimited(text, "It", _score, problems)
        if errors := [each for each in problems if each.level == "error"]:
            raise FormatError(f"cannot be read at line {errors[0].line}. {errors[0].message}")
        header, rows = table.header.cells, [line.cells for line in table.lines]
    segments = []
    for cells in rows:
        row = dict(zip(map(str.lower, header), map(str.strip, cells), strict=False))
        start, end, words = (row.get(name, "") for name in _COLUMNS)
        if not (_MILLISECONDS.fullmatch(start) and _MILLISECONDS.fullmatch(end)):
            shown = " ".join(cells)[:60]
            raise FormatError(f"has a row with no start and end in milliseconds: “{shown}”.")
        segment = _segment(float(start), float(end), words)
        segments.append(segment | {"speaker": row.get("speaker")})
    return _cues(segments)


def _score(cells: list[str]) -> int:
    return len({cell.strip().lower() for cell in cells} & set(_COLUMNS))


def console_cues(text: str) -> list[Cue] | None:
    """Lines such as “[00:01.000 --> 00:04.000] Words”. The log around them names local files."""
    if not (first := _CONSOLE_LINE.search(text)):
        return None
    return read_cues(_CONSOLE_LINE.sub(r"\n\1\n", _LOG_LINE.sub("", text[first.start() :])))


def _segment(start_ms: float, end_ms: float, text: str) -> dict[str, Any]:
    return {"start": start_ms / 1000, "end": end_ms / 1000, "text": text}


def _cues(segments: list[dict[str, Any]]) -> list[Cue]:
    cues = []
    for event, segment in zip(pysubs2.load_from_whisper(segments), segments, strict=True):
        if not 0 <= event.start <= event.end <= MAX_MILLISECONDS:
            raise FormatError(f"has impossible times for “{event.text[:60]}”.")
        # `plaintext` would drop whatever is said in braces.
        if words := segment["text"].strip():
            span = Span(event.start / 1000, event.end / 1000)
            cues.append(Cue.spoken(segment.get("speaker") or "", words, span))
    return cues
