"""What becomes of a file's bytes when its record is deleted."""

from typing import Any

from django.db import transaction

from sources.fieldwork.files.storage import discard_copies
from sources.models import Attachment


def file_deleted(instance: Attachment, **signal: Any) -> None:
    """The original stays, so that history can restore the record, and copies be made again."""
    transaction.on_commit(lambda: discard_copies(instance.checksum), robust=True)
