"""The one way in which a file enters the archive."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from django.core.files import File
from django.db import transaction

from sources.files import storage
from sources.files.drafting import add_record
from sources.files.formats import FORMATS, PICTURES, RefusedFileError
from sources.files.pictures import renditions_of
from sources.files.recognising import media_type_of
from sources.models import Attachment
from sources.records.documents import Document
from sources.records.history import Proposal
from sources.records.roles import Author

_stored: ContextVar[set[str] | None] = ContextVar("stored", default=None)


@contextmanager
def tidying() -> Iterator[None]:
    """On the way out, remove whatever `attach` stored for a record that was then rolled back.

    Put it outside the transaction: `with tidying(), transaction.atomic(): ...`.
    """
    if _stored.get() is not None:
        yield
        return
    checksums: set[str] = set()
    token = _stored.set(checksums)
    try:
        yield
    finally:
        _stored.reset(token)
        for checksum in checksums:
            storage.discard(checksum)


class Upload:
    """A file that has been recognised and found whole. Raises `RefusedFileError`.

    Checking reads every byte, so do it before a transaction begins where that is possible.
    """

    def __init__(self, file: "File[Any]") -> None:
        self.file = file
        self.media_type = media_type_of(file)
        self.family = FORMATS[self.media_type].family
        self.renditions = renditions_of(file, self.media_type) if self.family == PICTURES else {}
        self.checksum = storage.checksum_of(file)
        self.size = file.tell()


def attach(file: "File[Any] | Upload", values: Document, author: Author) -> Attachment | Proposal:
    """Keep the file, with a record that has these values. Raises `ValidationError`.

    `kind` may be left out. A file that a curator would publish is kept as a draft, so that an
    editor can see it before deciding: the proposal's `key` is that draft's.
    """
    upload = file if isinstance(file, Upload) else Upload(file)
    facts = {name: getattr(upload, name) for name in Attachment.OF_THE_BYTES}
    values = {"kind": upload.family.kinds[0], **values, **facts}
    with tidying(), transaction.atomic():
        outcome = add_record(Attachment, values, author)
        _store(upload)
    assert isinstance(outcome, Attachment | Proposal)
    return outcome


def _store(upload: Upload) -> None:
    checksums = _stored.get()
    assert checksums is not None
    checksums.add(upload.checksum)
    try:
        storage.store(upload.checksum, upload.file, upload.renditions)
    except OSError as error:
        cause = error.strerror or "its storage failed"
        raise RefusedFileError(f"The archive could not keep this file: {cause}.") from error
