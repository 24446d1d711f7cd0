"""No switch is idle: each other value of each parameter changes play or score in some record."""

from itertools import chain

import pytest

from games.engine.errors import EngineError
from games.engine.registry import ENGINES
from tests.games.engine.alternatives import alternatives
from tests.games.engine.profiles import SetUp, profile_of
from tests.games.engine.tables import (
    VARIANTS,
    adopted,
    claims_of,
    engine_of,
    match_of,
    random_moves,
)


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


def course(match, opening):
    """Who may do what at each move, and the score. Wording and hidden cards do not count."""
    state = match.state

    def position():
        return state.to_move, state.legal_moves(), list(state.scores), list(state.deals)

    for text in opening:
        yield position()
        if match.engine.read_move(text) not in state.legal_moves():
            break
        match.play(text)
    for _ in random_moves(match):
        yield position()
    yield position()


def makes_a_difference(engine, name, one, other):
    for seed, set_up in enumerate([SetUp()] * 3 + profile_of(engine).SET_UPS):
        for variant in variants_of(engine):
            table = {"players": set_up.players, "seed": seed, "start": set_up.start}
            try:
                first, second = (
                    match_of(variant, set_up.changes | {name: v}, **table) for v in (one, other)
                )
            except EngineError:
                continue
            if engine.seats(first.rules) != engine.seats(second.rules):
                return True
            courses = course(first, set_up.moves), course(second, set_up.moves)
            if any(a != b for a, b in zip(*courses, strict=True)):
                return True
    return False


@pytest.mark.parametrize(
    ("engine", "name", "values"), list(chain.from_iterable(map(pairs, ENGINES.values())))
)
@pytest.mark.slow
def test_every_alternative_value_changes_play_or_score(engine, name, values):
    assert values
    idle = [pair for pair in values if not makes_a_difference(engine, name, *pair)]
    assert idle == []


def test_a_value_compared_with_itself_makes_no_difference():
    assert not makes_a_difference(ENGINES["daun-tiga"], "ties", "stand-off", "stand-off")
