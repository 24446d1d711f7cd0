import contextlib
import time
from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from archive.accounts import links
from archive.database.locks import setup_lock
from archive.models import Installation
from archive.operations import installation
from archive.operations.server.port import reserved
from archive.operations.server.supervisor import MAX_PROCESSES, default_processes, serve
from archive.operations.server.web_process import load_application
from archive.processes import start_supervised_worker

#: Each with the address by which this machine reaches it.
WILDCARD_HOSTS = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}
MAX_WORKERS = 64
DAY = 24 * 60 * 60


class Command(BaseCommand):
    help = "Set the archive up where needed, and serve it with a worker beside it."
    # The checks would load every view into a process that serves none, and delay the start.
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
        if not 0 <= workers <= MAX_WORKERS:
            raise CommandError(f"The workers must number 0 to {MAX_WORKERS}, not {workers}.")
        settings.DEBUG = False
        with setup_lock():
            installation.migrate(self.stdout.write)
            if installation.corpus_is_due():
                self.stdout.write("Loading the corpus…")
                self.stdout.flush()
                self._load_corpus()
        invitation = links.first_editor_path()
        # An open SQLite connection keeps the `-shm` file, which a full disk has no room to make.
        if connection.vendor != "sqlite":
            connection.close()
        name = f"[{host}]" if ":" in host else host

        def on_ready() -> None:
            if host in WILDCARD_HOSTS and not settings.PUBLIC_URL:
                self.stdout.write("List the names by which others reach it in VAZA_ALLOWED_HOSTS.")
            if invitation:
                site = links.site_url(f"http://{WILDCARD_HOSTS.get(host, name)}:{port}")
                self.stdout.write("There is no editor yet. To become the first, open this link:")
                self.stdout.write(site + invitation)
            self.stdout.write(f"Vaza is at http://{name}:{port}/ (Ctrl-C stops it).")
            self.stdout.flush()
            for _ in range(workers):
                start_supervised_worker()

        load = partial(load_application, name, self._temporary_folder())
        with contextlib.ExitStack() as stack:
            try:
                address = stack.enter_context(reserved(host, port))
            except (OSError, ValueError) as error:
                cause = getattr(error, "strerror", None) or error
                raise CommandError(f"Cannot listen on {name}:{port}: {cause}") from None
            serve(load, address, port, processes, on_ready)

    def _temporary_folder(self) -> str:
        """A folder for uploads. The system's own may be small, shared, or held in memory."""
        incoming = settings.DATA_DIR / "incoming"
        incoming.mkdir(exist_ok=True)
        # Delete what a killed server left half received. A newer file may be another process's.
        for path in incoming.iterdir():
            with contextlib.suppress(OSError):
                if path.stat().st_mtime < time.time() - DAY:
                    path.unlink()
        return str(incoming)

    def _load_corpus(self) -> None:
        try:
            call_command("setup", stdout=self.stdout)
        except CommandError as error:
            if not Installation.objects.exists():
                raise
            self.stderr.write(f"{error}\nThe archive is served as it was.")
