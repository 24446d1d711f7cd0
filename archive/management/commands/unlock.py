from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from archive.accounts.lockout import unlock
from archive.management.base import ArchiveCommand


class Command(ArchiveCommand):
    help = "Lift the lock-outs of a user, or the lock-outs and rate limits of an address."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("who", metavar="NAME|ADDRESS")

    def handle(self, *args: Any, who: str, **options: Any) -> None:
        if not unlock(who):
            raise CommandError(f"Nothing is counted against {who}.")
        self.stdout.write(f"{who} may try again.")
