"""Banking games made of seeded random answers."""

import random
from functools import cache

import pytest

from games.engine.registry import ENGINES
from tests.games.engine.assembling import (
    ONLY_SHOWN,
    candidates,
    changes_some_game,
    completed,
    match_under,
    refusal_of,
)
from tests.games.engine.invariants import INVARIANTS

ENGINE = ENGINES["banking"]
_ANY_TIME = {"standing": "by-pips", "made": "at-any-time"}
_NATURAL = {"name": "natural", "standing": "natural", "short-by": [0, 1, 2], "place": 1, "odds": 2}
OFFERED = {
    "players": [2, 3, 4, 5],
    "hand-size": [1, 2, 3],
    "pip-target": [16, 21, 31],
    "card-limit": [3, 4, 5],
    "court-pips": [0, 5, 10],
    "rank-pips": [[], [{"rank": rank, "pips": 1} for rank in "279"]],
    "ace-values": [[1], [1, 11], [1, 5, 11], [3]],
    "several-aces": [
        {"rule": "all-free"},
        {"rule": "all-count-low", "from": 2},
        {"rule": "later-count-low", "from": 2},
    ],
    "named-hands": [
        [],
        [_NATURAL],
        [
            _NATURAL | {"cancels": True},
            {"name": "best", "short-by": [0], "takes-pot": True} | _ANY_TIME,
        ],
        [
            {"name": "sevens", "standing": "ranked", "made": "at-any-time", "place": 1, "odds": 3}
            | {"first-card": ["7"]}
        ],
        [{"name": "best", "standing": "natural-even-if-drawn", "short-by": [0], "place": 1}],
        [{"name": "kings", "standing": "out", "made": "as-dealt", "first-card": ["K"]}],
    ],
    "hand-ranking": [[["pips"]], [["three-courts"], ["pips"], ["nine-and-two-courts"]]],
    "lowest-stand": [{"rule": "any-total"}, {"rule": "near-target", "within": 2}],
    "drawing-duties": [
        [],
        [{"who": "players", "duty": "take-a-card"}],
        [{"who": "dealer", "duty": "take-a-refused-card"}],
        [
            {"who": "players", "duty": "stand", "count": 6},
            {"who": "dealer", "duty": "draw", "count": 5},
        ],
    ],
    "tie-breaks": [
        [],
        [
            {"by": "holding", "cards": [rank + "H" for rank in "A23456789TJQK"], "place": 1},
            {"by": "fewest-cards", "place": 2},
        ],
    ],
    "terus": [{"hands": "named"}, {"hands": "from-count", "count": 5}],
    "side-payments": [
        [],
        [],
        [{"occasion": "empty-pot", "amount": 1}],
        [{"occasion": "over-target", "amount": 1, "per-pip": True, "to": "dealer"}],
        [{"occasion": "level-with-dealer", "amount": 1, "to": "pot"}],
        [{"occasion": "best-upturned-card", "amount": 1, "ranks": list("AKQJ")}],
    ],
    "shuffles": [
        [],
        [{"occasion": "stock-low"}],
        [{"occasion": "stock-low", "fewer-than": 20}, {"occasion": "new-dealer"}],
    ],
    "bank-limit": [3, 8],
    "going-bank": [
        {"rule": "never"},
        {"rule": "loser-first"},
        {"rule": "in-turn", "most-running": 1},
    ],
    "match-rounds": [1, 2],
    "deal-limit": [7, 9],
}
#: A target that no hand can pass is as good as any other, so a low one is tried against it.
ALTERNATIVES = OFFERED | {"pip-target": [5, *OFFERED["pip-target"]]}
#: Chance seldom brings these into play. Each is shown in a constructed position in `banking/`.
SELDOM = {
    *("stock-out", "thirty-is-out", "three-threes", "masok-daun", "both-out", "several-aces"),
    "bank-grace",
}
SEEDS = range(40)


@cache
def answers_of(seed):
    return completed(ENGINE, {}, OFFERED, random.Random(seed))


PLAYABLE = [seed for seed in SEEDS if not refusal_of(ENGINE, answers_of(seed))]


def test_an_assembly_that_is_refused_is_told_which_of_its_answers_are_the_cause():
    refused = [answers_of(seed) for seed in SEEDS if seed not in PLAYABLE]
    assert 0 < len(refused) < len(SEEDS) * 2 / 3
    for answers in refused:
        assert refusal_of(ENGINE, answers).rules[0] in answers


@pytest.mark.parametrize("seed", PLAYABLE)
def test_an_assembly_holds_to_every_invariant(seed):
    for invariant in INVARIANTS.values():
        invariant(match_under(ENGINE, answers_of(seed), seed))


def another_answer_is_refused(answers, question, chance):
    others = (answers | {question.name: each} for each in candidates(question, OFFERED))
    return any(refusal_of(ENGINE, completed(ENGINE, each, OFFERED, chance)) for each in others)


@pytest.mark.slow
@pytest.mark.parametrize("seed", PLAYABLE[:10])
def test_every_answer_that_is_asked_for_changes_some_game(seed):
    """Or else the game cannot do without it. Between two players, a bank and a pool may differ
    only in the questions that they raise.
    """
    answers, chance = answers_of(seed), random.Random(seed)
    spared = (
        ONLY_SHOWN | SELDOM | {"players"} | ({"settlement"} if answers["players"] == 2 else set())
    )
    idle = [
        question.name
        for question in ENGINE.rules(answers).survey.asked
        if question.name not in spared
        and not changes_some_game(ENGINE, answers, question, ALTERNATIVES, chance, 2)
        and not another_answer_is_refused(answers, question, chance)
        and not changes_some_game(ENGINE, answers, question, ALTERNATIVES, chance, 150)
    ]
    assert idle == []
