"""No switch is idle: each other value of each parameter changes play or score in some record."""

from itertools import chain, permutations

import pytest

from games.engine.errors import EngineError
from games.engine.registry import ENGINES
from games.engine.state import EVERY_SEAT
from tests.games.engine.alternatives import alternatives
from tests.games.engine.tables import (
    VARIANTS,
    adopted,
    claims_of,
    engine_of,
    match_of,
    random_moves,
)

RARE_HANDS = [
    "AS AH AD",
    "3S 3H 3D",
    "TS TH TD",
    "KS QS JS",
    "KH QH 9H",
    "KD AC 9D",
    "AC 4C 5C",
    "2C 7C JD",
    "TC KC QC",
    "TS JH QD",
    "2S 2H 6S",
]
#: Where chance would seldom get there: changes to the other rules, players, and a fixed start.
SET_UPS = {
    "manilha": [
        ({"removed-ranks": [], "hand-size": 8}, 4, None),
        ({"removed-ranks": []}, 4, None),
        *(({}, 4, {"scores": [score, 0, score, 0]}) for score in range(5, 35)),
    ],
    "daun-tiga": [
        ({}, 2, {"hands": [dealer.split(), player.split()]})
        for dealer, player in permutations(RARE_HANDS, 2)
    ],
}


def variants_of(engine):
    return [variant for variant in VARIANTS if engine_of(variant) is engine]


def pairs(engine):
    """Each value that a variant adopts, against each other value, the corpus's rivals included."""
    for declared in engine.parameters:
        if declared.fixed is not None:
            continue
        claims = chain.from_iterable(claims_of(variant) for variant in variants_of(engine))
        claimed = [claim["value"] for claim in claims if claim["parameter"] == declared.name]
        found = []
        for value in (adopted(variant)[declared.name] for variant in variants_of(engine)):
            for other in alternatives(declared, value) + claimed:
                if other != value and (value, other) not in found and (other, value) not in found:
                    found.append((value, other))
        yield pytest.param(engine, declared.name, found, id=f"{engine.name}-{declared.name}")


def course(match):
    """Who may do what at each move, and the score. Wording and hidden cards do not count."""
    state = match.state
    for _ in random_moves(match):
        yield state.to_move, state.view(EVERY_SEAT).legal, list(state.scores), list(state.deals)
    yield None, [], state.scores, state.deals


def makes_a_difference(engine, name, one, other):
    by_chance = [({}, 4, None)] * 3
    for seed, (changes, players, start) in enumerate(by_chance + SET_UPS[engine.name]):
        for variant in variants_of(engine):
            try:
                first, second = (
                    match_of(variant, changes | {name: v}, players=players, seed=seed, start=start)
                    for v in (one, other)
                )
            except EngineError:
                continue
            if any(a != b for a, b in zip(course(first), course(second), strict=True)):
                return True
    return False


@pytest.mark.parametrize(
    ("engine", "name", "values"), list(chain.from_iterable(map(pairs, ENGINES.values())))
)
def test_every_alternative_value_changes_play_or_score(engine, name, values):
    assert values
    idle = [pair for pair in values if not makes_a_difference(engine, name, *pair)]
    assert idle == []


def test_a_value_compared_with_itself_makes_no_difference():
    assert not makes_a_difference(ENGINES["daun-tiga"], "ties", "stand-off", "stand-off")
