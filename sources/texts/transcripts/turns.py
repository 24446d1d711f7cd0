"""Turns that each have a heading with the speaker and the start, as in Teams, Word and Zoom."""

import re
from bisect import bisect_right
from dataclasses import dataclass

from sources.media.cues import Cue, read_cues
from sources.media.times import CLOCK, Span, seconds_of

_NAME = r"(?P<name>[^\W\d](?:[^:?!|]{0,58}[^\s,:;?!|])?)"
_TIME = rf"(?P<time>{CLOCK})"
#: Zoom's saved captions, whose times are those of the day and not of the recording.
_ZOOM = re.compile(rf"\[(?P<name>[^][]{{1,60}})\]\s+{_TIME}")
#: Teams. A wide gap tells a heading from “We met at 10:30”, but pasting or editing may lose it.
_TEAMS = re.compile(rf"{_NAME}(?:(?P<gap>\s{{2,9}})|\s){_TIME}")
#: Word's Transcribe, and without speakers the panel beside a YouTube video.
_WORD = re.compile(rf"{_TIME}(?:\s+{_NAME})?")
#: A row of a table, or the time in brackets before the words.
_INLINE = re.compile(rf"(?:\[(?=[0-9:.,]+\]))?{_TIME}(?:\]\s*|\s\|\s)(?P<words>.+)")
#: Word opens with “Audio file”, the file's name and “Transcript”, in the user's language.
_WORD_HEADER = re.compile(
    r"\A.{1,40}\n+.{1,255}\.(?:m4a|mp3|mp4|wav)\n+(?:(?:transcri|transkri)\w*\n+)?", re.I
)
#: The last lines that Teams writes above the turns, below the recording's file name and date.
_TEAMS_HEADER = re.compile(r".* started transcription|(?:[0-9]+h\s)?(?:[0-9]+m\s)?[0-9]{1,2}s")
_HEADER_LINES = 8
#: No file says when its last turn ends. This is slow speech, so that all of it is played.
_CHARACTERS_PER_SECOND, _SHORTEST_SECONDS = 8, 5


@dataclass
class _Turn:
    speaker: str
    clock: str
    lines: list[str]
    has_gap: bool


def turn_cues(text: str) -> list[Cue] | None:
    """A text is left as it is unless it opens with turns, and their times never go back."""
    if text.startswith("WEBVTT") or re.search(r"[0-9]\s*(?:--?>|[–—]>|→)\s*[0-9]+:", text):
        return None
    body = _WORD_HEADER.sub("", text)
    lines = list(filter(None, body.split("\n")))
    if lines and lines[-1].endswith(" stopped transcription"):
        lines.pop()
    splits = {each: _split(lines, each) for each in (_ZOOM, _TEAMS, _WORD, _INLINE)}
    for heading, (above, turns) in sorted(splits.items(), key=lambda each: -len(each[1][1])):
        spoken = [turn for turn in turns if turn.lines]
        if len(above) > _HEADER_LINES or len(spoken) * 2 <= len(turns):
            continue
        ends = [n for n, line in enumerate(above, 1) if _TEAMS_HEADER.fullmatch(line)]
        opening = [Cue(line) for line in above[max(ends, default=0) :]]
        if heading is _ZOOM:
            return opening + [
                Cue.spoken(f"{x.speaker} ({x.clock})", "\n".join(x.lines)) for x in spoken
            ]
        starts = [seconds_of(turn.clock) for turn in turns]
        is_sure = any(turn.has_gap for turn in turns) or ends or body != text
        if is_sure or (len(turns) > 1 and starts == sorted(starts)):
            starts.sort()
            return opening + [_cue(turn, starts) for turn in turns if turn.lines or turn.speaker]
    return None if body == text else read_cues(body)


def _split(lines: list[str], heading: re.Pattern[str]) -> tuple[list[str], list[_Turn]]:
    above: list[str] = []
    turns: list[_Turn] = []
    for line in lines:
        parts = found.groupdict("") if (found := heading.fullmatch(line)) else {}
        name, words = parts.get("name", ""), parts.get("words", "")
        has_gap = bool(parts.get("gap"))
        if parts and (heading is _ZOOM or has_gap or _may_be_a_name(name)):
            turns.append(_Turn(name, parts["time"], [words] if words else [], has_gap))
        else:
            (turns[-1].lines if turns else above).append(line)
    return above, turns


def _may_be_a_name(words: str) -> bool:
    """A sentence ends in a small word, and a date has its year."""
    return not (words and words.split()[-1].islower()) and not re.search("[0-9]{4}", words)


def _cue(turn: _Turn, starts: list[float]) -> Cue:
    words, start = "\n".join(turn.lines), seconds_of(turn.clock)
    following = bisect_right(starts, start)
    estimate = start + max(_SHORTEST_SECONDS, len(words) // _CHARACTERS_PER_SECOND)
    span = Span(start, starts[following] if following < len(starts) else estimate)
    return Cue.spoken(turn.speaker, words, span) if words else Cue(turn.speaker, span)
