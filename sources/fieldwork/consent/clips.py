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
        until, lacks_picture = clip_closure(passage, occasion_of(passage.source))
        if until <= today():
            is_video = passage.recording and passage.recording.kind == AttachmentKind.VIDEO
            found[passage.pk] = "video" if is_video and not lacks_picture else "sound"
    return found


def clip_closure(passage: Passage, occasion: Occasion) -> tuple[str, bool]:
    """The day until which a moment's clip is closed, and whether a video's has sound only."""
    until = max((barrier.until for barrier in clip_barriers(passage, occasion)), default="")
    file = passage.recording
    if file is None or file.kind != AttachmentKind.VIDEO:
        return until, False
    in_view = [*occasion.present(file), *passage.speakers.all()]
    return until, any(occasion.unallowed(in_view, {IMAGE}))


def span_of(passage: Passage) -> list[object]:
    """What a clip plays, as the ledger has it."""
    return [passage.recording and passage.recording.key, passage.starts_at, passage.ends_at]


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
