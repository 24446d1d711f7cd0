"""Making one access copy or clip from a stored original. Call these outside any transaction."""

import logging
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from django.conf import settings
from django.core.files.storage import default_storage

from sources.fieldwork.files import storage
from sources.fieldwork.files.clips import cited_clips
from sources.fieldwork.files.copies.stored import QUICK_SECONDS, Copy
from sources.media.formats import MB, CopyError, format_size
from sources.media.isolated import MEMORY_LIMIT, write_copy
from sources.records.locks import locked
from sources.records.untrusted.isolation import MemoryLimitError, TimeLimitError, run_isolated

#: The worker gives a copy ten minutes, and half a minute more for each megabyte of the original.
LEAST_SECONDS, SECONDS_PER_MB = 600, 30

logger = logging.getLogger(__name__)


def try_lock(name: str) -> AbstractContextManager[bool]:
    """Try to take a named machine-wide lock without waiting, and yield whether it was free."""
    return locked(Path(settings.DATA_DIR) / f"{name}.lock", wait=False)


def make_if_quick(copy: Copy) -> Copy:
    """Try to make a copy during a request: one at a time, for a few seconds, and only once."""
    if not copy.is_quick:
        return copy
    with try_lock("quick-copies") as is_ours:
        if is_ours and copy.afresh().is_quick:
            make(copy, is_hurried=True)
    return copy.afresh()


def has_original(copy: Copy) -> bool:
    return default_storage.exists(storage.name_of(copy.original))


def make(copy: Copy, *, is_hurried: bool = False) -> None:
    """Make and store the copy, or else store the reason for the failure."""
    try:
        failure = _attempt(copy, is_hurried)
        if failure is not None and has_original(copy):
            if failure:
                logger.warning("%s could not be made. %s", copy.name, failure)
            # On a full disk there may be no room even for this.
            with suppress(OSError):
                copy.note_failure(failure)
    finally:
        # An erasure or a deletion may have come and gone meanwhile.
        storage.discard_copies(copy.original)
        if not has_original(copy):
            copy.remove()
            storage.remove_folder(copy.original, storage.CLIPS if copy.span else storage.COPIES)
        elif copy.span and copy not in cited_clips(copy.original):
            copy.remove()


def _attempt(copy: Copy, is_hurried: bool) -> str | None:
    try:
        with (
            storage.opened(copy.original) as stored,
            storage.on_disk(copy.original, stored) as original,
            storage.scratch_file(copy.original) as target,
        ):
            patience = LEAST_SECONDS + SECONDS_PER_MB * stored.size // MB
            seconds = QUICK_SECONDS if is_hurried else patience
            job = original, target, copy.media_type, copy.span
            run_isolated(write_copy, *job, seconds=seconds, memory=MEMORY_LIMIT)
            with target.open("rb") as written:
                copy.keep(storage.MovableFile(written))
    except CopyError as error:
        return str(error)
    except TimeLimitError:
        return "" if is_hurried else f"It took over {seconds // 60} minutes."
    except MemoryLimitError:
        return f"It needed over {format_size(MEMORY_LIMIT)} of memory, or the work was stopped."
    except OSError as error:
        return f"The archive could not keep it: {error.strerror or 'its storage failed'}."
    return None
