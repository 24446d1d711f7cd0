"""The clips of cited moments, and which of them a reader may play."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.urls import reverse

from sources.fieldwork.consent.clips import ClipKind, open_clips
from sources.fieldwork.files.copies.stored import Copy
from sources.models import AttachmentKind, Passage
from sources.records.roles import role_of


@dataclass(frozen=True)
class Clip:
    """A playable clip. It omits the recording's details, which may be closed to this user."""

    passage: Passage
    kind: ClipKind
    copy: Copy
    #: What visitors get, for a curator to know.
    kind_for_visitors: ClipKind | None

    @property
    def address(self) -> str:
        return reverse("passages-clip", args=[self.passage.slug, self.copy.format.extension])


def clips_for(
    passages: Iterable[Passage], reader: AbstractBaseUser | AnonymousUser | None
) -> dict[int, Clip]:
    """The clips that a user may play, by passage id. A past version needs an unchanged span."""
    places = {each.pk: _place(each) for each in passages if each.recording_id}
    if not places:
        return {}
    current = [each for each in moments().filter(pk__in=places) if _place(each) == places[each.pk]]
    for_visitors = open_clips(current)
    clips = {}
    for passage in current:
        public = for_visitors.get(passage.pk)
        if kind := fullest_kind(passage) if role_of(reader) else public:
            clips[passage.pk] = Clip(passage, kind, clip_of(passage, kind), public)
    return clips


def moments() -> QuerySet[Passage]:
    """Every passage that is a span of a recording, public or not."""
    spans: QuerySet[Passage] = Passage.objects.filter(recording__isnull=False)
    return spans.select_related("recording")


def fullest_kind(passage: Passage) -> ClipKind:
    is_video = passage.recording and passage.recording.kind == AttachmentKind.VIDEO
    return "video" if is_video else "sound"


def clip_of(passage: Passage, kind: ClipKind) -> Copy:
    assert passage.recording
    return Copy.clip(passage.recording.checksum, kind, passage.starts_at or 0, passage.ends_at or 0)


def cited_clips(checksum: str = "") -> set[Copy]:
    """The clips that passages cite, of every original or of one."""
    passages = moments().filter(recording__checksum=checksum) if checksum else moments()
    return {clip_of(each, kind) for each in passages for kind in ("sound", fullest_kind(each))}


def _place(passage: Passage) -> tuple[int | None, float | None, float | None]:
    return passage.recording_id, passage.starts_at, passage.ends_at
