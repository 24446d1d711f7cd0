"""The shipped variants' adopted rules, read straight from their files."""

import json
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from archive.operations.corpus.yaml_file import read_yaml
from games.engine.core.adoption import adopted_answers, with_pack_cards
from games.engine.core.engine import Engine
from games.engine.core.questions.values import Row
from games.engine.match import Match
from games.engine.record import GameRecord
from games.engine.registry import ENGINES

FOLDER = Path(__file__).parents[1] / "fixtures"


@dataclass(frozen=True)
class Variant:
    slug: str
    engine: Engine
    values: dict[str, Any]
    rivals: list[tuple[str, Any]] = field(default_factory=list)

    @property
    def players(self) -> int:
        return self.engine.rules(self.values).usual_players

    @property
    def max_players(self) -> int:
        return self.engine.rules(self.values).seats[-1]

    def match(self, seed: int, players: int) -> Match:
        return Match(GameRecord(self.slug, self.engine.name, self.values, players, seed))


@cache
def _entries(heading: str, pattern: str) -> dict[str, Any]:
    """As plain JSON, in which the database holds a value."""
    files = (read_yaml(path, path.name) for path in sorted(FOLDER.rglob(pattern)))
    entries = {entry["key"]: entry for file in files for entry in file[heading]}
    return dict(json.loads(json.dumps(entries)))


def cards_of(slug: str) -> Row | None:
    pack = _entries("packs", "packs.yaml").get(slug, {})
    if "ranks" not in pack:
        return None
    return {
        "suits": list(pack["suits"]),
        "ranks": list(pack["ranks"]),
        "extra": pack.get("extra_cards", 0),
        "copies": pack.get("copies", 1),
        "faces": pack.get("faces", "french"),
    }


def shipped_variants() -> dict[str, Variant]:
    """Return the variants that have an engine, by slug."""
    entries = _entries("variants", "variants/*.yaml")
    return {key: _variant(entries[key]) for key in sorted(entries) if entries[key].get("engine")}


def _variant(entry: dict[str, Any]) -> Variant:
    engine = ENGINES[entry["engine"]]
    claims = [(c["parameter"], c.get("value"), c.get("adopted", True)) for c in entry["claims"]]
    convention = _entries("conventions", "conventions.yaml").get(entry.get("convention", ""), {})
    answers = adopted_answers(
        engine,
        [(name, value) for name, value, adopted in claims if adopted],
        {each["parameter"]: each["value"] for each in convention.get("answers", [])},
    )
    values = engine.read_values(with_pack_cards(engine, answers, cards_of))
    rivals = [(n, value) for n, value, adopted in claims if not adopted and value is not None]
    return Variant(entry["key"], engine, values, [r for r in rivals if engine.question(r[0])])
