import contextlib
import time
from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from archive.database.locks import turn_to_set_up
from archive.models import Installation
from archive.operations import installation
from archive.operations.server.port import reserved
from archive.operations.server.supervisor import MAX_PROCESSES, default_processes, serve
from archive.operations.server.web_process import load_application
from archive.processes import keep_a_worker

EVERY_ADDRESS = ("0.0.0.0", "::")
MOST_WORKERS = 64
DAY = 24 * 60 * 60


class Command(BaseCommand):
    help = "Set the archive up where needed, and serve it with a worker beside it."
    # They would load every view into a process that serves none, and delay the start.
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--processes", type=int, default=default_processes(), help="for pages")
        parser.add_argument("--workers", type=int, default=1, help="for the lab's jobs")

    def handle(
        self, *args: Any, host: str, port: int, processes: int, workers: int, **options: Any
    ) -> None:
        if not 1 <= port <= 65535:
            raise CommandError(f"The port must be from 1 to 65535, not {port}.")
        if not 1 <= processes <= MAX_PROCESSES:
            raise CommandError(f"The processes must number 1 to {MAX_PROCESSES}, not {processes}.")
        if not 0 <= workers <= MOST_WORKERS:
            raise CommandError(f"The workers must number 0 to {MOST_WORKERS}, not {workers}.")
        settings.DEBUG = False
        with turn_to_set_up():
            installation.migrate(self.stdout.write)
            if installation.corpus_is_due():
                self.stdout.write("Loading the corpus…")
                self.stdout.flush()
                self._load_corpus()
        # SQLite's stays open, and so keeps the `-shm` file, which a full disk has no room to make.
        if connection.vendor != "sqlite":
            connection.close()
        name = f"[{host}]" if ":" in host else host

        def on_ready() -> None:
            if host in EVERY_ADDRESS and not settings.PUBLIC_URL:
                self.stdout.write("List the names by which others reach it in VAZA_ALLOWED_HOSTS.")
            self.stdout.write(f"Vaza is at http://{name}:{port}/ (Ctrl-C stops it).")
            self.stdout.flush()
            for _ in range(workers):
                keep_a_worker()

        load = partial(load_application, name, self._temporary_folder())
        with contextlib.ExitStack() as stack:
            try:
                address = stack.enter_context(reserved(host, port))
            except (OSError, ValueError) as error:
                cause = getattr(error, "strerror", None) or error
                raise CommandError(f"Cannot listen on {name}:{port}: {cause}") from None
            serve(load, address, port, processes, on_ready)

    def _temporary_folder(self) -> str:
        """The system's temporary folder may be small, shared with others, or held in memory."""
        incoming = settings.DATA_DIR / "incoming"
        incoming.mkdir(exist_ok=True)
        # What a killed server left half received. A newer file may be another process's.
        for left in incoming.iterdir():
            with contextlib.suppress(OSError):
                if left.stat().st_mtime < time.time() - DAY:
                    left.unlink()
        return str(incoming)

    def _load_corpus(self) -> None:
        try:
            call_command("setup", stdout=self.stdout)
        except CommandError as error:
            if not Installation.objects.exists():
                raise
            self.stderr.write(f"{error}\nThe archive is served as it was.")
