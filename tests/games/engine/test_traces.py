"""Records of format 1 are played now, step by step, as their own engines played them."""

from dataclasses import replace

import pytest

from games.engine.formats.upgrade import upgraded_answers
from games.engine.match import Match
from games.engine.record import GameRecord
from games.engine.registry import ENGINES
from tests.games.engine.tracing import DIGEST, FOLDER, digest, observed, recorded

NAMES = sorted(path.name.removesuffix(".json.gz") for path in FOLDER.iterdir())


def first_parting(trace, shape):
    record = GameRecord.from_json(trace["record"])
    match = Match(replace(record, moves=()))
    for step, move in enumerate([*record.moves, None]):
        if digest(observed(match, shape)) != trace["steps"][step * DIGEST : (step + 1) * DIGEST]:
            return step
        if move is not None:
            match.play(move)
    return None


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_every_trace_matches_at_every_step(name):
    traces, shape = recorded(name)["traces"], recorded(name)["shape"]
    partings = {trace["name"]: first_parting(trace, shape) for trace in traces}
    assert len(partings) > 40
    assert {trace: step for trace, step in partings.items() if step is not None} == {}


def test_a_trace_parts_from_a_game_with_another_rule():
    trace = recorded("manilha")["traces"][0]
    record = trace["record"] | {"rules": trace["record"]["rules"] | {"trick-bonus": 7}}
    assert first_parting(trace, recorded("manilha")["shape"]) is None
    assert first_parting(trace | {"record": record}, recorded("manilha")["shape"]) is not None


def with_strength_as_place(measured):
    """Only the order of strengths is promised."""
    order = sorted({each.get("strength", 0) for each in measured})
    return [each | {"strength": order.index(each.get("strength", 0))} for each in measured]


@pytest.mark.parametrize("name", [name for name in NAMES if recorded(name)["hands"]])
def test_hands_have_the_measures_that_they_had(name):
    engine = ENGINES[name]
    for case in recorded(name)["hands"]:
        rules = engine.rules(engine.overridden({}, upgraded_answers(name, case["rules"])))
        then = [hand["measures"] for hand in case["hands"]]
        now = [engine.evaluate(rules, hand["cards"]).measures for hand in case["hands"]]
        now = [{key: new[key] for key in old} for old, new in zip(then, now, strict=True)]
        assert with_strength_as_place(now) == with_strength_as_place(then), case["rules"]
