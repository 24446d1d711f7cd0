from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from archive import installation
from archive.corpus.yaml_file import CorpusError


class Command(BaseCommand):
    help = "Migrate the database and load the shipped corpus. Safe to repeat."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--empty", action="store_true", help="load no corpus")

    def handle(self, *args: Any, empty: bool, **options: Any) -> None:
        installation.migrate(self.stdout.write)
        if empty:
            installation.leave_empty()
            self.stdout.write("The database is ready. No corpus was loaded.")
            return
        try:
            report = installation.load_shipped_corpus()
        except CorpusError as error:
            raise CommandError(
                f"The corpus was not loaded, and nothing changed.\n{error}"
            ) from None
        for line in report.kept:
            self.stdout.write(line)
        self.stdout.write(
            f"The corpus is loaded: {report.added} records added, {report.updated} updated, "
            f"{report.withdrawn} withdrawn, {len(report.kept)} left as curators have them."
        )
