from argparse import ArgumentParser
from types import ModuleType
from typing import Any

from django.core.exceptions import BadRequest
from django.core.management.base import CommandError

from archive.management.base import ArchiveCommand
from archive.management.lab import checks, choices, compare, odds
from games.engine.core.errors import EngineError

SUBCOMMANDS: dict[str, ModuleType] = {
    "odds": odds,
    "checks": checks,
    "compare": compare,
    "choices": choices,
}


class Command(ArchiveCommand):
    help = "Count odds, check the sources, and measure what a disagreement does to a game."

    def add_arguments(self, parser: ArgumentParser) -> None:
        subparsers = parser.add_subparsers(dest="part", required=True)
        for name, module in SUBCOMMANDS.items():
            subparser = subparsers.add_parser(name, help=module.HELP, description=module.HELP)
            subparser.add_argument(
                "--json", action="store_true", help="print what the API would give"
            )
            module.add_arguments(subparser)

    def handle(self, *args: Any, part: str, **options: Any) -> None:
        try:
            SUBCOMMANDS[part].run(self, options)
        except (BadRequest, EngineError) as error:
            raise CommandError(error) from None
