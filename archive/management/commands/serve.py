import contextlib
import tempfile
import time
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.core.wsgi import get_wsgi_application
from django.db import connection

from archive.database.locks import turn_to_set_up
from archive.models import Installation
from archive.operations import installation
from archive.operations.limits.media_types import check_media_types
from archive.operations.server import memory
from archive.operations.server.http import listen
from archive.processes import keep_a_worker

EVERY_ADDRESS = ("0.0.0.0", "::")
MOST_WORKERS = 64
DAY = 24 * 60 * 60


class Command(BaseCommand):
    help = "Set the archive up where needed, and serve it with a worker beside it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1, help="for the lab's jobs")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if not 1 <= port <= 65535:
            raise CommandError(f"The port must be from 1 to 65535, not {port}.")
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
        self._receive_uploads_in_data_folder()
        memory.settle()
        name = f"[{host}]" if ":" in host else host
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, name]
        try:
            server = listen(check_media_types(get_wsgi_application()), host, port)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise CommandError(f"Cannot listen on {name}:{port}: {cause}") from None
        if host in EVERY_ADDRESS and not settings.PUBLIC_URL:
            self.stdout.write("List the names by which others reach it in VAZA_ALLOWED_HOSTS.")
        self.stdout.write(f"Vaza is at http://{name}:{port}/ (Ctrl-C stops it).")
        self.stdout.flush()
        for _ in range(workers):
            keep_a_worker()
        with contextlib.suppress(KeyboardInterrupt):
            server.run()

    def _receive_uploads_in_data_folder(self) -> None:
        """The system's temporary folder may be small, shared with others, or held in memory."""
        incoming = settings.DATA_DIR / "incoming"
        incoming.mkdir(exist_ok=True)
        # What a killed server left half received. A newer file may be another process's.
        for left in incoming.iterdir():
            with contextlib.suppress(OSError):
                if left.stat().st_mtime < time.time() - DAY:
                    left.unlink()
        tempfile.tempdir = str(incoming)

    def _load_corpus(self) -> None:
        try:
            call_command("setup", stdout=self.stdout)
        except CommandError as error:
            if not Installation.objects.exists():
                raise
            self.stderr.write(f"{error}\nThe archive is served as it was.")
