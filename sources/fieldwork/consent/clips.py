"""Which cited moments visitors may play, whether or not the whole recording is open."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal

from sources.fieldwork.consent.barriers import Barrier, Occasion
from sources.models import AttachmentKind, Passage, Rights
from sources.models.consent import IMAGE, VOICE, WORDS
from sources.records.dates import date_words, today
from sources.records.record import Status

ClipKind = Literal["sound", "video"]


def open_clips(passages: Iterable[Passage]) -> dict[int, ClipKind]:
    """The clips that a visitor may play, by passage id.

    A video's picture may show people who do not speak, so without their consent it is sound only.
    """
    moments = Passage.objects.public().filter(
        pk__in=[each.pk for each in passages],
        recording__status=Status.PUBLISHED,
        recording__rights=Rights.OPEN,
    )
    occasion_of = cache(Occasion.of)
    found: dict[int, ClipKind] = {}
    moments = moments.select_related("source", "recording")
    for passage in moments.prefetch_related("speakers", "recording__informants"):
        occasion, file = occasion_of(passage.source), passage.recording
        assert file is not None
        if all(barrier.until <= today() for barrier in clip_barriers(passage, occasion)):
            in_view = [*occasion.present(file), *passage.speakers.all()]
            is_seen = file.kind == AttachmentKind.VIDEO and not any(
                occasion.unallowed(in_view, {IMAGE})
            )
            found[passage.pk] = "video" if is_seen else "sound"
    return found


def clip_barriers(passage: Passage, occasion: Occasion) -> Iterator[Barrier]:
    """What closes a moment's clip. The speakers of overlapping moments are heard in it too."""
    file, start, end = passage.recording, passage.starts_at, passage.ends_at
    if file is None or start is None or end is None:
        return
    if day := file.embargoed_until:
        yield Barrier(day, f"Its recording is under embargo until {date_words(day)}.")
    overlapping = [
        other
        for other in occasion.moments_of(file)
        if other != passage and (other.starts_at or 0) < end and start < (other.ends_at or 0)
    ]
    for moment in (passage, *overlapping):
        speakers = list(moment.speakers.all()) or occasion.present(file)
        yield from occasion.unallowed(speakers, {WORDS, VOICE})
        if day := moment.embargoed_until:
            yield Barrier(day, f"{moment.locator} is under embargo until {date_words(day)}.")
