"""The words of cited moments, from the transcripts of their recordings."""

from collections.abc import Iterable
from dataclasses import dataclass

from sources.fieldwork.files.access import visible_to
from sources.fieldwork.transcripts.alignment import Row, mostly_overlap
from sources.fieldwork.transcripts.script import SIDES, Script
from sources.media.times import Span
from sources.models import Passage, Transcript


@dataclass(frozen=True)
class Transcribed:
    transcript: Transcript
    rows: list[Row]
    #: Of the first row, on the transcript's page.
    url: str


def transcribed(passages: Iterable[Passage], reader: object) -> dict[int, Transcribed]:
    """By passage id, from the first transcript that has the moment and that the reader may see."""
    moments = [each for each in passages if each.recording_id]
    if not moments:
        return {}
    recordings = {each.recording_id for each in moments}
    found: dict[int, Transcribed] = {}
    transcripts = visible_to(reader, Transcript, *SIDES.values())
    for transcript in transcripts.filter(recording__in=recordings):
        rows = list(enumerate(Script(transcript).rows, 1))
        for passage in moments:
            if passage.recording_id != transcript.recording_id or passage.pk in found:
                continue
            span = Span(passage.starts_at or 0, passage.ends_at or 0)
            if said := {n: row for n, row in rows if row.span and mostly_overlap(row.span, span)}:
                url = row_url(transcript, min(said), span)
                found[passage.pk] = Transcribed(transcript, list(said.values()), url)
    return found


def row_url(transcript: Transcript, number: int, span: Span | None) -> str:
    """The transcript's page, open at a row that is counted from 1, with its player set."""
    query = f"?t={span.fragment}" if span else ""
    return f"{transcript.get_absolute_url()}{query}#{transcript.slug}_{number}"
