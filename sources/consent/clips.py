"""Which cited moments visitors may play, whether or not the whole recording is open."""

from collections.abc import Iterable
from typing import Literal

from sources.consent.standing import all_allow
from sources.models import Attachment, AttachmentKind, Passage, Rights
from sources.models.consent import IMAGE, VOICE, WORDS
from sources.records.dates import today
from sources.records.record import Status

ClipKind = Literal["sound", "video"]


def open_clips(passages: Iterable[Passage]) -> dict[int, ClipKind]:
    """By passage id, for those whose clip a visitor may have.

    A video's picture may show people who do not speak, so without their consent it is sound only.
    """
    found: dict[int, ClipKind] = {}
    for passage in Passage.objects.public().filter(pk__in=[each.pk for each in passages]):
        file: Attachment | None = passage.recording
        if not file or file.status != Status.PUBLISHED or file.rights != Rights.OPEN:
            continue
        present = list(file.informants.all() or passage.source.informants.all())
        speakers = list(passage.speakers.all()) or present
        if file.embargoed_until <= today() and all_allow(speakers, {WORDS, VOICE}):
            is_seen = file.kind == AttachmentKind.VIDEO and all_allow(speakers + present, {IMAGE})
            found[passage.pk] = "video" if is_seen else "sound"
    return found
