"""Answers as game record format 1 gave them, put as they are asked now."""

import json
from collections.abc import Mapping
from typing import Any

from games.engine.formats import banking, melds, tricks, vying

FIRST_ENGINES = tricks.ENGINES | melds.ENGINES | banking.ENGINES | vying.ENGINES
CONVERSIONS = [*tricks.CONVERSIONS, *melds.CONVERSIONS, *banking.CONVERSIONS, *vying.CONVERSIONS]


def _token(value: object) -> str:
    return json.dumps(value, sort_keys=True, default=str)


_CONVERTED = {(name, _token(value)): (rule, new) for name, value, rule, new in CONVERSIONS}


def converted(name: str, value: Any) -> tuple[str, Any]:
    """One answer. Any that format 1 could not hold, or that has not changed, is left as it is."""
    return _CONVERTED.get((name, _token(value)), (name, value))


def converted_answers(engine: str, answers: Mapping[str, Any]) -> dict[str, Any]:
    """Some of a game's answers, such as those that a stored example overrides."""
    described = FIRST_ENGINES[engine].described if engine in FIRST_ENGINES else {}
    return dict(
        converted(name, value)
        for name, value in answers.items()
        if name not in described or _token(described[name]) != _token(value)
    )


def upgraded_answers(engine: str, answers: Mapping[str, Any]) -> dict[str, Any]:
    """The answers of a record of format 1, with those that its engine implied."""
    implied = FIRST_ENGINES[engine].implied if engine in FIRST_ENGINES else {}
    return implied | converted_answers(engine, answers)


def named_as(engine: str, answers: Mapping[str, Any], other: Mapping[str, Any]) -> dict[str, Any]:
    """Upgraded answers, less the implied names for hands that the `other` answers do not have.

    An engine of format 1 gave those names in all its variants, so they were no rule of a record.
    """
    kept = dict(answers)
    for table in FIRST_ENGINES[engine].naming if engine in FIRST_ENGINES else ():
        names = [row["name"] for row in other.get(table, [])]
        spare = [row for row in FIRST_ENGINES[engine].implied[table] if row["name"] not in names]
        if isinstance(rows := answers.get(table), list):
            kept[table] = [row for row in rows if row not in spare]
    return kept
