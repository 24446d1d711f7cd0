from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand

from archive.management.lab import running
from games.lab.figures import in_brackets
from games.lab.findings.comparison import Compared
from games.lab.forms import ComparisonForm
from games.lab.trials.comparison import UNITS
from games.rules.rule_words import RuleWords

HELP = "Play two variants, or two readings of one, on the same deals."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("variant")
    parser.add_argument("against", nargs="?", help="the second side; by default the same variant")
    parser.add_argument("--reading", metavar="CLAIM", help="a claim that the second side plays")
    parser.add_argument("--against-rules", metavar="JSON", help="values for the second side")
    parser.add_argument("--unit", choices=UNITS, help="what a trial is")
    parser.add_argument("--independent", action="store_true", help="deal each side its own cards")
    running.add_arguments(parser)


def run(command: BaseCommand, options: dict[str, Any]) -> None:
    running.run(command, ComparisonForm, options, _format_result)


def _format_result(result: Compared) -> Iterator[str]:
    words = RuleWords(rule.parameter for rule in result.rules)
    for rule in result.rules:
        first, second = (words.token(rule.parameter, each) for each in (rule.first, rule.second))
        in_play = f"; in play in {in_brackets(rule.in_play, True)}" if rule.in_play else ""
        yield f"{rule.parameter}: {first} against {second}{in_play}"
    yield from (f"{each.label}: {in_brackets(each.share, True)}" for each in result.changes)
    yield from [*result.notes, ""]
    rows = [
        (
            each.label,
            in_brackets(each.first, each.is_share),
            in_brackets(each.second, each.is_share),
            in_brackets(each.difference, each.is_share, signed=True),
            each.finding,
        )
        for each in result.measures
    ]
    yield from running.columns([("", "First", "Second", "Second less first", ""), *rows])
