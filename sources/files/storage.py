"""Where the bytes are: in Django's default storage, under their checksum and no other name."""

import hashlib
import posixpath
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any

from django.core.files import File
from django.core.files.base import ContentFile
from django.core.files.storage import Storage, default_storage

from sources.files.pictures import RENDITIONS
from sources.models import Attachment

ORIGINAL = "original"


def name_of(checksum: str, version: str = ORIGINAL) -> str:
    """`version` is `ORIGINAL` or one of `RENDITIONS`."""
    return f"{version}/{checksum[:2]}/{checksum}"


def checksum_of(content: IO[bytes]) -> str:
    digest = hashlib.sha256()
    content.seek(0)
    while piece := content.read(1 << 20):
        digest.update(piece)
    return digest.hexdigest()


def opened(checksum: str, version: str = ORIGINAL) -> "File[bytes]":
    """Raises `OSError` if it is not there."""
    return default_storage.open(name_of(checksum, version))


def stored_checksum(checksum: str) -> str | None:
    """What the original that is stored under this checksum adds up to now, if there is one."""
    if not default_storage.exists(name_of(checksum)):
        return None
    with opened(checksum) as stored:
        return checksum_of(stored)


def store(checksum: str, original: "File[Any]", renditions: dict[str, bytes]) -> None:
    """The same bytes are kept once, and uploading them again mends a copy that was lost."""
    if stored_checksum(checksum) != checksum:
        _write(name_of(checksum), original)
    for version, content in renditions.items():
        _write(name_of(checksum, version), ContentFile(content))


def _write(name: str, content: "File[Any]") -> None:
    default_storage.delete(name)
    content.seek(0)
    saved_as = default_storage.save(name, content)
    if saved_as != name:
        # Someone stored the same bytes at the same moment.
        default_storage.delete(saved_as)


def discard(checksum: str) -> None:
    """Remove an original and its renditions for good, unless a record has that checksum."""
    if not Attachment.objects.filter(checksum=checksum).exists():
        for version in (ORIGINAL, *RENDITIONS):
            default_storage.delete(name_of(checksum, version))


def stored_names() -> Iterator[str]:
    for version in (ORIGINAL, *RENDITIONS):
        yield from names_under(default_storage, version)


def names_under(storage: Storage, folder: str) -> Iterator[str]:
    """The folder "" is the whole storage."""
    with suppress(FileNotFoundError):
        folders, files = storage.listdir(folder)
        yield from (posixpath.join(folder, name) for name in sorted(files))
        for name in sorted(folders):
            yield from names_under(storage, posixpath.join(folder, name))
