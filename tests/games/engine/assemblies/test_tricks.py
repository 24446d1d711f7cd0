"""Trick games made of seeded random answers."""

import random
from functools import cache

import pytest

from tests.games.engine.assemblies.trick_games import ENGINE, GAMES, both_ways, pays, trump
from tests.games.engine.assembling import (
    ONLY_SHOWN,
    candidates,
    changes_some_game,
    completed,
    match_under,
    refusal_of,
)
from tests.games.engine.invariants import INVARIANTS

_TWO_TRICKS = {"goal": "tricks", "number": 2}
_BY_THE_COUNT = [
    pays("count", "each-side", "scores", 1, per="points"),
    pays("win", "winner", "scores", 3),
    pays("stake", "dealer", "pays-pot", 2, time="dealing"),
    pays("last", "each-player", "shares-pot", given=["last-trick"]),
]
OFFERED = {
    "players": [2, 3, 4, 4, 4, 6],
    "follow-suit": [
        *["always", "or-trump", "or-trump-if-beaten"] * 4,
        "never",
        "never",
        "no-suits",
    ],
    "exchange": [*["none", "stock", "passing"] * 2, "widow", "open-stock"],
    "dealer-sits-out": [False] * 7 + [True],
    "removed-ranks": [list("23456789"), list("2345689"), list("23458")],
    "removed-cards": [[], ["JC"]],
    "pack-copies": [1] * 9 + [2],
    "top-ranks": [list("AKQJ"), list("JAQK"), list("TAKQJ"), list("KQJA"), list("KQJ")],
    "hand-size": [2, 3, 4],
    "deal-packet": [1, 2],
    "starting-chips": [4, 100],
    "robbing-ranks": [["A"], ["K"]],
    # `test_pools.py` has the other answers to these two.
    "turned-trump": [
        *("set-aside", "drawn-last", "drawn-first", "dealer-takes", "dealer-may-take"),
        *("holder-may-take", "holder-takes-stock"),
    ],
    "cover-target": ["previous-card", "winning-card"],
    "contracts": [
        [{"name": "play", "rank": 1}],
        [{"name": "take", "rank": 1, "exchanges": True}, {"name": "stand", "rank": 2}],
        [
            {"name": "call", "rank": 1, "help": "called-card", "own-tricks": 1, **_TWO_TRICKS},
            {"name": "buy", "rank": 2, "help": "bought-card", "exchanges": True},
            {"name": "must", "rank": 1, "help": "called-card", "trumps": "named-by-partner"}
            | {"forced": True},
        ],
        [
            {"name": "ask", "rank": 1, "help": "volunteer", "exchanges": True},
            {"name": "lose", "rank": 2, "goal": "few-tricks", "number": 0, "trumps": "none"}
            | {"open": True, "stops": True, "leads": True},
        ],
        [
            {"name": "first", "rank": 1, "exchanges": True},
            {"name": "second", "rank": 1, "round": 2, "trumps": "named-in-bid"}
            | {"barred-suit": "clubs"},
        ],
    ],
    "solo-contract": [{"goal": "most-tricks"}, {"goal": "most-points"}, _TWO_TRICKS],
    "suit-order": [
        ["spades", "hearts", "diamonds", "clubs"],
        ["clubs", "spades", "hearts", "diamonds"],
    ],
    "forcing-cards": [["AS"], ["KH"]],
    "top-trumps": [
        [],
        [trump(1, "trump-rank", rank="J"), trump(2, "colour-rank", rank="J")],
        [trump(1, "card", card="AS"), trump(2, "rank-by-colour"), trump(3, "card", card="QC")],
    ],
    "manille": [{"black": "T", "red": "J"}, {"black": "J", "red": "T"}],
    "cards-passed": [1, 2],
    "passed-to": [[1], [0, 1]],
    "called-ranks": [list("KQ"), ["A"]],
    "opening-card": [["TC"], ["AH"]],
    "breaking-cards": [[], [rank + suit for rank in "AKQ" for suit in "SHDC"]],
    "swapping-ranks": [[], ["T"]],
    "vole-declared": [{"announced": False}, {"announced": True, "before-trick": 2}],
    "kiler-tricks": [1, 2],
    "card-points": [{"A": 11, "T": 10, "K": 4}, {"J": 2, "Q": 3}],
    "extra-card-points": [
        [],
        [{"which": "suit", "suit": "hearts", "points": 5}],
        [
            {"which": "trump-rank", "rank": "J", "points": 9},
            {"which": "card", "card": "QS", "points": -2},
        ],
    ],
    "last-trick-points": [0, 10],
    "marriage-points": [0, 20],
    "trump-marriage-points": [0, 40],
    "going-out-points": [0, 12],
    "winning-number": [1, 2, 15],
    "declarations": [
        [],
        [],
        [
            {"name": "pair", "holding": "set", "ranks": list("AKQ"), "number": 2}
            | {"time": "before-play", "does": "collects", "amount": 1},
            {"name": "flush", "holding": "flush", "time": "before-play", "does": "wins-deal"},
        ],
        [
            {"name": "run", "holding": "top-run", "number": 1, "time": "before-play"}
            | {"does": "counts", "amount": 1},
            {"name": "low", "holding": "lowest-trump", "does": "scores", "amount": 1},
            {"name": "turned", "holding": "turned", "ranks": ["A"], "does": "scores", "amount": 2},
        ],
    ],
    "payments": [
        _BY_THE_COUNT,
        _BY_THE_COUNT + both_ways("bid", 2),
        _BY_THE_COUNT + GAMES["solo-whist"]["payments"],
    ],
    "target-score": [25, 60],
    "deal-limit": [3, 5],
    "match-rounds": [1, 2],
    "game-values": [[0], [3, 2, 1]],
}
#: These change who is said to have won, a figure beside the score, or what a seat is told.
ONLY_TOLD = {"score-aim", "game-values", "rubber-bonus", "widow-shown"}
#: Tried against the answers too, so that a rule which is always heeded has a rival that shows it.
ALTERNATIVES = OFFERED | {
    "payments": [[pays("deal", "dealer", "scores", 1, time="dealing")], *OFFERED["payments"]],
    "deal-limit": [1, *OFFERED["deal-limit"]],
    "target-score": [1, *OFFERED["target-score"]],
}
#: Chance seldom brings these into play. Each is shown in a constructed position, in `tricks/` or
#: in `test_trick_games.py`.
SELDOM = {
    *("all-pass", "forcing-cards", "marriage-points", "trump-marriage-points", "revoke"),
    *("sweep-takes-pot", "sweep-and-premium", "vole-failed", "matador-fee", "matadors-paid"),
    *("hombre-forfeit-multiple", "target-tie"),
}
#: `test_pools.py` varies these, in games for a pool, and shows that each changes one.
PLAIN_JOINING = {
    "fresh-pot-spare-hand": True,
    "fresh-pot-trumps": "at-the-deal",
    "dropping-out": "anyone",
    "playing-for-the-pot": False,
    "declining-fee": 0,
    "all-tricks-call": False,
}
SELDOM |= set(PLAIN_JOINING)
SEEDS = range(40)


