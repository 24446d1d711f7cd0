"""The generated archives: SQLite files that are kept between runs, and scratch databases."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg
from platformdirs import user_cache_path
from psycopg.sql import SQL, Identifier

ROOT = Path(__file__).resolve().parents[2]
FILE = "vaza.sqlite3"
#: How many variants each has. The rest is in proportion.
SIZES = {"large": 2_000, "tenth": 200}
#: What decides the contents of a generated archive.
INPUTS = (
    "benchmarks/synthetic/*.py",
    "fixtures/**/*.yaml",
    "*/migrations/*.py",
    "games/research/traits.py",
    "archive/search/index.py",
    "archive/search/documents.py",
    "sources/texts/folding.py",
)


def environment(folder: Path, database: str = "") -> dict[str, str]:
    """None of the user's own settings, which may name a real archive."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("VAZA_")}
    return kept | {
        "DJANGO_SETTINGS_MODULE": "archive.settings",
        "VAZA_DATA_DIR": str(folder),
        "DATABASE_URL": database,
    }


def manage(env: dict[str, str], *arguments: str) -> str:
    """Run a command of Vaza's in that environment, and give what it prints."""
    command = [sys.executable, "manage.py", *arguments]
    return subprocess.check_output(command, cwd=ROOT, env=env, stdin=subprocess.DEVNULL, text=True)


def cached() -> Path:
    """A folder with an archive of each size. Those of other inputs are removed."""
    digest = sha256()
    for path in sorted(path for pattern in INPUTS for path in ROOT.glob(pattern)):
        digest.update(path.read_bytes())
    folder = user_cache_path("vaza", appauthor=False) / "benchmarks" / digest.hexdigest()[:16]
    if not folder.exists():
        shutil.rmtree(folder.parent, ignore_errors=True)
        unfinished = folder.with_suffix(".unfinished")
        generate({size: environment(unfinished / size) for size in SIZES})
        unfinished.rename(folder)
    return folder


def generate(environments: dict[str, dict[str, str]]) -> None:
    print("Generating the archives, which takes a few minutes…", file=sys.stderr)
    command = [sys.executable, "-m", "benchmarks.synthetic", "--variants"]
    runs = [
        subprocess.Popen([*command, str(SIZES[size])], cwd=ROOT, env=env, stdout=sys.stderr)
        for size, env in environments.items()
    ]
    if set(map(subprocess.Popen.wait, runs)) != {0}:
        sys.exit("An archive could not be generated.")


@contextmanager
def scratch_database(server: str) -> Iterator[str]:
    """The URL of a new database on that server, which is dropped afterwards."""
    name, parts = f"vaza_benchmark_{uuid4().hex[:12]}", urlsplit(server)
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(SQL("CREATE DATABASE {}").format(Identifier(name)))
        try:
            yield f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}".removesuffix("?")
        finally:
            connection.execute(SQL("DROP DATABASE {} WITH (FORCE)").format(Identifier(name)))
