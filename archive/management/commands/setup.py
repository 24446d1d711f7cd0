from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from archive.database.locks import setup_lock
from archive.operations import installation
from archive.operations.corpus.yaml_file import CorpusError
from sources.fieldwork.files.copies.backlog import make_quick_copies


class Command(BaseCommand):
    help = "Migrate the database and load the shipped corpus. Safe to repeat."

    def add_arguments(self, parser: ArgumentParser) -> None:
        group = parser.add_mutually_exclusive_group()
        group.add_argument("--empty", action="store_true", help="load no corpus")
        group.add_argument(
            "--questions", action="store_true", help="load only the questions that rules answer"
        )

    @setup_lock()
    def handle(self, *args: Any, empty: bool, questions: bool, **options: Any) -> None:
        installation.migrate(self.stdout.write)
        make_quick_copies(self.stdout.write)
        if empty:
            installation.leave_empty()
            self.stdout.write("The database is ready. No corpus was loaded.")
            return
        load = (
            installation.load_shipped_questions if questions else installation.load_shipped_corpus
        )
        try:
            report = load()
        except CorpusError as error:
            raise CommandError(
                f"The corpus was not loaded, and nothing changed.\n{error}"
            ) from None
        for line in report.kept:
            self.stdout.write(line)
        loaded = "The questions are loaded" if questions else "The corpus is loaded"
        self.stdout.write(
            f"{loaded}: {report.added} records added, {report.updated} updated, "
            f"{report.withdrawn} withdrawn, {len(report.kept)} left as curators have them."
        )
