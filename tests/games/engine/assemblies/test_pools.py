"""Games for a pool in which players may drop out, otherwise made of seeded random answers."""

import random

import pytest

from tests.games.engine.assemblies.test_tricks import OFFERED
from tests.games.engine.assemblies.trick_games import ENGINE, GAMES
from tests.games.engine.assembling import changes_some_game, completed, match_under, refusal_of
from tests.games.engine.invariants import INVARIANTS
from tests.games.engine.tables import adopted

FOR_A_POOL = OFFERED | {
    "players": [2, 3, 4],
    "partnerships": ["none"],
    "dealer-sits-out": [False],
    "pack-copies": [1],
    "top-ranks": [list("KQJA")],
    "follow-suit": ["always", "always", "or-trump"],
    "exchange": ["none", "stock", "passing"],
    "auction": ["play-or-pass"],
    "deal-score": ["payments"],
    "trump-card": ["turned-from-stock"],
    "turned-trump": ["set-aside", "holder-in-turn-may-take"],
    "robbing-ranks": [["A"], list("KQJ")],
    "cover-target": ["winning-card", "winning-trump"],
    "fresh-pot-binds": [True, True, False],
    "payments": [GAMES["rams"]["payments"]],
    "match-end": ["deals"],
}
JOINING = (
    *("fresh-pot-spare-hand", "fresh-pot-trumps", "dropping-out"),
    *("playing-for-the-pot", "declining-fee", "all-tricks-call"),
)
ASSEMBLIES = {seed: completed(ENGINE, {}, FOR_A_POOL, random.Random(seed)) for seed in range(12)}
PLAYABLE = [seed for seed, answers in ASSEMBLIES.items() if not refusal_of(ENGINE, answers)]


@pytest.mark.parametrize("seed", PLAYABLE)
def test_an_assembly_holds_to_every_invariant(seed):
    for invariant in INVARIANTS.values():
        invariant(match_under(ENGINE, ASSEMBLIES[seed], seed))


@pytest.mark.parametrize(
    ("variant", "name", "other"),
    [
        *(("loo-foster", name, None) for name in JOINING),
        ("spoil-five-foster", "turned-trump", "holder-may-take"),
        ("beast-cotton", "cover-target", "winning-card"),
        ("lanterloo-cotton", "dropping-out", "after-eldest"),
    ],
)
def test_another_answer_changes_some_game(variant, name, other):
    answers, offered = adopted(variant, {"players": 3}), {name: [other]} if other else {}
    assert changes_some_game(ENGINE, answers, ENGINE.question(name), offered, random.Random(0), 40)


def test_a_duty_to_play_for_a_fresh_pot_is_refused_in_a_game_without_one():
    answers = adopted("loo-foster", {})
    answers["payments"] = [row for row in answers["payments"] if row["does"] != "pays-pot"]
    assert "nothing is paid into one" in str(refusal_of(ENGINE, answers))


def test_a_duty_to_beat_trumps_is_refused_in_a_game_without_them():
    answers = adopted("beast-cotton", {"trump-card": "none"})
    assert refusal_of(ENGINE, answers).rules == ["cover-target", "trump-card"]
