"""How the time to import references grows with their number, as ratios within one run.

Each file goes through `import_sources` into an empty archive of its own, in a temporary folder.
"""

import os
import random
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from sources.formats.downloads import DOWNLOADS


def references(count: int) -> list[dict[str, Any]]:
    """Made-up articles. One in two brings a new person, and every tenth has the same label."""
    chance = random.Random(count)

    def article(number: int) -> dict[str, Any]:
        common = number % 10 == 0
        writers = [number // 2, chance.randrange(number // 2 + 1)]
        authors = [{"family": f"Writer{each}", "given": "Ana"} for each in writers]
        day = [] if number % 4 else [chance.randint(1, 12), chance.randint(1, 28)]
        return {
            "id": f"Key{number}",
            "type": "article-journal",
            "title": f"Chĕki & other games: note {number}",
            "author": [{"literal": "A Society"}] if common else authors,
            "container-title": "Journal of Examples",
            "page": f"{number}-{number + 9}",
            "DOI": f"10.5555/{number}",
            "issued": {"date-parts": [[1900 if common else chance.randint(1900, 2020), *day]]},
        }

    return [article(number) for number in range(count)]


def run(folder: Path, *command: object) -> tuple[float, float]:
    """The seconds that the command took: on the processor, and by the clock."""
    env = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
    before, began = os.times(), perf_counter()
    subprocess.run(
        [sys.executable, "manage.py", *map(str, command)],
        env=env | {"VAZA_DATA_DIR": str(folder)},
        check=True,
        capture_output=True,
    )
    return sum(os.times()[2:4]) - sum(before[2:4]), perf_counter() - began


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--format", choices=DOWNLOADS, default="ris")
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 3000, 10_000])
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        run(empty := Path(scratch, "empty"), "setup", "--empty")
        print("references  processor s  clock s  ms each  ratio  repeat, processor s")
        first = 0.0
        for size in options.sizes:
            folder = copytree(empty, Path(scratch, str(size)))
            file = folder / "references"
            file.write_text(DOWNLOADS[options.format].write(references(size)), "utf-8", newline="")
            spent, clock = run(folder, "import_sources", file)
            again, _ = run(folder, "import_sources", file)
            each = 1000 * spent / size
            first = first or each
            print(f"{size:10,}{spent:13.1f}{clock:9.1f}{each:9.1f}{each / first:7.2f}{again:21.1f}")


if __name__ == "__main__":
    main()
