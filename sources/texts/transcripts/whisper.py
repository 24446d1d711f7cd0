"""What Whisper, WhisperX and whisper.cpp write, besides plain text, WebVTT and SRT."""

import re
from typing import Any

import pysubs2

from sources.media.cues import Cue, read_cues
from sources.media.times import MAX_MILLISECONDS, Span
from sources.records.untrusted.json_text import read_json
from sources.texts.formats.layout import FormatError

_JSON = re.compile(r'(?:\[\s*)?\{\s*"')
_TSV_HEADER = re.compile(r"start\s+end\s+text$", re.M)
_TSV_ROW = re.compile(r"([0-9]{1,10})\s+([0-9]{1,10})(?:\s+(.*))?")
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
        return _cues(result["segments"] if isinstance(result, dict) else result)
    except (AttributeError, KeyError, OverflowError, TypeError):
        raise FormatError(
            "is JSON, but not Whisper’s, whose segments each have a start, an end and a text."
        ) from None


def tsv_cues(text: str) -> list[Cue] | None:
    """Its times are milliseconds, and it quotes nothing."""
    if not _TSV_HEADER.match(text):
        return None
    segments = []
    for line in filter(None, text.split("\n")[1:]):
        if not (row := _TSV_ROW.fullmatch(line)):
            raise FormatError(f"has a row with no start and end in milliseconds: “{line[:60]}”.")
        segments.append(_segment(int(row[1]), int(row[2]), row[3] or ""))
    return _cues(segments)


def console_cues(text: str) -> list[Cue] | None:
    """Lines such as “[00:01.000 --> 00:04.000] Words”. The log around them names local files."""
    if not (first := _CONSOLE_LINE.search(text)):
        return None
    return read_cues(_CONSOLE_LINE.sub(r"\n\1\n", _LOG_LINE.sub("", text[first.start() :])))


def _segment(start_ms: int, end_ms: int, text: str) -> dict[str, Any]:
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
