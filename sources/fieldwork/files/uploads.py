"""The one way in which a file enters the archive."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import replace

from django.core.files import File
from django.core.files.base import ContentFile
from django.db import transaction

from sources.fieldwork.files import storage
from sources.fieldwork.files.copies.stored import QUICK_BYTES, QUICK_SECONDS, Copy
from sources.fieldwork.files.drafting import add_record
from sources.media.formats import FORMATS, RefusedFileError, format_size
from sources.media.isolated import MEMORY_LIMIT, Findings, examine
from sources.models import Attachment
from sources.records.documents import Document
from sources.records.history import Proposal
from sources.records.roles import Author
from sources.records.untrusted.isolation import (
    LimitExceededError,
    MemoryLimitError,
    TimeLimitError,
    run_isolated,
)

SECONDS_TO_CHECK = 60

_stored: ContextVar[set[str] | None] = ContextVar("stored", default=None)


@contextmanager
def cleanup_on_rollback() -> Iterator[None]:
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

    Checking reads every byte, and makes a small file's access copy, so do it before a transaction
    begins where that is possible.
    """

    def __init__(self, file: "File[bytes]") -> None:
        self.file = file
        self.checksum = storage.checksum_of(file)
        self.size = file.tell()
        with _storage_errors():
            self._found = self._examine()
        self.media_type, self.renditions = self._found.media_type, self._found.renditions
        self.family = FORMATS[self.media_type].family

    def _examine(self) -> Findings:
        with storage.on_disk(self.checksum, self.file) as path:
            if self.size <= QUICK_BYTES:
                with suppress(LimitExceededError), storage.scratch_file(self.checksum) as target:
                    return run_isolated(
                        examine, path, target, seconds=QUICK_SECONDS, memory=MEMORY_LIMIT
                    )
            try:
                found = run_isolated(
                    examine, path, None, seconds=SECONDS_TO_CHECK, memory=MEMORY_LIMIT
                )
                # A small file has had its quick try.
                is_slow = self.size <= QUICK_BYTES and not found.renditions
                return replace(found, failure="") if is_slow else found
            except TimeLimitError:
                limit = f"{SECONDS_TO_CHECK} seconds"
            except MemoryLimitError:
                limit = f"{format_size(MEMORY_LIMIT)} of memory"
        raise RefusedFileError(
            f"This file cannot be read within the limit of {limit}. It may be damaged: save it "
            "afresh, and try again."
        )

    def store(self) -> None:
        """Store the bytes now, within `cleanup_on_rollback`. Otherwise `attach` does it."""
        checksums = _stored.get()
        assert checksums is not None
        if self.checksum in checksums:
            return
        checksums.add(self.checksum)
        copy = Copy(self.checksum, FORMATS[self.media_type].copy_type)
        with _storage_errors():
            storage.store(self.checksum, self.file, self.renditions)
            if self._found.copy:
                copy.keep(ContentFile(self._found.copy))
            elif self._found.failure is not None:
                copy.note_failure(self._found.failure)


def attach(
    file: "File[bytes] | Upload", values: Document, author: Author, reason: str = ""
) -> Attachment | Proposal:
    """Keep the file, with a record that has these values. Raises `ValidationError`.

    `kind` may be left out. A file that a curator would publish is kept as a draft, so that an
    editor can see it before deciding: the proposal's `key` is that draft's.
    """
    upload = file if isinstance(file, Upload) else Upload(file)
    facts = {name: getattr(upload, name) for name in Attachment.OF_THE_BYTES}
    values = {"kind": upload.family.kinds[0], **values, **facts}
    with cleanup_on_rollback():
        upload.store()
        with transaction.atomic():
            outcome = add_record(Attachment, values, author, reason)
    assert isinstance(outcome, Attachment | Proposal)
    return outcome


@contextmanager
def _storage_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror or "its storage failed"
        raise RefusedFileError(f"The archive could not keep this file: {cause}.") from error
