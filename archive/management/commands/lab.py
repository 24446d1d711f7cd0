from argparse import ArgumentParser
from types import ModuleType
from typing import Any

from django.core.exceptions import BadRequest
from django.core.management.base import CommandError

from archive.management.base import ArchiveCommand
from archive.management.lab import checks, choices, compare, odds
from games.engine.errors import EngineError

PARTS: dict[str, ModuleType] = {
    "odds": odds,
    "checks": checks,
    "compare": compare,
    "choices": choices,
}


class Command(ArchiveCommand):
    help = "Count odds, check the sources, and measure what a disagreement does to a game."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parts = parser.add_subparsers(dest="part", required=True)
        for name, part in PARTS.items():
            own = parts.add_parser(name, help=part.HELP, description=part.HELP)
            own.add_argument("--json", action="store_true", help="print what the API would give")
            part.add_arguments(own)

    def handle(self, *args: Any, part: str, **options: Any) -> None:
        try:
            PARTS[part].run(self, options)
        except (BadRequest, EngineError) as error:
            raise CommandError(error) from None
