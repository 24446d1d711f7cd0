from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand

from archive.management.lab import running
from games.lab.figures import in_brackets
from games.lab.findings.choices import Ranking
from games.lab.forms import ChoicesForm
from games.rules.rule_words import RuleWords

HELP = "Rank a variant's doubtful claims by the share of deals that an alternative changes."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("variant")
    parser.add_argument(
        "--alternatives", metavar="JSON", help="[parameter, value] pairs in place of the claims'"
    )
    running.add_arguments(parser)


def run(command: BaseCommand, options: dict[str, Any]) -> None:
    running.run(command, ChoicesForm, options, _format_result)


def _format_result(ranking: Ranking) -> Iterator[str]:
    token = RuleWords(rule.parameter for rule in ranking.ranked).token
    rows = [
        (
            rule.parameter,
            rule.doubt.why if rule.doubt else "",
            in_brackets(tried.deal_scores, True),
            in_brackets(tried.match_winner, True),
            f"{token(rule.parameter, tried.value)} in place of {token(rule.parameter, rule.value)}",
        )
        for rule in ranking.ranked
        for tried in rule.tried
    ]
    headings = ("Rule", "", "Deals with other scores", "Matches with another winner", "Alternative")
    yield from running.columns([headings, *rows])
    yield from ["", "Not measured:"] if ranking.unmeasured else []
    for doubt, reason in ranking.unmeasured:
        yield f"{doubt.name} ({doubt.why}): {reason}"
