"""What `lab compare` and `lab choices` share: their options, and playing with a progress bar."""

import json
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, Never

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.lab.experiments import Design
from games.lab.findings.departures import departures_in
from games.lab.findings.report import CAVEAT, found_by, report, spreadsheet, summary
from games.lab.forms import BOTS, JOB, ExperimentForm
from games.lab.jobs import queue
from games.lab.jobs.chunks import play_chunk, unleased
from games.lab.trials.sums import Sums, add
from games.lab.trials.version import engine_version
from games.models import Experiment
from sources.bibliography.spreadsheet import write_csv
from sources.records.documents import error_messages

POLL_SECONDS = 0.2


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="JSON", help="values in place of the adopted claims'")
    parser.add_argument("--count", metavar="N", help="how many trials")
    parser.add_argument("--players", metavar="N")
    parser.add_argument("--seed", metavar="N")
    parser.add_argument("--bots", choices=BOTS)
    parser.add_argument("--simulations", metavar="N", help="for each move of a search bot")
    parser.add_argument("--engine-version", metavar="VERSION", help="refuse to run on any other")
    parser.add_argument("--keep", action="store_true", help="store it, and share it with workers")
    parser.add_argument("--csv", action="store_true", help="print the figures as CSV")


def run(
    command: BaseCommand,
    form_class: type[ExperimentForm],
    options: dict[str, Any],
    format_result: Callable[[Any], Iterable[str]],
) -> None:
    if options["engine_version"] not in (None, engine_version()):
        raise CommandError(
            f"This is engine version {engine_version()}, not {options['engine_version']}, so the "
            "figures may differ. Leave out --engine-version to run it all the same."
        )
    try:
        data = {name: options[name] for name in form_class.base_fields}
        design = form_class.design(data, replace(JOB, label="An experiment"))
        with tqdm(
            total=design.plan.terms.count, unit="trial", file=sys.stderr, disable=None
        ) as bar:
            experiment = (_run_as_job if options["keep"] else _run_in_process)(design, bar)
    except ValidationError as error:
        raise CommandError(" ".join(error_messages(error))) from None
    except KeyboardInterrupt:
        left = " The job is left to the workers." if options["keep"] else ""
        raise CommandError(f"Stopped.{left}") from None
    if options["json"]:
        command.stdout.write(json.dumps(report(experiment), ensure_ascii=False, indent=2))
    elif options["csv"]:
        command.stdout.write(write_csv(spreadsheet(experiment)), ending="")
    else:
        lines = [*_heading(experiment), "", *format_result(found_by(experiment))]
        command.stdout.write("\n".join(lines))


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Lay out rows of text as a table with aligned columns."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _run_in_process(design: Design, bar: "tqdm[Never]") -> Experiment:
    sums: Sums = {}
    for number in range(design.plan.terms.count):
        add(sums, design.plan.play(range(number, number + 1)))
        bar.update()
    return design.with_sums(sums)


def _run_as_job(design: Design, bar: "tqdm[Never]") -> Experiment:
    """Start a job and play its chunks here too, so that it finishes with no worker."""
    experiment = queue.start(design, None)
    while experiment.is_running:
        if (chunk := experiment.chunks.filter(unleased()).last()) is None:
            time.sleep(POLL_SECONDS)
        else:
            play_chunk.call(chunk.pk)
        experiment.refresh_from_db()
        bar.update(experiment.done - bar.n)
    if not experiment.is_finished:
        raise CommandError(experiment.fault or "The job was cancelled.")
    bar.update(experiment.done - bar.n)
    return experiment


def _heading(experiment: Experiment) -> Iterable[str]:
    about = summary(experiment)
    yield f"{experiment}{' (reconstruction)' if about['reconstructions'] else ''}"
    search = f" with {about['simulations']:,} simulations" if about["simulations"] else ""
    yield (
        f"{about['count']:,} {about['unit']}, {about['players']} players, {about['bots']} bots"
        f"{search}, seed {about['seed']}, engine version {about['engine_version']}."
    )
    yield CAVEAT
    for variant, claims in departures_in(experiment).items():
        for claim in claims:
            own = claim.stands_in_for.statement if claim.stands_in_for else "(no longer public)"
            yield f"{variant} plays a stand-in: {claim.statement} The source has: {own}"
    if experiment.pk:
        yield f"It is kept at {experiment.get_absolute_url()}"
