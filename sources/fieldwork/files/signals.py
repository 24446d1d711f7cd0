"""What becomes of a file's bytes when its record is deleted."""

from django.db import transaction

from sources.fieldwork.files.storage import discard_copies
from sources.models import Attachment


def file_deleted(instance: Attachment, **signal: object) -> None:
    """Delete a file's copies. The original stays, so that history can restore the record."""
    transaction.on_commit(lambda: discard_copies(instance.checksum), robust=True)
