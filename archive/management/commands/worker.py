from argparse import SUPPRESS, ArgumentParser
from typing import Any

from archive.management.base import ArchiveCommand
from archive.operations.worker import Worker
from archive.processes import run_under_server
from sources.fieldwork.files.copies.backlog import Backlog


class Command(ArchiveCommand):
    help = "Play the lab's jobs, and make files' access copies. Any number of workers share them."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--until-idle", action="store_true", help="stop when nothing waits")
        parser.add_argument("--with-server", action="store_true", help=SUPPRESS)

    def handle(self, *args: Any, until_idle: bool, with_server: bool, **options: Any) -> None:
        if with_server:
            run_under_server()
        else:
            self.stdout.write("The worker is ready.")
            self.stdout.flush()
        if until_idle:
            Backlog().clear()
        else:
            Backlog().clear_in_background()
        worker = Worker()
        worker.configure_signals()
        worker.work(until_idle)
