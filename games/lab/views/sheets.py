"""The lab's results as the sheets of a workbook, in words. The CSV has them for programs."""

from collections.abc import Iterable, Iterator
from dataclasses import astuple

from games.lab.findings.choices import Ranking
from games.lab.findings.comparison import Compared
from games.lab.findings.departures import departures_in
from games.lab.findings.repeating import command_for
from games.lab.findings.report import CAVEAT, TRIED_SHARES, summary
from games.lab.trials.sums import Estimate
from games.models import Claim, Experiment
from games.rules.rule_words import RuleWords
from sources.reading.spreadsheets.layouts import Columns, sheet_of, table
from sources.reading.spreadsheets.workbook import Address, Cell, Sheet

_TRIED_HEADINGS = (
    "Share of deals with other scores",
    "Share of deals with another winner",
    "Share of matches with other scores",
    "Share of matches with another winner",
)
_EXPERIMENT: Columns = {
    "Experiment": str,
    "Variant": "variant",
    "Against": "against",
    "Number played": lambda each: each.plan["count"],
    "Unit": lambda each: summary(each)["unit"],
    "Players": lambda each: each.plan["players"],
    "Bots": lambda each: summary(each)["bots"],
    "Seed": lambda each: each.plan["seed"],
    "State": "state",
}


def stored_sheet(experiments: Iterable[Experiment]) -> Sheet:
    more: Columns = {
        "Started": lambda each: each.started_at.date().isoformat(),
        "Address": lambda each: Address(each.get_absolute_url()),
    }
    return table("stored results", {**_EXPERIMENT, **more}, experiments)


def result_sheets(
    experiment: Experiment, found: Compared | Ranking, words: RuleWords
) -> Iterator[Sheet]:
    yield from _ranking(found, words) if isinstance(found, Ranking) else _comparison(found, words)
    if stand_ins := [each.pk for claims in departures_in(experiment).values() for each in claims]:
        yield sheet_of(Claim, stand_ins, "stand-ins that were played")
    more: Columns = {"To repeat it": command_for, "Note": lambda _: CAVEAT}
    yield table("experiment", {**_EXPERIMENT, **more}, [experiment])


def _comparison(found: Compared, words: RuleWords) -> Iterator[Sheet]:
    yield Sheet(
        "Measures",
        ["Measure", *_headings("First", "Second", "Difference"), "Finding"],
        [[m.label, *_cells(m.first, m.second, m.difference), m.finding] for m in found.measures],
    )
    if found.changes:
        changes = [[each.label, *_cells(each.share)] for each in found.changes]
        yield Sheet("With the same cards", ["Change", *_headings("Share")], changes)
    rules = [
        [
            words.name(rule.parameter),
            *(words.value(rule.parameter, value) for value in (rule.first, rule.second)),
            *_cells(rule.in_play),
        ]
        for rule in found.rules
    ]
    headings = ["Rule", "First", "Second", *_headings("Share in which it comes into play")]
    yield Sheet("Rules that differ", headings, rules)
    if found.notes:
        yield Sheet("Notes", ["Note"], [[note] for note in found.notes])


def _ranking(found: Ranking, words: RuleWords) -> Iterator[Sheet]:
    rows = [
        [
            words.name(rule.parameter),
            words.value(rule.parameter, rule.value),
            rule.doubt.why if rule.doubt else "",
            words.value(rule.parameter, tried.value),
            *_cells(*(getattr(tried, name) for name in TRIED_SHARES)),
            found.stale and f"Stale. {found.stale}",
        ]
        for rule in found.ranked
        for tried in rule.tried
    ]
    named = ["Rule", "As adopted", "Why in doubt", "Alternative"]
    yield Sheet("Ranking", [*named, *_headings(*_TRIED_HEADINGS), "Note"], rows)
    if found.unmeasured:
        reasons = [[doubt.ground.heading, doubt.why, reason] for doubt, reason in found.unmeasured]
        yield Sheet("Not measured", ["Rule", "Why in doubt", "Why not measured"], reasons)


def _headings(*names: str) -> list[str]:
    return [name + end for name in names for end in ("", ": 95% low", ": 95% high")]


def _cells(*estimates: Estimate | None) -> list[Cell]:
    return [cell for each in estimates for cell in (astuple(each) if each else (None,) * 3)]
