"""An experiment's page or its spreadsheet, whether it is stored or was run just now."""

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.lab.findings.choices import Ranking
from games.lab.findings.comparison import Compared, Measure, seat_name
from games.lab.findings.repeating import command_for
from games.lab.findings.report import found_by, spreadsheet, summary
from games.lab.jobs.queue import may_cancel
from games.lab.views.charts import SHARES, Axis
from games.models import Claim, Experiment, Parameter
from games.rules.wording import token_of
from sources.bibliography.spreadsheet import csv_lines
from sources.reading.query_parameters import get_query_choice


def render_experiment(
    request: HttpRequest, experiment: Experiment, **extra_context: object
) -> HttpResponse:
    if get_query_choice(request, "format", ("csv",)):
        if not experiment.is_finished:
            raise BadRequest("This experiment has not finished, so it has no figures.")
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
    names = {name for side in experiment.plan["sides"] for name in side["rules"]}
    parameters = Parameter.objects.linked("choices").in_bulk(names, field_name="slug")
    context |= {"found": found, "parameters": parameters, "shares": SHARES}
    if not isinstance(found, Ranking):
        context |= _tables(experiment, found)
    return render(request, f"lab/{experiment.kind}.html", context | extra_context)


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
    """Pair each rule that differs with the claim of each side's variant that gives its value."""
    claims = Claim.objects.linked().filter(
        variant__in=[experiment.variant, experiment.against],
        parameter__slug__in=[rule.parameter for rule in found.rules],
    )
    by_value = {(c.variant_id, c.parameter.slug, token_of(c.value)): c for c in claims.reverse()}
    return [
        (
            rule,
            by_value.get((experiment.variant_id, rule.parameter, token_of(rule.first))),
            by_value.get((experiment.against_id, rule.parameter, token_of(rule.second))),
        )
        for rule in found.rules
    ]
