"""Writing the dataset's files. They depend on the public records, and on no clock or machine."""

import csv
import hashlib
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from django.db.models import Count
from django.template.loader import render_to_string

from archive.database.snapshot import snapshot
from archive.publishing.cldf.catalogue import Catalogue, in_batches
from archive.publishing.cldf.edition import ABOUT, LICENCE, Edition
from archive.publishing.cldf.metadata import BIBLIOGRAPHY, METADATA, TABLES, metadata
from archive.publishing.cldf.table import Table
from games.models import Claim
from sources.bibliography import bibtex
from sources.bibliography.csl import item_of
from sources.fieldwork.files.storage import checksum_of
from sources.models import Source
from sources.reading.views.records import REFERENCE_LINKS
from sources.records.record import Review

#: The files that hold the archive's records. The others describe them.
DATA_FILES = (*(table.file for table in TABLES), BIBLIOGRAPHY)
_UNIX, _READABLE_FILE = 3, 0o100644 << 16


@dataclass(frozen=True)
class WrittenDataset:
    edition: Edition
    #: The number of rows in each file.
    rows: dict[str, int]
    #: How many claims are in each state of review.
    reviews: dict[str, int]


def claims_by_review() -> dict[str, int]:
    found = dict(Claim.objects.public().order_by().values_list("review").annotate(Count("pk")))
    return {state: found.get(state, 0) for state in Review.values}


def write_dataset(folder: Path, edition: Edition, catalogue: Catalogue) -> WrittenDataset:
    """Write every file of the dataset. Call it within a `snapshot`."""
    rows = {table.file: _write_table(folder, table, catalogue) for table in TABLES}
    with (folder / BIBLIOGRAPHY).open("w", encoding="utf-8", newline="") as file:
        file.writelines(_references(catalogue))
    has_testimony = any(catalogue.testimony.values())
    edition = replace(edition, fingerprint=fingerprint(folder), has_testimony=has_testimony)
    written = WrittenDataset(edition, rows, claims_by_review())
    conditions = (each for kind in catalogue.conditions.values() for each in kind.values())
    _describe(
        folder, written, sorted({" ".join(words.split()) for each in conditions for words in each})
    )
    return written


def write_current(folder: Path) -> WrittenDataset:
    with snapshot():
        return write_dataset(folder, Edition(), Catalogue())


def _write_table(folder: Path, table: Table, catalogue: Catalogue) -> int:
    with (folder / table.file).open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(column.name for column in table.columns)
        return sum(1 for _ in map(writer.writerow, table.rows(catalogue)))


def _references(catalogue: Catalogue) -> Iterator[str]:
    ids = catalogue.ids(Source)
    for pks in in_batches(list(ids)):
        sources = Source.objects.linked(*REFERENCE_LINKS).in_bulk(pks)
        yield from (bibtex.write([item_of(sources[pk]) | {"id": ids[pk]}]) + "\n" for pk in pks)


def fingerprint(folder: Path) -> str:
    """The start of what `sha256sum *.csv sources.bib | sha256sum` gives in the C locale."""
    lines = []
    for name in (*sorted(table.file for table in TABLES), BIBLIOGRAPHY):
        with (folder / name).open("rb") as file:
            lines.append(f"{checksum_of(file)}  {name}\n")
    return hashlib.sha256("".join(lines).encode()).hexdigest()[:12]


def _describe(folder: Path, written: WrittenDataset, conditions: list[str]) -> None:
    edition = written.edition
    context = {
        "edition": edition,
        "about": ABOUT,
        "licence": LICENCE,
        "reviews": written.reviews,
        "conditions": conditions,
        "tables": [(table, written.rows[table.file]) for table in TABLES],
    }
    description = json.dumps(metadata(edition, written.rows), ensure_ascii=False, indent=2)
    for name, text in {
        METADATA: description + "\n",
        "README.md": render_to_string("data/readme.md", context),
        "LICENSE": render_to_string("data/licence.txt", context),
        "CITATION.cff": edition.citation_file(),
    }.items():
        (folder / name).write_bytes(text.encode())


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="vaza-cldf-") as folder:
        yield Path(folder)


def zipped(folder: Path) -> IO[bytes]:
    """Zip a folder into a temporary file, which is deleted when it is closed."""
    target = TemporaryFile()  # noqa: SIM115
    with ZipFile(target, "w") as archive:
        for path in sorted(folder.iterdir(), key=lambda path: path.name):
            entry = ZipInfo(path.name)
            entry.create_system, entry.external_attr = _UNIX, _READABLE_FILE
            entry.compress_type, entry.file_size = ZIP_DEFLATED, path.stat().st_size
            with path.open("rb") as file, archive.open(entry, "w") as member:
                shutil.copyfileobj(file, member)
    target.seek(0)
    return target
