"""Checking that what is stored is what was uploaded."""

from collections.abc import Iterator

from django.core.files.storage import default_storage

from sources.fieldwork.files import storage
from sources.fieldwork.files.clips import cited_clips
from sources.fieldwork.files.copies.stored import Copy
from sources.media.pictures import RENDITIONS
from sources.models import Attachment, Proposal, Revision

MEND = "Upload the same file again, or restore it from a backup."


def file_errors(file: Attachment) -> Iterator[str]:
    name = storage.name_of(file.checksum)
    try:
        found = storage.stored_checksum(file.checksum)
    except OSError as error:
        yield f"{name} cannot be read: {error.strerror}."
        return
    if found is None:
        yield f"{name} is missing. {MEND}"
    elif found != file.checksum:
        yield f"{name} has been altered: its checksum is now {found}. {MEND}"
    for rendition in RENDITIONS if file.is_picture else ():
        if not default_storage.exists(name := storage.name_of(file.checksum, rendition)):
            yield f"{name} is missing. {MEND}"


def copy_errors(copy: Copy) -> Iterator[str]:
    try:
        if copy.checksum:
            with default_storage.open(copy.name) as stored:
                if storage.checksum_of(stored) != copy.checksum:
                    yield f"{copy.name} has been altered. Delete it, and it is made again."
        elif copy.failure:
            yield f"it could not be made. {copy.failure}"
    except OSError as error:
        yield f"{copy.name} cannot be read: {error.strerror}."


def unknown_originals() -> list[str]:
    """Those that not even the history or a proposal has, so that nothing says whose they are."""
    names = list(storage.names_under(default_storage, storage.ORIGINAL))
    known = set(Attachment.objects.values_list("checksum", flat=True))
    for table, column in ((Revision, "document"), (Proposal, "values")):
        rows = table.objects.filter(kind=Attachment.label())
        documents = rows.values_list(column, flat=True)
        known.update((each or {}).get("checksum", "") for each in documents)
    return [name for name in names if name.rpartition("/")[2] not in known]


def orphaned_files() -> list[str]:
    """What is stored for no record, such as the bytes of a file whose record was deleted."""
    files = list(Attachment.objects.only("checksum", "media_type", "size"))
    versions = (storage.ORIGINAL, *RENDITIONS)
    known = {storage.name_of(file.checksum, version) for file in files for version in versions}
    copies = [*filter(None, map(Copy.of, files)), *cited_clips()]
    known |= {name for copy in copies for name in copy.names}
    return [name for name in storage.stored_names() if name not in known]
