from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from archive.dumps.errors import DumpError
from archive.dumps.restoring import restore
from sources.files.copies.backlog import make_quick_copies


class Command(BaseCommand):
    help = "Fill a new or empty archive from a dump: with all of it, or with nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            contents = restore(file)
        except DumpError as error:
            raise CommandError(f"{error} Nothing was restored.") from None
        except KeyboardInterrupt:
            raise CommandError("Interrupted.") from None
        self.stdout.write(f"Restored {contents} from {file}.")
        make_quick_copies(self.stdout.write)
