"""The time and peak memory of `dump` and `restore`, as the archive grows. It needs Linux.

The shipped corpus is measured first, and then the same with more claims and one large file.
"""

import os
import sqlite3
import subprocess
import sys
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory

from benchmarks.imports import run
from benchmarks.site.archives import environment

MB = 1_000_000


def measure(folder: Path, *command: object) -> str:
    with subprocess.Popen(
        [sys.executable, "manage.py", *map(str, command)],
        env=environment(folder),
        stdout=subprocess.DEVNULL,
    ) as process:
        _, status, used = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command[0]} failed.")
    return f"{used.ru_utime + used.ru_stime:11.1f}  {used.ru_maxrss * 1024 / MB:7.0f}"


def enlarge(folder: Path, claims: int, megabytes: int) -> None:
    """Add rivals of the first claim, each with a revision, and a file of random bytes."""
    unique = {"key": "'copy-' || n", "slug": "'copy-' || n", "adopted": "0"}
    with closing(sqlite3.connect(folder / "vaza.sqlite3")) as database, database:
        for table, condition in (
            ("games_claim", "1"),
            ("sources_revision", "kind = 'games.claim'"),
        ):
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")][1:]
            values = ", ".join(unique.get(column, f'"{column}"') for column in columns)
            database.execute(
                "WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT ?) "
                f"INSERT INTO {table} SELECT NULL, {values} "
                f"FROM copies, (SELECT * FROM {table} WHERE {condition} ORDER BY id LIMIT 1)",
                [claims],
            )
    (folder / "files").mkdir(exist_ok=True)
    with (folder / "files" / "recording").open("wb") as file:
        file.writelines(os.urandom(MB) for _ in range(megabytes))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--claims", type=int, default=100_000)
    parser.add_argument("--megabytes", type=int, default=500)
    options = parser.parse_args()
    with TemporaryDirectory() as name:
        scratch = Path(name)
        run(empty := scratch / "empty", "setup", "--empty")
        run(full := copytree(empty, scratch / "full"), "setup")
        print("archive   command  processor s  peak MB")
        for size in ("shipped", "enlarged"):
            if size == "enlarged":
                enlarge(full, options.claims, options.megabytes)
            file, target = scratch / f"{size}.zip", copytree(empty, scratch / size)
            print(f"{size:8}  dump     {measure(full, 'dump', file)}", flush=True)
            print(f"{size:8}  restore  {measure(target, 'restore', file)}", flush=True)


if __name__ == "__main__":
    main()
