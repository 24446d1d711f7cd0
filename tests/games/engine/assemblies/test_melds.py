"""Games of melds made of seeded random answers, and those of `melding.py`."""

import random
from functools import cache

import pytest

from games.engine.core.questions.common import FULL_FRENCH_PACK
from tests.games.engine.assembling import (
    ONLY_SHOWN,
    candidates,
    changes_some_game,
    completed,
    match_under,
    refusal_of,
)
from tests.games.engine.invariants import INVARIANTS
from tests.games.engine.melding import CHEKI, DESCRIBED, ENGINE, IN_GAMES, PIPS

SHORT_PACK = FULL_FRENCH_PACK | {"ranks": list("A29TJQK")}
OFFERED = {
    "players": [2, 3, 4],
    "pack-cards": [SHORT_PACK, SHORT_PACK | {"extra": 2}],
    "pack-copies": [1, 1, 2],
    "removed-ranks": [[], ["2"]],
    "removed-cards": [[], ["AS"]],
    "hand-size": [3, 5, 6],
    "winning-shapes": [
        [{"shape": 1, "sets": [3], "runs": [3]}, {"shape": 2, "sets": [2, 2, 2], "times": 3}],
        [{"shape": 1, "runs": [3, 3], "mixed": [1, 2]}, {"shape": 2, "runs": [6]}],
    ],
    "largest-set": [3, 4],
    "shortest-run": [3, 3, 4],
    "identical-sets": [0, 1],
    "showdown-limit": [4, 15],
    "turn-limit": [3, 40],
    "win-points": [[{"for": "win", "points": 1}], [{"for": "win", "points": 2, "times": 2}]],
    "score-cards": [0, 1, 2],
    "voiding-ranks": [[], ["A", "2", "K"]],
    "card-points": [PIPS, dict.fromkeys(PIPS, 2)],
    "marked-cards": [{}, {"X1": 20, "X2": 20}],
    "match-end": ["rounds", "deals", "target-score", "rubber", "elimination"],
    "deal-limit": [3, 5],
    "match-rounds": [1, 2],
    "target-score": [20, 200],
    "elimination-score": [5, 60],
    "local-names": [[], [{"thing": "large-coin", "word": "crown"}]],
}
#: This changes only how a sum is told. So does `closed-win`, where no win is doubled.
ONLY_WORDS = {"senes-to-pataca"}
#: Chance seldom reaches what these decide. The tests of melds, one folder up, construct each.
SHOWN_IN_A_POSITION = {
    *("dealt-complete", "borrowing", "showdown-tie", "undercut-times", "undercut-penalty"),
    *("closed-win-double", "target-tie", "rubber-games", "unwon-deal"),
    *("stock-out", "void-stake", "deal-limit", "target-score", "courts-in-runs", "forcing"),
    *("laying-limit", "laying-off", "largest-set", "exposing-sets", "score-cards-for"),
}
_DRAWN = {"draw-and-discard": "draw-first", "winning-hands": "all-in-groups"}
#: Each way of playing, in a small game that is often won.
WAYS = [
    _DRAWN | {"winning-hands": "listed-shapes", "going-out": "when-complete", "hand-size": 6},
    _DRAWN | {"going-out": "last-card-thrown", "hand-size": 5},
    _DRAWN
    | {"winning-hands": "few-loose", "hand-size": 5, "shortest-run": 3}
    | {"showdown-limit": 4, "stock-out": "reshuffle"},
    {"draw-and-discard": "use-or-pass", "pack-copies": 1, "hand-size": 5},
    _DRAWN
    | {"going-out": "with-drawn-card", "hand-size": 5, "meld-groups": "sets"}
    | {"pack-cards": CHEKI | {"ranks": list("A23"), "extra": 1, "copies": 3}},
    _DRAWN | {"going-out": "last-card-gone", "hand-size": 5, "stock-out": "reshuffle"},
    _DRAWN
    | {"draw-and-discard": "discard-first", "going-out": "when-complete", "hand-size": 7}
    | {"pack-cards": SHORT_PACK},
]
SEEDS = range(11)


@cache
def playable(seed):
    """The first assembly of its seed that is not refused. The first of each way is kept short."""
    chance, given = random.Random(seed), WAYS[seed % len(WAYS)] | {"turn-limit": 40}
    if seed < len(WAYS):
        given |= {"players": 2, "match-end": "deals", "deal-limit": 3, "pack-copies": 1}
    while True:
        answers = completed(ENGINE, given, OFFERED, chance)
        if not refusal_of(ENGINE, answers):
            return answers


def decides_a_refusal(answers, question, chance):
    others = (answers | {question.name: value} for value in candidates(question, OFFERED))
    return any(refusal_of(ENGINE, completed(ENGINE, each, OFFERED, chance)) for each in others)


def test_any_assembly_plays_to_its_end_or_is_refused_with_its_cause():
    refused = 0
    for seed in range(60):
        answers = completed(ENGINE, {}, OFFERED, random.Random(seed))
        if refusal := refusal_of(ENGINE, answers):
            assert refusal.rules[0].partition("/")[0] in answers
            refused += 1
        else:
            INVARIANTS["it_ends_with_every_card_accounted_for"](match_under(ENGINE, answers, seed))
    assert 0 < refused < 60


@pytest.mark.parametrize("seed", SEEDS)
def test_an_assembly_holds_to_the_invariants(seed):
    for check in INVARIANTS.values():
        check(match_under(ENGINE, playable(seed), seed))


@pytest.mark.parametrize("name", DESCRIBED)
def test_a_game_described_in_print_holds_to_the_invariants(name):
    short = {"match-end": "deals", "deal-limit": 2, "turn-limit": 16}
    for check in INVARIANTS.values():
        check(match_under(ENGINE, DESCRIBED[name] | short, 1))


def test_a_match_of_games_holds_to_the_invariants_and_each_of_its_answers_matters():
    given = WAYS[4] | IN_GAMES | {"players": 2, "loser-points": "credited-to-winner"}
    given |= {"deal-value": "fixed-stake", "stake": 1, "game-ends-at": 2, "turn-limit": 40}
    given |= {"removed-ranks": [], "pack-copies": 1, "largest-set": 3, "set-suits": "any-suits"}
    given |= {"stock-out": "reshuffle"}
    chance = random.Random(0)
    answers = completed(ENGINE, given, OFFERED, chance)
    for check in INVARIANTS.values():
        check(match_under(ENGINE, answers, 1))
    for name in "game-ends-at", "match-games", "game-stake", "margin-stake":
        assert changes_some_game(ENGINE, answers, ENGINE.questions[name], OFFERED, chance, 4)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS[: len(WAYS)])
def test_every_answer_that_is_asked_for_changes_some_game(seed):
    answers, chance = playable(seed), random.Random(seed)
    passed_over = ONLY_SHOWN | ONLY_WORDS | SHOWN_IN_A_POSITION | {"players"}
    if not answers.get("closed-win-double"):
        passed_over |= {"closed-win"}
    idle = [
        question.name
        for question in ENGINE.survey(answers).asked
        if question.name not in passed_over
        and not changes_some_game(ENGINE, answers, question, OFFERED, chance, 10)
        and not decides_a_refusal(answers, question, chance)
    ]
    assert not idle, answers
