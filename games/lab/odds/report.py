"""A variant's odds as JSON and as a spreadsheet."""

from dataclasses import asdict
from typing import Any

from games.engine.core.errors import InvalidRecordError
from games.engine.odds import tables_for
from games.rules.rulebook import Rulebook
from sources.records.untrusted.json_text import read_json


def odds_of(rulebook: Rulebook, rules: str | None) -> dict[str, Any]:
    """The odds as JSON. `rules` is JSON that overrides the adopted claims. Raises `EngineError`."""
    try:
        overrides = None if rules is None else read_json(rules)
    except ValueError as error:
        raise InvalidRecordError(f"rules is not valid JSON: {error}") from None
    tables = tables_for(rulebook.required_engine(), rulebook.rules(overrides))
    return {"tables": [asdict(table) for table in tables]}


def spreadsheet(report: dict[str, Any]) -> list[list[str]]:
    """The odds as CSV rows, one for each kind of hand, so that a measure sums to its total."""
    lines = [["measure", "value", "label", "kind", "count", "total"]]
    for table in report["tables"]:
        for row in table["rows"]:
            for kind in row["kinds"] or [row]:
                cells = (table["measure"], row["value"], row["label"], kind["label"], kind["count"])
                lines.append([*map(str, cells), str(table["total"])])
    return lines