@cache
def answers_of(seed):
    return completed(ENGINE, PLAIN_JOINING, OFFERED, random.Random(seed))


PLAYABLE = [seed for seed in SEEDS if not refusal_of(ENGINE, answers_of(seed))]


def test_an_assembly_that_is_refused_is_told_which_of_its_answers_are_the_cause():
    refused = [answers_of(seed) for seed in SEEDS if seed not in PLAYABLE]
    assert 0 < len(refused) < len(SEEDS) * 2 / 3
    for answers in refused:
        assert refusal_of(ENGINE, answers).rules[0].partition("/")[0] in answers


@pytest.mark.parametrize("seed", PLAYABLE)
def test_an_assembly_holds_to_every_invariant(seed):
    for invariant in INVARIANTS.values():
        invariant(match_under(ENGINE, answers_of(seed), seed))


def another_answer_is_refused(answers, question, chance):
    others = (answers | {question.name: each} for each in candidates(question, OFFERED))
    return any(refusal_of(ENGINE, completed(ENGINE, each, OFFERED, chance)) for each in others)


@pytest.mark.slow
@pytest.mark.parametrize("seed", PLAYABLE[:7])
def test_every_answer_that_is_asked_for_changes_some_game(seed):
    """Or else the game cannot do without it. With two contracts, to bid again is to hold a bid."""
    answers, chance = {"bid-held": True} | answers_of(seed), random.Random(seed)
    idle = [
        question.name
        for question in ENGINE.rules(answers).survey.asked
        if question.name not in ONLY_SHOWN | ONLY_TOLD | SELDOM | {"players"}
        and not changes_some_game(ENGINE, answers, question, ALTERNATIVES, chance, 2)
        and not another_answer_is_refused(answers, question, chance)
        and not changes_some_game(ENGINE, answers, question, ALTERNATIVES, chance, 150)
    ]
    assert idle == []
