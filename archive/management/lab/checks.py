"""`lab checks`: the checks on the sources."""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from textwrap import fill
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from archive.management.lab import running
from games.lab.checks.registry import CHECKS
from games.lab.checks.report import Report, reports
from games.rules.wording import token_of

HELP = "Answer some questions about the sources by running today's claims."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", choices=[check.name for check in CHECKS])


def run(command: BaseCommand, options: dict[str, Any]) -> None:
    if not (found := reports(options["name"] or "")):
        raise CommandError("This archive has no public variant to run that on.")
    if options["json"]:
        command.stdout.write(json.dumps([each.as_json() for each in found], ensure_ascii=False))
    else:
        command.stdout.write("\n\n\n".join("\n\n".join(_paragraphs(each)) for each in found))


def _paragraphs(report: Report) -> Iterator[str]:
    yield f"{report.check.question} ({report.check.name}; model-labelled)"
    if (found := report.finding) is None:
        yield fill(f"It cannot be checked now. {report.refusal}", 100)
        return
    yield from (fill(text, 100) for text in (found.answer, *found.reasoning))
    rows = [found.headings]
    for row in found.rows:
        words = [f"{c.parameter.slug} {token_of(c.value)} ({c.basis})" for c in row.reading]
        rows.append(("; ".join(words), *row.cells) if words else row.cells)
    yield "\n".join(running.columns(rows))
