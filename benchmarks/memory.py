"""The memory of a running `serve`, as Linux reports it."""

import re
from pathlib import Path


def web_processes(server: int) -> list[int]:
    """Those of its children that multiprocessing spawned, and so not its workers."""
    children = Path(f"/proc/{server}/task/{server}/children").read_text().split()
    return [int(pid) for pid in children if "spawn_main" in _about(pid, "cmdline")]


def peak_megabytes(server: int) -> float:
    """The peak resident memory of its largest web process."""
    statuses = "".join(_about(pid, "status") for pid in web_processes(server))
    return max(map(int, re.findall(r"VmHWM:\s*(\d+) kB", statuses))) * 1024 / 1e6


def _about(pid: int | str, name: str) -> str:
    return Path(f"/proc/{pid}/{name}").read_text()
