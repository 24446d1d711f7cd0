"""An experiment's page or its spreadsheet, whether it is stored or was run just now."""

from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.engine.core.card_words import USUAL_FACES, faces_of
from games.engine.formats.upgrade import converted
from games.engine.registry import engine_named
from games.lab.findings.choices import Ranking
from games.lab.findings.comparison import Compared, Measure, seat_name
from games.lab.findings.departures import departures_in
from games.lab.findings.repeating import command_for
from games.lab.findings.report import found_by, spreadsheet, summary
from games.lab.jobs.queue import may_cancel
from games.lab.trials.sides import answers_in
from games.lab.views.charts import SHARES, Axis
from games.lab.views.sheets import result_sheets
from games.models import Claim, Experiment, Variant
from games.rules.rule_words import RuleWords
from games.rules.rulebook import Ground, Rulebook, value_played
from games.rules.wording import token_of
from sources.bibliography.spreadsheet import csv_lines
from sources.reading.query_parameters import get_query_choice
from sources.reading.spreadsheets.workbook import FORMAT, workbook_response


def render_experiment(
    request: HttpRequest, experiment: Experiment, **extra_context: object
) -> HttpResponse:
    ending = get_query_choice(request, "format", ("csv", FORMAT))
    if ending and not experiment.is_finished:
        raise BadRequest("This experiment has not finished, so it has no figures.")
    if ending == "csv":
        filename = f"{experiment.kind}-{experiment.key}.csv"
        headers = {"Content-Disposition": f'attachment; filename="{filename}"'}
        content = csv_lines(spreadsheet(experiment))
        return HttpResponse(content, "text/csv; charset=utf-8", headers=headers)
    context = {
        "experiment": experiment,
        "about": summary(experiment),
        "command": command_for(experiment),
        "may_cancel": may_cancel(experiment, request.user),
    }
    if not experiment.is_finished:
        return render(request, "lab/unfinished.html", context | extra_context)
    found = found_by(experiment)
    rules = found.ranked if isinstance(found, Ranking) else found.rules
    words = RuleWords((rule.parameter for rule in rules), _faces(experiment))
    if ending:
        return workbook_response(request, result_sheets(experiment, found, words))
    context |= {
        "found": found,
        "words": words,
        "shares": SHARES,
        "departures_by_variant": departures_in(experiment),
    }
    if not isinstance(found, Ranking):
        context |= _tables(experiment, found)
    return render(request, f"lab/{experiment.kind}.html", context | extra_context)


def _faces(experiment: Experiment) -> str:
    """The pattern of the pack that it played with, or the usual one if its sides differ."""
    patterns = {faces_of(answers_in(side)) for side in experiment.plan["sides"]}
    return patterns.pop() if len(patterns) == 1 else USUAL_FACES


def _tables(experiment: Experiment, found: Compared) -> dict[str, object]:
    advantages, tops = found.starting("advantage"), found.starting("on-top")
    seats = [seat_name(seat, experiment.plan["unit"]) for seat in range(len(advantages))]
    general = [each for each in found.measures if each not in [*advantages, *tops]]
    return {
        "general": [(each.label, each, _difference_axis([each])) for each in general],
        "advantages": [
            (s, m, _difference_axis(advantages)) for s, m in zip(seats, advantages, strict=True)
        ],
        "tops": [(s, m, _difference_axis(tops)) for s, m in zip(seats, tops, strict=True)],
        "seat_axis": Axis.around(side for m in advantages for side in (m.first, m.second)),
        "differing": sum(each.difference.excludes_zero for each in found.measures),
        "rules": _with_their_claims(experiment, found),
    }


def _difference_axis(measures: list[Measure]) -> Axis:
    return Axis.around((each.difference for each in measures), balanced=True)


def _with_their_claims(experiment: Experiment, found: Compared) -> list[tuple[object, ...]]:
    """Pair each rule that differs with what gives its value in each side's variant."""
    variants, sides = (experiment.variant, experiment.against), experiment.plan["sides"]
    values = [
        [converted(rule.parameter, value) for value in (rule.first, rule.second)]
        for rule in found.rules
    ]
    names = {rule.partition("/")[0] for pair in values for rule, _ in pair}
    first, second = (_grounds(*side, names) for side in zip(variants, sides, strict=True))
    return [
        (rule, first.get(token_of(one)), second.get(token_of(other)))
        for rule, (one, other) in zip(found.rules, values, strict=True)
    ]


def _grounds(variant: Variant, side: dict[str, Any], names: set[str]) -> dict[str, Ground]:
    """By the token of a rule and a value. An adopted claim comes before any other."""
    engine = engine_named(side["engine"])
    claims = Claim.objects.linked().filter(variant=variant, parameter__slug__in=names)
    conventional = Rulebook(variant, ()).convention_answers.values()
    grounds: list[Ground] = [*conventional, *claims.reverse()]
    return {
        token_of([each.rule, value]): each
        for each in grounds
        if (value := value_played(engine, each)) is not None
    }
