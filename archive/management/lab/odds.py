"""`lab odds`: a variant's exact odds."""

import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.lab.odds.chances import Chance
from games.lab.odds.report import odds_of
from games.models import Variant
from games.rules.rulebook import Rulebook
from sources.api.base.parameters import quote
from sources.records.slugs import current_slugs

HELP = "Count every hand that can be dealt, by its value."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("variant", help="the variant's slug")
    parser.add_argument("--rules", metavar="JSON", help="values that override the adopted claims")


def run(command: BaseCommand, options: dict[str, Any]) -> None:
    slugs = current_slugs(Variant, [options["variant"]]).values()
    variant = Variant.objects.public().filter(slug__in=slugs).first()
    if variant is None:
        raise CommandError(f"There is no variant {quote(options['variant'])}.")
    report = odds_of(Rulebook.of(variant), options["rules"])
    if options["json"]:
        command.stdout.write(json.dumps(report, ensure_ascii=False))
        return
    command.stdout.write(f"{variant} ({variant.caution})" if variant.caution else str(variant))
    for table in report["tables"]:
        command.stdout.write(f"\n{table['measure']}, over {table['total']:,} hands")
        for row in table["rows"]:
            command.stdout.write(
                _format_line(row["value"], row["label"], row["count"], table["total"])
            )
            for kind in row["kinds"]:
                command.stdout.write(
                    _format_line("", f"  {kind['label']}", kind["count"], table["total"])
                )


def _format_line(value: object, label: str, count: int, total: int) -> str:
    chance = Chance(count, total)
    return f"{value:>4} {chance.hands:>12} {chance.words:>16}  {label}"
