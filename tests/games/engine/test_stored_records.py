"""Game records of every released format, which must replay for ever. Add files; change none."""

import json
from pathlib import Path

import pytest

from games.engine.match import Match
from games.engine.record import GameRecord

STORED = sorted(Path(__file__).with_name("records").glob("*.json"))


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_stored_record_replays_to_its_stored_result(path):
    stored = json.loads(path.read_text())
    report = Match(GameRecord.from_json(stored["record"])).report(0)
    assert {name: report[name] for name in stored["result"]} == stored["result"]
