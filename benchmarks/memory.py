"""The memory of a running `serve`, as Linux reports it."""

import re
from pathlib import Path


def web_processes(server: int) -> list[int]:
    """Return the ids of the children that multiprocessing spawned, which excludes workers."""
    children = Path(f"/proc/{server}/task/{server}/children").read_text().split()
    return [int(pid) for pid in children if "spawn_main" in _read_proc(pid, "cmdline")]


def peak_megabytes(server: int) -> float:
    """Return the peak resident memory of the server's largest web process."""
    statuses = "".join(_read_proc(pid, "status") for pid in web_processes(server))
    return max(map(int, re.findall(r"VmHWM:\s*(\d+) kB", statuses))) * 1024 / 1e6


def _read_proc(pid: int | str, name: str) -> str:
    return Path(f"/proc/{pid}/{name}").read_text()
