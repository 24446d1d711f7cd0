"""An experiment as JSON, and as the lines of a spreadsheet."""

from collections.abc import Iterator
from dataclasses import asdict, astuple
from typing import Any

from games.lab.findings.choices import Ranking, Tried, ranking
from games.lab.findings.comparison import Compared, compared
from games.lab.findings.departures import departures_in
from games.lab.findings.repeating import command_for
from games.lab.trials.sums import Estimate
from games.models import Experiment, ExperimentKind
from games.rules.departures import departure_json
from games.rules.rule_words import RuleWords
from games.rules.wording import token_of

CAVEAT = "These are results for bots, not for people. Intervals are 95%."
TRIED_SHARES = ("deal_scores", "deal_winner", "match_scores", "match_winner")
Line = list[str | float]


def found_by(experiment: Experiment) -> Compared | Ranking:
    if experiment.kind == ExperimentKind.CHOICES:
        return ranking(experiment)
    return compared(experiment.plan, experiment.sums)


def summary(experiment: Experiment) -> dict[str, Any]:
    plan, variants = experiment.plan, (experiment.variant, experiment.against)
    return {
        "key": experiment.key,
        "kind": experiment.kind,
        "title": str(experiment),
        "variant": experiment.variant.slug,
        "against": experiment.against.slug,
        "reconstructions": sorted({each.slug for each in variants if each.reconstruction}),
        "state": experiment.state,
        "fault": experiment.fault,
        "done": experiment.done,
        "unit": plan.get("unit", "deals"),
        "bots": "search" if plan["simulations"] else "random",
        "independent": plan.get("independent", False),
        **{name: plan[name] for name in ("count", "players", "seed", "simulations")},
        "engine_version": plan["engine_version"],
    }


def report(experiment: Experiment) -> dict[str, Any]:
    result = found_by(experiment) if experiment.is_finished else None
    return summary(experiment) | {
        "sides": experiment.plan["sides"],
        "command": command_for(experiment),
        "caveat": CAVEAT,
        "result": _ranking(result) if isinstance(result, Ranking) else result and asdict(result),
        "departures": [
            {"variant": variant.slug, **departure_json(claim)}
            for variant, claims in departures_in(experiment).items()
            for claim in claims
        ],
    }


def _ranking(result: Ranking) -> dict[str, object]:
    return {
        "stale": result.stale or None,
        "ranked": [
            {
                "parameter": each.parameter,
                "value": each.value,
                "claim": each.doubt and each.doubt.claim_slug,
                "why": each.doubt and each.doubt.why,
                "alternatives": list(map(_tried, each.tried)),
            }
            for each in result.ranked
        ],
        "not_measured": [
            {
                "parameter": doubt.name,
                "claim": doubt.claim_slug,
                "why": doubt.why,
                "reason": reason,
            }
            for doubt, reason in result.unmeasured
        ],
    }


def _tried(tried: Tried) -> dict[str, object]:
    shares = {name: (share := getattr(tried, name)) and asdict(share) for name in TRIED_SHARES}
    return {"value": tried.value, "claim": tried.claim and tried.claim.slug, **shares}


def spreadsheet(experiment: Experiment) -> Iterator[Line]:
    """The result as CSV rows. Each names its experiment, so that several files can be stacked."""
    result, about = found_by(experiment), summary(experiment)
    origin = ("key", "variant", "against", "unit", "count", "players", "bots", "simulations")
    origin_names = [*origin, "seed", "engine_version"]
    lines = _ranking_lines(result) if isinstance(result, Ranking) else _comparison_lines(result)
    yield [*next(lines), *origin_names]
    yield from ([*line, *(about[name] for name in origin_names)] for line in lines)


def _comparison_lines(result: Compared) -> Iterator[Line]:
    yield ["measure", "label", *_headings("first", "second", "difference", "share"), "finding"]
    for m in result.measures:
        yield [m.name, m.label, *_cells(m.first, m.second, m.difference, None), m.finding]
    for change in result.changes:
        yield [change.name, change.label, *_cells(None, None, None, change.share), ""]
    words = RuleWords(rule.parameter for rule in result.rules)
    for rule in result.rules:
        first, second = (words.token(rule.parameter, each) for each in (rule.first, rule.second))
        label = f"{first} against {second} comes into play"
        note = "" if rule.in_play else "not measured"
        yield [f"rule:{rule.parameter}", label, *_cells(None, None, None, rule.in_play), note]


def _ranking_lines(result: Ranking) -> Iterator[Line]:
    yield ["parameter", "claim", "why", "value", "alternative", *_headings(*TRIED_SHARES), "note"]
    stale = result.stale and f"Stale. {result.stale}"
    for each in result.ranked:
        claim, why = (each.doubt.claim_slug or "", each.doubt.why) if each.doubt else ("", "")
        for tried in each.tried:
            shares = _cells(*(getattr(tried, name) for name in TRIED_SHARES))
            values = token_of(each.value), token_of(tried.value)
            yield [each.parameter, claim, why, *values, *shares, stale]
    for doubt, reason in result.unmeasured:
        known: Line = [doubt.name, doubt.claim_slug or "", doubt.why, "", ""]
        yield [*known, *_cells(*[None] * len(TRIED_SHARES)), f"Not measured. {reason}"]


def _headings(*names: str) -> list[str]:
    return [name + end for name in names for end in ("", "_low", "_high")]


def _cells(*estimates: Estimate | None) -> Line:
    return [cell for each in estimates for cell in (astuple(each) if each else ("", "", ""))]
