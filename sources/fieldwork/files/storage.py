"""Where the bytes are: in Django's default storage, under their checksum and no other name."""

import hashlib
import io
import os
import posixpath
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.files import File
from django.core.files.base import ContentFile
from django.core.files.storage import Storage, default_storage
from django.core.files.uploadedfile import TemporaryUploadedFile

from sources.media.pictures import RENDITIONS
from sources.models import Attachment

ORIGINAL = "original"
#: Under each of these, an original has a folder, whose contents `copies.stored` describes.
COPIES, CLIPS = "copies", "clips"


class MovableFile(File[bytes]):
    def temporary_file_path(self) -> str:
        """A storage on disk renames a file that has this, and does not copy it."""
        return str(self.name)


def name_of(checksum: str, version: str = ORIGINAL) -> str:
    """`version` is `ORIGINAL` or one of `RENDITIONS`, or else `COPIES` or `CLIPS` for a folder."""
    return f"{version}/{checksum[:2]}/{checksum}"


def checksum_of(content: IO[bytes]) -> str:
    digest = hashlib.sha256()
    content.seek(0)
    while piece := content.read(1 << 20):
        digest.update(piece)
    return digest.hexdigest()


def opened(checksum: str, version: str = ORIGINAL) -> "File[bytes]":
    """Open a stored file. Raises `OSError` if it is missing."""
    return default_storage.open(name_of(checksum, version))


def stored_checksum(checksum: str) -> str | None:
    """The actual checksum of the original that is stored under this one, if it exists."""
    if not default_storage.exists(name_of(checksum)):
        return None
    with opened(checksum) as stored:
        return checksum_of(stored)


def store(checksum: str, original: "File[bytes]", renditions: dict[str, bytes]) -> None:
    """Store an original and its renditions. Uploading the same bytes again repairs lost ones."""
    if stored_checksum(checksum) != checksum:
        write(name_of(checksum), original)
    for version, content in renditions.items():
        write(name_of(checksum, version), ContentFile(content))


def write(name: str, content: "File[bytes]") -> None:
    """Save a file, replacing any that has this name."""
    default_storage.delete(name)
    content.seek(0)
    saved_as = default_storage.save(name, content)
    if saved_as != name:
        # Someone stored the same bytes at the same moment.
        default_storage.delete(saved_as)


def discard(checksum: str) -> None:
    """Remove an original and all that was made from it, unless a record has that checksum."""
    if Attachment.objects.filter(checksum=checksum).exists():
        return
    # The original goes first: whoever is making a copy looks for it after storing that.
    for version in (ORIGINAL, *RENDITIONS):
        default_storage.delete(name_of(checksum, version))
    discard_copies(checksum)


def discard_copies(checksum: str) -> None:
    """Remove the access copy and the clips of an original, unless a record has that checksum."""
    if not Attachment.objects.filter(checksum=checksum).exists():
        remove_folder(checksum, COPIES)
        discard_clips(checksum)


def discard_clips(checksum: str) -> None:
    """Delete an original's clips after the commit. Those still cited are made again."""
    for unfinished in _scratch_folder().glob(f"{checksum}-*"):
        unfinished.unlink(missing_ok=True)
    remove_folder(checksum, CLIPS)


def remove_folder(checksum: str, version: str) -> None:
    folder = name_of(checksum, version)
    for name in list(names_under(default_storage, folder)):
        default_storage.delete(name)
    # Someone may have just put a file in it, and will remove that.
    with suppress(OSError):
        default_storage.delete(folder)


@contextmanager
def scratch_file(checksum: str) -> Iterator[Path]:
    """An empty file on disk for work on this original, which `discard` can find."""
    _scratch_folder().mkdir(exist_ok=True)
    handle, name = tempfile.mkstemp(prefix=f"{checksum}-", dir=_scratch_folder())
    os.close(handle)
    try:
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def on_disk(checksum: str, content: "File[bytes]") -> Iterator[Path]:
    """A path at which a child process can read this upload or stored file."""
    if isinstance(content, TemporaryUploadedFile):
        yield Path(content.temporary_file_path())
    elif isinstance(content.file, io.BufferedReader):
        yield Path(content.file.name)
    else:
        with scratch_file(checksum) as path:
            with path.open("wb") as file:
                file.writelines(content.chunks())
            yield path


def _scratch_folder() -> Path:
    return Path(settings.DATA_DIR) / "incoming"


def stored_names() -> Iterator[str]:
    for version in (ORIGINAL, *RENDITIONS, COPIES, CLIPS):
        yield from names_under(default_storage, version)


def is_derived(name: str) -> bool:
    """Whether the name is that of an access copy or a clip, which can be made again."""
    return name.startswith((f"{COPIES}/", f"{CLIPS}/"))


def names_under(storage: Storage, folder: str) -> Iterator[str]:
    """Yield the names of all stored files in a folder, or with "" in the whole storage."""
    with suppress(FileNotFoundError):
        folders, files = storage.listdir(folder)
        yield from (posixpath.join(folder, name) for name in sorted(files))
        for name in sorted(folders):
            yield from names_under(storage, posixpath.join(folder, name))
