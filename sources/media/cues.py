"""Parsing a transcript's stored text (plain, WebVTT or SRT), and writing WebVTT captions.

People type and correct this text, so it may have a title, stray blank lines or an autocorrected
arrow. webvtt-py and pysubs2 drop words from such a text without an error.
"""

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from django.core.exceptions import ValidationError

from sources.media.times import CLOCK, Span, full_clock, seconds_of

MAX_TRANSCRIPT_LENGTH = 1_000_000
MAX_ERRORS = 10
#: Word processors turn the arrow's hyphens into a dash.
_ARROW = r"\s*(?:--?>|[–—]>|→)\s*"
#: Teams writes 0:1:2.500 for 00:01:02.500.
UNPADDED_CLOCK = r"[0-9]{1,3}:[0-5]?[0-9]:[0-5]?[0-9]\.[0-9]{1,3}"
_SETTINGS = r"(?:\s+[A-Za-z0-9]+:\S+)*"
_TIMING = re.compile(
    rf"(?:({CLOCK}){_ARROW}({CLOCK})|({UNPADDED_CLOCK}) --> ({UNPADDED_CLOCK})){_SETTINGS}"
)
_MEANT_AS_TIMING = re.compile(
    rf"[0-9]+:[0-9]\S{{0,20}}(?:{_ARROW}|\s[-–—>\s]{{0,9}}[0-9]+:[0-9:]+[.,][0-9])"
)
_VOICE = re.compile(r"<v(?:\.[^\s<>]+)?[ \t]([^<>\n]+)>")
#: The styling and karaoke times of WebVTT and SRT. Anything else in angle brackets is speech.
_STYLING = re.compile(
    rf"</?(?:[cibuv]|ruby|rt|lang|font)(?:[. \t][^<>\n]{{0,200}})?>|<{CLOCK}>|\{{\\an[1-9]\}}", re.I
)
_NON_CUE_BLOCK = re.compile(r"(?:NOTE|STYLE|REGION)(?:\s|$)")
_CHARACTER_REFERENCE = re.compile(r"&#?\w{1,10};")


@dataclass(frozen=True)
class Cue:
    """A timed caption, or an untimed paragraph."""

    words: str
    span: Span | None = None

    @classmethod
    def spoken(cls, speaker: str, words: str, span: Span | None = None) -> "Cue":
        """The speaker is part of the words, so that a name is masked there as anywhere."""
        return cls(f"{speaker}: {words}" if speaker else words, span)


def read_cues(text: str, is_stored: bool = False) -> list[Cue]:
    """Return the cues in time order. Raises `ValidationError` with a message for each bad line.

    A stored text skips the length checks, because masking names may have changed its length.
    """
    if len(text) > MAX_TRANSCRIPT_LENGTH and not is_stored:
        raise ValidationError(
            f"This is over the limit of {MAX_TRANSCRIPT_LENGTH:,} characters. Add it in parts."
        )
    lines = [line.strip() for line in re.split(r"\r\n|\r|\n", text.lstrip("\ufeff"))]
    is_webvtt = next(filter(None, lines), "").startswith("WEBVTT")
    is_timed = is_webvtt or any("-->" in x and _MEANT_AS_TIMING.match(x) for x in lines)
    if is_timed or any(_TIMING.fullmatch(line) for line in lines):
        _check_timings(lines)
        if all(not line or not following for line, following in pairwise(lines)):
            lines = list(filter(None, lines))  # It is double-spaced throughout.
        cues = sorted(_timed(lines, is_webvtt), key=lambda cue: cue.span.start if cue.span else -1)
    else:
        cues = [Cue(words) for words in _paragraphs(lines)]
    if not (cues or is_stored):
        raise ValidationError("There are no words in it.")
    return cues


def _paragraphs(lines: list[str]) -> list[str]:
    """Split at blank lines, or at every line if there are none (as when Word saves a text)."""
    text = "\n".join(lines).strip()
    return re.split(r"\n\n+" if "\n\n" in text else r"\n", text) if text else []


def _span(line: str) -> Span | None:
    timing = _TIMING.fullmatch(line)
    return Span(*map(seconds_of, filter(None, timing.groups()))) if timing else None


def _check_timings(lines: list[str]) -> None:
    errors = []
    for number, (before, line) in enumerate(pairwise(["", *lines]), 1):
        span = _span(line)
        if span and span.end < span.start:
            errors.append(f"Line {number}: it ends before it starts.")
        elif span or (_span(before) and "-->" not in line):
            continue  # A cue's words may begin with the hours of a game.
        elif _MEANT_AS_TIMING.match(line) or re.search(r"-->\s*[0-9]+:", line):
            errors.append(
                f"Line {number}: “{line[:60]}” should be two times on a line of their own, as in "
                "00:01:23.000 --> 00:01:27.500."
            )
    if more := errors[MAX_ERRORS:]:
        errors[MAX_ERRORS:] = [f"There are {len(more)} more such lines."]
    if errors:
        raise ValidationError(errors)


def _timed(lines: list[str], is_webvtt: bool) -> Iterator[Cue]:
    """Parse timed cues, tolerating missing or extra blank lines."""
    span, cue_lines = None, list[str]()
    in_non_cue, opens_block = False, True
    timings = [_span(line) for line in [*lines, ""]]
    for index, line in enumerate(lines):
        is_label = timings[index + 1] and (line.isdecimal() or (is_webvtt and opens_block))
        if timing := timings[index]:
            yield from _cue(cue_lines, span)
            span, cue_lines, in_non_cue = timing, [], False
        elif not line:
            in_non_cue = False
        elif (
            is_webvtt and opens_block and (_NON_CUE_BLOCK.match(line) or line.startswith("WEBVTT"))
        ):
            in_non_cue = True
        elif not (in_non_cue or is_label):
            cue_lines.append(line)
        opens_block = not line
    yield from _cue(cue_lines, span)


def _cue(lines: list[str], span: Span | None) -> Iterator[Cue]:
    spoken = _STYLING.sub("", _VOICE.sub(lambda voice: f"{voice[1].strip()}: ", "\n".join(lines)))
    if words := _CHARACTER_REFERENCE.sub(lambda found: html.unescape(found[0]), spoken).strip():
        yield Cue(words, span)


def as_webvtt(cues: Iterable[Cue]) -> str:
    return "\n\n".join(["WEBVTT", *(_block(cue) for cue in cues if cue.span)]) + "\n"


def as_text(cues: list[Cue]) -> str:
    """Serialize cues so that `read_cues` returns them unchanged."""
    if not any(cue.span for cue in cues):
        return "\n\n".join(cue.words for cue in cues)
    return "\n\n".join(["WEBVTT", *map(_block, cues)]) + "\n"


def _block(cue: Cue) -> str:
    words = re.sub(r"[\r\n]+", "\n", html.escape(cue.words, quote=False))
    words = words.replace("→", "&#8594;")
    if cue.span is None:
        return words
    return f"{full_clock(cue.span.start)} --> {full_clock(cue.span.end)}\n{words}"
