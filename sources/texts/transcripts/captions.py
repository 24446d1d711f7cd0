"""Captions as YouTube, Teams and Zoom write them."""

import re
from itertools import pairwise

from webvtt import WebVTT

from sources.media.cues import UNPADDED_CLOCK, Cue, read_cues
from sources.media.times import Span
from sources.texts.formats.layout import FormatError

_SBV_CLOCK = r"[0-9]{1,3}:[0-9]{2}:[0-9]{2}\.[0-9]{3}"
_SBV_TIMING = re.compile(rf"{_SBV_CLOCK},{_SBV_CLOCK}$", re.M)
_WORD_TIME = re.compile(r"<[0-9:.]{9,13}><c>")
_TEAMS_TIMING = re.compile(rf"^({UNPADDED_CLOCK})\s(?:--?>|[–—]>|→)\s({UNPADDED_CLOCK})$", re.M)
_UNPADDED = re.compile(r":[0-9][:.]")
#: A title, a header, a comment or a style sheet.
_ANNOTATION = re.compile(r"\AWEBVTT(?:.|\n.)|^(?:NOTE|STYLE|REGION)\b", re.M)
_LONGEST_NAME = 60


def sbv_cues(text: str) -> list[Cue] | None:
    """SubViewer, which YouTube Studio offers."""
    if not _SBV_TIMING.match(text):
        return None
    # The library passes over whatever a stray blank line parts from its times.
    lines = []
    for line in filter(None, text.split("\n")):
        if not _SBV_TIMING.match(line) and re.match(r"[0-9]+:[0-9:]+\.[0-9]+,", line):
            raise FormatError(f"has times that cannot be read: “{line[:60]}”.")
        lines += ["", line] if _SBV_TIMING.match(line) else [line]
    spoken = [x for x, after in pairwise([*lines, ""]) if after or not _SBV_TIMING.match(x)]
    return [
        Cue(
            caption.raw_text.replace("[br]", "\n"),
            Span(*(x.in_milliseconds() / 1000 for x in (caption.start_time, caption.end_time))),
        )
        for caption in (WebVTT.from_buffer(spoken, "sbv").captions if any(spoken) else ())
    ]


def youtube_cues(text: str) -> list[Cue] | None:
    """Automatic captions roll: a line is shown as it is said, held for 10 ms, and shown again."""
    if not (text.startswith("WEBVTT") and "position:0%" in text and _WORD_TIME.search(text)):
        return None
    cues, last = [], None
    for cue in read_cues(text, is_stored=True):
        lines = cue.words.split("\n")
        is_held = cue.span and cue.span.end - cue.span.start < 0.02
        if lines[0] == last and (is_held or len(lines) > 1):
            del lines[0]
        if lines:
            cues.append(Cue("\n".join(lines), cue.span))
            last = lines[-1]
    return cues


def teams_cues(text: str) -> list[Cue] | None:
    """Teams’ unpadded times. In its older Word files, the speaker has a line below them."""
    clocks = [clock for timing in _TEAMS_TIMING.findall(text) for clock in timing]
    if not any(map(_UNPADDED.search, clocks)):
        return None
    # Where 320 ms is written .320, and not .32, it is 90 ms that is written .90.
    counts_ms = any(re.search(r"\.[0-9]{2}0$", clock) for clock in clocks)

    def standard(timing: re.Match[str]) -> str:
        times = f"{timing[1]} --> {timing[2]}"
        return re.sub(r"\.([0-9]0)\b", r".0\1", times) if counts_ms else times

    cues = read_cues(_TEAMS_TIMING.sub(standard, text))
    parts = [cue.words.partition("\n") for cue in cues if cue.span]
    if text.startswith("WEBVTT") or not all(
        words and len(name) <= _LONGEST_NAME for name, _, words in parts
    ):
        return cues
    return [Cue(x.words.replace("\n", ": ", 1), x.span) if x.span else x for x in cues]


def annotated_cues(text: str) -> list[Cue] | None:
    """WebVTT with a header or notes, which may name its author or a file."""
    return read_cues(text) if text.startswith("WEBVTT") and _ANNOTATION.search(text) else None
