"""An access copy or a clip, and its state, which is kept in the storage beside it.

`NAME` is the copy. `NAME.sha256` is written after it, and so shows that it is whole. `NAME.failed`
says why the last attempt failed, and is empty if that was only too slow for a request.
"""

from dataclasses import dataclass, field
from functools import cached_property

from django.core.files import File
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.dispatch import Signal

from sources.fieldwork.files import storage
from sources.media.formats import FORMATS, MB, Format
from sources.media.times import MAX_SECONDS, Span
from sources.models import Attachment

#: A request waits this long for a copy, and leaves a slower one to the worker.
QUICK_SECONDS = 5
#: It does not try a larger file, or a clip of more seconds.
QUICK_BYTES, QUICK_SPAN = 20 * MB, 300
CLIP_TYPES = {"sound": "audio/mp4", "video": "video/mp4"}
_CHECKSUM_LENGTH = 64

#: The state changes with no write to the database, so a response that shows it cannot be cached.
copy_state_read = Signal()


@dataclass(frozen=True)
class Copy:
    """The copy of the original with this checksum, or with a `span` a clip. It caches its state."""

    original: str
    media_type: str
    span: Span | None = None
    is_small: bool = field(default=False, compare=False)

    @classmethod
    def of(cls, file: Attachment) -> "Copy | None":
        """A file's access copy. A picture has renditions instead."""
        if file.format is None or file.is_picture:
            return None
        return cls(file.checksum, file.format.copy_type, is_small=file.size <= QUICK_BYTES)

    @classmethod
    def clip(cls, original: str, kind: str, start: float, end: float) -> "Copy":
        span = Span(round(min(start, MAX_SECONDS), 3), round(min(end, MAX_SECONDS), 3))
        return cls(original, CLIP_TYPES[kind], span, span.end - span.start <= QUICK_SPAN)

    @property
    def format(self) -> Format:
        return FORMATS[self.media_type]

    @property
    def name(self) -> str:
        """A clip's name has its span, so a changed span can never find the old clip."""
        folder = storage.name_of(self.original, storage.CLIPS if self.span else storage.COPIES)
        stem = f"{self.span.start:.3f}-{self.span.end:.3f}" if self.span else "copy"
        return f"{folder}/{stem}.{self.format.extension}"

    @property
    def names(self) -> tuple[str, ...]:
        return f"{self.name}.sha256", self.name, f"{self.name}.failed"

    @cached_property
    def checksum(self) -> str | None:
        """The checksum of the copy itself, if it has been made."""
        noted = _read(f"{self.name}.sha256") or ""
        is_made = len(noted) == _CHECKSUM_LENGTH and default_storage.exists(self.name)
        return noted if is_made else None

    @cached_property
    def failure(self) -> str | None:
        return None if self.checksum else _read(f"{self.name}.failed")

    @property
    def is_quick(self) -> bool:
        """Whether a request may try to make it. Each copy gets only one such try."""
        return self.is_small and not self.checksum and self.failure is None

    @property
    def is_available(self) -> bool:
        return bool(self.checksum) or self.is_quick

    def afresh(self) -> "Copy":
        """The same copy, with its state still to be read."""
        return Copy(self.original, self.media_type, self.span, self.is_small)

    def keep(self, content: "File[bytes]") -> None:
        if self.afresh().checksum:
            return
        checksum = storage.checksum_of(content)
        self.remove()
        try:
            storage.write(self.name, content)
            storage.write(f"{self.name}.sha256", ContentFile(checksum.encode()))
        except OSError:
            self.remove()
            raise

    def note_failure(self, reason: str) -> None:
        now = self.afresh()
        if not now.checksum and now.failure != reason:
            storage.write(f"{self.name}.failed", ContentFile(reason.encode()))

    def remove(self) -> None:
        for name in self.names:
            default_storage.delete(name)


def _read(name: str) -> str | None:
    copy_state_read.send(Copy)
    try:
        with default_storage.open(name) as note:
            return bytes(note.read()).decode(errors="replace")
    except FileNotFoundError:
        return None
