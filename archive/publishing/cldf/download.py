"""Writing the dataset for a download. A large one would bloat and stall the web process."""

import subprocess
from pathlib import Path

from django.conf import settings

from archive.database.outages import DiskFullError
from archive.processes import start_command
from archive.publishing.cldf.dataset import write_current
from games.models import Claim
from sources.records.locks import locked

#: With more claims than this, datasets are written in a subprocess, one at a time.
MAX_CLAIMS_IN_PROCESS = 10_000
#: The exit status of `export` when there is no room for the dataset.
DISK_FULL_STATUS = 3


class BusyError(Exception):
    """A dataset is already being written for another request."""


def write_for_download(folder: Path) -> None:
    if Claim.objects.count() <= MAX_CLAIMS_IN_PROCESS:
        write_current(folder)
        return
    with locked(settings.DATA_DIR / "export.lock", wait=False) as has_lock:
        if not has_lock:
            raise BusyError
        with start_command("export", "cldf", str(folder), stdout=subprocess.DEVNULL) as export:
            if export.wait() == DISK_FULL_STATUS:
                raise DiskFullError
            if export.returncode:
                raise ChildProcessError(f"The export ended with status {export.returncode}.")
