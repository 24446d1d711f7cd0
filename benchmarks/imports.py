"""How the time to import grows with the number of records, and how long other writers wait.

Each file goes through its command into an empty SQLite archive of its own, in a temporary folder.
"""

import os
import random
import sqlite3
from argparse import ArgumentParser
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import Any

from benchmarks.site.archives import environment, manage
from sources.bibliography.downloads import DOWNLOADS


def references(count: int) -> list[dict[str, Any]]:
    """Return made-up articles. Half add a new person, and every tenth has the same label."""
    rng = random.Random(count)

    def article(number: int) -> dict[str, Any]:
        common = number % 10 == 0
        writers = [number // 2, rng.randrange(number // 2 + 1)]
        authors = [{"family": f"Writer{each}", "given": "Ana"} for each in writers]
        day = [] if number % 4 else [rng.randint(1, 12), rng.randint(1, 28)]
        return {
            "id": f"Key{number}",
            "type": "article-journal",
            "title": f"Chĕki & other games: note {number}",
            "author": [{"literal": "A Society"}] if common else authors,
            "container-title": "Journal of Examples",
            "page": f"{number}-{number + 9}",
            "DOI": f"10.5555/{number}",
            "issued": {"date-parts": [[1900 if common else rng.randint(1900, 2020), *day]]},
        }

    return [article(number) for number in range(count)]


def run(folder: Path, *command: object) -> tuple[float, float]:
    """Run a management command, and return its processor and wall-clock seconds."""
    before, began = os.times(), perf_counter()
    manage(environment(folder), *map(str, command))
    return sum(os.times()[2:4]) - sum(before[2:4]), perf_counter() - began


def longest_wait(database: Path, during: Future[tuple[float, float]]) -> float:
    """Take the write lock 20 times a second, as an edit would, and return the longest wait."""
    longest = 0.0
    with closing(sqlite3.connect(database, timeout=3600, isolation_level=None)) as writer:
        while not during.done():
            began = perf_counter()
            writer.execute("BEGIN IMMEDIATE")
            longest = max(longest, perf_counter() - began)
            writer.execute("COMMIT")
            sleep(0.05)
    return longest


def word_list(count: int) -> str:
    """Return a CSV whose rows each add a term, a sense and a passage of the first reference."""
    rows = (f"word{number},,Meaning {number},10.5555/0,p. {number}\n" for number in range(count))
    return "headword,language,meaning,source,locator\n" + "".join(rows)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--format", choices=[*DOWNLOADS, "words"], default="ris")
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 3000, 10_000])
    options = parser.parse_args()
    with TemporaryDirectory() as scratch, ThreadPoolExecutor() as background:
        run(empty := Path(scratch, "empty"), "setup", "--empty")
        file = Path(scratch, "file")
        if is_words := options.format == "words":
            file.write_text(DOWNLOADS["ris"].write(references(1)), "utf-8")
            run(empty, "import_sources", file)
        print("records  processor s  clock s  ms each  ratio  longest wait s  repeat, processor s")
        first = 0.0
        for size in options.sizes:
            folder = copytree(empty, Path(scratch, str(size)))
            if is_words:
                command, text = "import_terms", word_list(size)
            else:
                command, text = "import_sources", DOWNLOADS[options.format].write(references(size))
            file.write_text(text, "utf-8", newline="")
            importing = background.submit(run, folder, command, file)
            wait = longest_wait(folder / "vaza.sqlite3", importing)
            spent, clock = importing.result()
            again, _ = run(folder, command, file)
            each = 1000 * spent / size
            first = first or each
            print(
                f"{size:7,}{spent:13.1f}{clock:9.1f}{each:9.1f}{each / first:7.2f}"
                f"{wait:16.2f}{again:21.1f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
