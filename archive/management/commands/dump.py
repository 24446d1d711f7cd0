from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from archive.operations.dumps.dumping import dump
from archive.operations.dumps.errors import DumpError


class Command(BaseCommand):
    help = "Write the whole archive, with its private parts, history and files, to one zip file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--force", action="store_true", help="replace a file of that name")

    def handle(self, *args: Any, file: Path, force: bool, **options: Any) -> None:
        try:
            contents = dump(file, replace=force)
        except DumpError as error:
            raise CommandError(f"{error} Nothing was written.") from None
        except KeyboardInterrupt:
            raise CommandError("Interrupted.") from None
        self.stdout.write(
            f"Wrote {contents} to {file}. It holds all that is private: keep it safe."
        )
