"""The shipped variants' adopted rules, read straight from their files."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from archive.operations.corpus.yaml_file import read_yaml
from games.engine.base import Engine
from games.engine.match import Match
from games.engine.record import GameRecord
from games.engine.registry import ENGINES

FOLDER = Path(__file__).parents[1] / "fixtures" / "variants"


@dataclass(frozen=True)
class Variant:
    slug: str
    engine: Engine[Any]
    values: dict[str, Any]

    @property
    def players(self) -> int:
        return self.engine.players_by_default(self.engine.rules(self.values))

    @property
    def max_players(self) -> int:
        return self.engine.seats(self.engine.rules(self.values))[-1]

    def match(self, seed: int, players: int) -> Match:
        return Match(GameRecord(self.slug, self.engine.name, self.values, players, seed))


def shipped_variants() -> dict[str, Variant]:
    """Return the variants that have an engine, by slug."""
    entries = [
        entry
        for path in FOLDER.glob("*.yaml")
        for entry in read_yaml(path, path.name)["variants"]
        if entry.get("engine")
    ]
    return {entry["key"]: _variant(entry) for entry in sorted(entries, key=lambda e: e["key"])}


def _variant(entry: dict[str, Any]) -> Variant:
    engine = ENGINES[entry["engine"]]
    adopted = {
        claim["parameter"]: claim["value"]
        for claim in entry["claims"]
        if claim.get("adopted", True) and engine.declared(claim["parameter"])
    }
    # The database holds a value as JSON, in which a rank that YAML read as a number is text.
    return Variant(entry["key"], engine, engine.read_values(json.loads(json.dumps(adopted))))
