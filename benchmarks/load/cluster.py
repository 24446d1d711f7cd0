"""A private PostgreSQL cluster on a Unix socket, which can be stopped and restarted."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def programs() -> Path | None:
    """Find the folder of the server's programs, which Debian keeps off the PATH."""
    on_debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    found = max(on_debian, key=lambda path: float(path.parts[-3]), default=shutil.which("initdb"))
    return Path(found).resolve().parent if found else None


class Cluster:
    def __init__(self, folder: Path, programs: Path) -> None:
        self.folder, self.programs = folder, programs
        self.url = f"postgresql:///postgres?host={folder}&user=vaza"
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.getuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "-U", "vaza", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")

    def start(self) -> None:
        options = f"-c listen_addresses= -c unix_socket_directories={self.folder}"
        self._run("pg_ctl", "start", "-l", "log", "-o", options)

    def stop(self) -> None:
        if (self.folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-m", "fast")

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self.programs / program), "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self._user, stdout=subprocess.DEVNULL, check=True
        )


@contextmanager
def private_cluster() -> Iterator[Cluster]:
    if not (found := programs()):
        raise FileNotFoundError("PostgreSQL's server is not installed: initdb was not found.")
    with tempfile.TemporaryDirectory(prefix="vaza-cluster-") as folder:
        cluster = Cluster(Path(folder), found)
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()
