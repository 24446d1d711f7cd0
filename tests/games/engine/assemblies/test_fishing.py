"""Fishing games made of seeded random answers."""

import random

import pytest

from games.engine.core.questions.common import FULL_FRENCH_PACK
from games.engine.registry import ENGINES
from tests.games.engine.assembling import (
    ONLY_SHOWN,
    candidates,
    changes_some_game,
    completed,
    match_under,
    refusal_of,
)
from tests.games.engine.fishing import CHEKI, PIPS, row
from tests.games.engine.invariants import INVARIANTS

ENGINE = ENGINES["fishing"]
SWEEP = row("sweep", "sweep", 1, None)
OFFERED = {
    "pack-cards": [
        FULL_FRENCH_PACK | {"ranks": list("A2345K")},
        FULL_FRENCH_PACK | {"ranks": list("A23457J"), "extra": 1},
        CHEKI | {"ranks": list("A234")},
    ],
    "players": [2, 2, 3, 4, 4, 6],
    "removed-ranks": [[], ["4"]],
    "removed-cards": [[], ["3H"]],
    "hand-size": [1, 2, 3, 4, 4],
    "table-cards": [0, 1, 4],
    "capture-by": ["matching", "matching-or-adding", "matching-or-adding", "making-a-total"],
    "capture-total": [6, 8],
    "capture-values": [PIPS, PIPS | {"A": 2, "J": 6, "K": 6}],
    "second-capture-values": [{}, {"A": 6}],
    "capture-points": [
        [row("cards", "most", 3), row("aces", "each", 1, "ranks", ranks=["A"]), SWEEP],
        [row("spades", "most", 1, "suit", suit="S"), row("two", "each", 2, "cards", cards=["2S"])],
        [row("all", "each", 1, order=2), SWEEP | {"reckoned": "paid", "order": 1}],
        [
            row("lone", "copies", 1, copies=1),
            row("hand", "identical-from-hand", 5, reckoned="paid"),
            row("stock", "identical-from-stock", 3),
        ],
    ],
    "match-rounds": [1],
    "target-score": [10, 30],
    "lurch-score": [6],
    "deal-limit": [2],
}
#: Chance seldom reaches what these decide. The tests of fishing, one folder up, construct each.
SHOWN_IN_A_POSITION = {
    *("several-builds", "building-for-partner", "raising-builds", "builder-may-trail"),
    *("last-card-sweeps", "majority-tie", "target-tie", "counting-out"),
    *("lurch-score", "lurch-games"),
}
#: These matches are kept too short to tell. The same tests play each of these out.
SHOWN_IN_A_LONG_MATCH = {
    *("match-end", "match-rounds", "target-score", "rubber-games", "deal-limit", "next-dealer")
}
SEEDS = range(20)


def assembled(seed):
    return completed(ENGINE, {}, OFFERED, random.Random(seed))


def decides_a_refusal(answers, question, chance):
    others = (answers | {question.name: value} for value in candidates(question, OFFERED))
    return any(refusal_of(ENGINE, completed(ENGINE, each, OFFERED, chance)) for each in others)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_assembly_holds_to_the_invariants_or_is_refused_with_its_cause(seed):
    answers = assembled(seed)
    if refusal := refusal_of(ENGINE, answers):
        assert refusal.detail
        assert {rule.partition("/")[0] for rule in refusal.rules} & set(answers)
        return
    for check in INVARIANTS.values():
        check(match_under(ENGINE, answers, seed))


@pytest.mark.parametrize("seed", [s for s in SEEDS if not refusal_of(ENGINE, assembled(s))])
@pytest.mark.slow
def test_every_answer_that_is_asked_for_changes_some_game(seed):
    answers, chance = assembled(seed), random.Random(seed)
    idle = [
        question.name
        for question in ENGINE.survey(answers).asked
        if question.name
        not in ONLY_SHOWN | SHOWN_IN_A_POSITION | SHOWN_IN_A_LONG_MATCH | {"players"}
        and not decides_a_refusal(answers, question, chance)
        and not changes_some_game(ENGINE, answers, question, OFFERED, chance, 20)
    ]
    assert idle == []


def test_the_assemblies_that_can_be_played_raise_every_question():
    playable = [each for each in map(assembled, SEEDS) if not refusal_of(ENGINE, each)]
    assert {name for answers in playable for name in answers} == set(ENGINE.questions)
