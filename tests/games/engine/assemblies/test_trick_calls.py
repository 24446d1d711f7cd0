"""Rules that random answers seldom bring together, each among random answers to the rest."""

import random
from itertools import islice

import pytest

from tests.games.engine.assemblies.test_tricks import ALTERNATIVES, OFFERED
from tests.games.engine.assemblies.trick_games import ENGINE, TURNED
from tests.games.engine.assembling import changes_some_game, completed, match_under, refusal_of
from tests.games.engine.invariants import INVARIANTS

_FOR_TWO = {"players": 2, "auction": "none", "removed-ranks": list("23458"), **TURNED}
_FORCED = {"rank": 2, "forced": True}
GIVEN = {
    "run-thrown-in": _FOR_TWO | {"proposal": "limited-begging", "run-cards": 1},
    "closing-before-draw": _FOR_TWO
    | {"what-counts": "card-points", "deal-score": "for-winning", "going-out-points": 0}
    | {"drawing": True, "stock-closing": True, "deal-won-by": "claimed-points"},
    "going-alone": {"players": 4, "partnerships": "two-pairs", "auction": "contracts"}
    | {"going-alone": "either-partner"},
    "forcing-cards": {"players": 4, "auction": "contracts", "all-pass": "holder-must-play"}
    | {
        "contracts": [
            {"name": "play", "rank": 1},
            {"name": "one", **_FORCED},
            {"name": "other", "trumps": "none", **_FORCED},
            {"name": "held", "forced-by": ["AD"], **_FORCED},
        ]
    },
    "declarations": {
        "declarations": [
            {"name": "run", "holding": "top-run", "number": 1, "time": "eldest-first"}
            | {"does": "scores", "amount": 9}
        ]
    },
}
ASSEMBLIES = 2


def playable(name):
    given = {"run-thrown-in": True, "closing-before-draw": True} | GIVEN[name]
    drawn = (completed(ENGINE, given, OFFERED, random.Random(seed)) for seed in range(400))
    found = list(islice((each for each in drawn if not refusal_of(ENGINE, each)), ASSEMBLIES))
    assert len(found) == ASSEMBLIES
    return found


@pytest.mark.slow
@pytest.mark.parametrize("name", GIVEN)
def test_it_holds_to_every_invariant(name):
    for seed, answers in enumerate(playable(name)):
        for invariant in INVARIANTS.values():
            invariant(match_under(ENGINE, answers, seed))


@pytest.mark.parametrize("name", ["run-thrown-in", "closing-before-draw", "going-alone"])
def test_it_is_asked_and_changes_some_game(name):
    for answers in playable(name):
        question = ENGINE.question(name)
        assert question in ENGINE.rules(answers).survey.asked
        assert changes_some_game(ENGINE, answers, question, ALTERNATIVES, random.Random(1), 40)
