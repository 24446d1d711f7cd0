"""Finding the copies and clips that are missing, and making them.

They are not queued as tasks: a lab's worker may run on a machine without the files, and an hour's
video would hold up its jobs. What is missing is seen in the storage, so an upgrade, a restore or a
killed process needs no bookkeeping.
"""

import logging
import threading
import time
from collections.abc import Callable

from django.core.files.storage import default_storage
from django.db import connection
from django.db.models import Max

from sources.fieldwork.consent.clips import open_clips
from sources.fieldwork.files import storage
from sources.fieldwork.files.clips import cited_clips, clip_of, fullest_kind, moments
from sources.fieldwork.files.copies.making import has_original, make, make_if_quick, try_lock
from sources.fieldwork.files.copies.stored import Copy
from sources.models import Attachment, Passage, Revision

SECONDS_BETWEEN_POLLS = 1
#: With no change to any record, as when an embargo ends or someone deletes a copy.
SECONDS_BETWEEN_SWEEPS = 300
#: It doubles with each failure.
SECONDS_BEFORE_RETRY = 300
SECONDS_IN_A_COMMAND = 20

logger = logging.getLogger(__name__)


def wanted_copies() -> dict[Copy, Attachment | Passage]:
    """Each copy and clip that someone may ask for, with the file or passage that it is of."""
    wanted: dict[Copy, Attachment | Passage] = {}
    passages = list(moments())
    for_visitors = open_clips(passages) if passages else {}
    for passage in passages:
        fullest = fullest_kind(passage)
        for kind in (fullest, for_visitors.get(passage.pk, fullest)):
            wanted[clip_of(passage, kind)] = passage
    for file in Attachment.objects.order_by("size"):
        if copy := Copy.of(file):
            wanted[copy] = file
    return wanted


def missing_copies() -> list[Copy]:
    """The missing copies whose original is stored, with quick ones first and failed ones last."""
    missing = [copy for copy in wanted_copies() if not copy.checksum and has_original(copy)]
    return sorted(missing, key=lambda copy: (bool(copy.failure), not copy.is_small))


def make_quick_copies(report: Callable[[str], object]) -> None:
    """Make only the quick copies, so that `setup` and `restore` do not take hours."""
    deadline = time.monotonic() + SECONDS_IN_A_COMMAND
    left = 0
    for copy in missing_copies():
        now = make_if_quick(copy) if time.monotonic() < deadline else copy
        left += not now.checksum
    if left:
        report(
            f"Access copies and clips still to be made: {left}. A worker makes them, and `audit` "
            "lists them."
        )


def remove_stale_clips() -> None:
    # Listed first, so that a clip which is cited and made meanwhile is not taken for stale.
    stored = set(storage.names_under(default_storage, storage.CLIPS))
    for name in stored - {name for clip in cited_clips() for name in clip.names}:
        default_storage.delete(name)


class Backlog:
    """The missing copies. One process on a machine works through them at a time."""

    def __init__(self) -> None:
        #: For each copy that has failed in this process: when to try again, and the last wait.
        self._retries: dict[Copy, tuple[float, float]] = {}

    def clear_in_background(self) -> None:
        threading.Thread(target=self._watch, daemon=True).start()

    def clear(self) -> bool:
        """Make the missing copies. Returns False if another process is doing so."""
        with try_lock("copies") as is_ours:
            while is_ours and self._make_some():
                pass
        return is_ours

    def _make_some(self) -> bool:
        """Make copies up to the first slow one, so that newer files can go before the next."""
        remove_stale_clips()
        now = time.monotonic()
        due = [copy for copy in missing_copies() if self._retries.get(copy, (now, 0))[0] <= now]
        for copy in due:
            if not copy.afresh().checksum:
                make(copy)
            if not copy.afresh().checksum:
                wait = 2 * self._retries.get(copy, (0, 0))[1] or SECONDS_BEFORE_RETRY
                self._retries[copy] = time.monotonic() + wait, wait
            if time.monotonic() > now + SECONDS_IN_A_COMMAND:
                break
        return bool(due)

    def _watch(self) -> None:
        seen, sweep_due = None, 0.0
        while True:
            try:
                latest = Revision.objects.aggregate(id=Max("pk"))["id"]
                if (latest != seen or time.monotonic() >= sweep_due) and self.clear():
                    seen, sweep_due = latest, time.monotonic() + SECONDS_BETWEEN_SWEEPS
            except Exception as error:
                # The thread must outlive a lost database or a full disk.
                logger.warning("Access copies are held up: %s", type(error).__name__)
                connection.close()
                time.sleep(10 * SECONDS_BETWEEN_POLLS)
            time.sleep(SECONDS_BETWEEN_POLLS)
