from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from archive.database.outages import is_disk_full
from archive.management.base import ArchiveCommand
from archive.publishing.cldf.download import DISK_FULL_STATUS
from archive.publishing.cldf.folder import OccupiedError, export_to
from games.engine.core.notation import counted


class Command(ArchiveCommand):
    help = "Write the public archive to a folder as a CLDF dataset."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("format", choices=["cldf"])
        parser.add_argument(
            "folder", type=Path, metavar="DIR", help="new, empty, or holding an earlier export"
        )

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        try:
            written = export_to(Path(folder))
        except OccupiedError as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(
                f"{folder} cannot be written: {error.strerror}.",
                returncode=DISK_FULL_STATUS if is_disk_full(error) else 1,
            ) from None
        claims = counted(written.rows["values.csv"], "claim")
        self.stdout.write(f"Wrote {claims} to {folder}. Cite it as: {written.edition.citation}")
