"""Writing the dataset for a request. A large one would swell and stall the web process."""

import subprocess
from pathlib import Path

from django.conf import settings

from archive.database.outages import DiskFullError
from archive.processes import started
from archive.publishing.cldf.dataset import write_current
from games.models import Claim
from sources.records.locks import locked

#: With more claims than this, it is written by a process of its own, and one at a time.
MOST_CLAIMS_HERE = 10_000
#: The exit status of `export` when there is no room for the dataset.
DISK_FULL_STATUS = 3


class BusyError(Exception):
    """Another reader's is being written."""


def write_for_a_reader(folder: Path) -> None:
    if Claim.objects.count() <= MOST_CLAIMS_HERE:
        write_current(folder)
        return
    with locked(settings.DATA_DIR / "export.lock", wait=False) as has_lock:
        if not has_lock:
            raise BusyError
        with started("export", "cldf", str(folder), stdout=subprocess.DEVNULL) as export:
            if export.wait() == DISK_FULL_STATUS:
                raise DiskFullError
            if export.returncode:
                raise ChildProcessError(f"The export ended with status {export.returncode}.")
