from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from archive.operations.dumps.errors import DumpError
from archive.operations.dumps.restoring import restore
from sources.fieldwork.consent.ledger import FILE_NAME, own_path
from sources.fieldwork.erasure.cleanup import unfinished_erasures
from sources.fieldwork.files.copies.backlog import make_quick_copies
from sources.models import Informant


class Command(BaseCommand):
    help = "Fill a new or empty archive from a dump: with all of it, or with nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--ledger",
            type=Path,
            action="append",
            default=[],
            metavar="FILE",
            help="a ledger of withdrawals and erasures to apply, besides the data folder's own",
        )

    def handle(self, *args: Any, file: Path, ledger: list[Path], **options: Any) -> None:
        try:
            restored = restore(file, ledger)
        except DumpError as error:
            raise CommandError(f"{error} Nothing was restored.") from None
        except KeyboardInterrupt:
            raise CommandError("Interrupted.") from None
        self.stdout.write(f"Restored {restored.contents} from {file}.")
        if restored.had_ledger:
            self.stdout.write(str(restored.replayed))
        elif Informant.objects.exclude(consents=None).exists():
            self.stdout.write(
                "There is no ledger here, so nothing withdrawn or erased since the dump is known. "
                f"Before you serve it, copy {FILE_NAME} from the old data folder, if it has one, "
                f"to {own_path()}."
            )
        for message in unfinished_erasures().values_list("unfinished", flat=True).distinct():
            self.stdout.write(f"An erasure is not finished. {message}")
        make_quick_copies(self.stdout.write)
