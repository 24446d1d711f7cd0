"""Vying games made of seeded random answers."""

import random
from dataclasses import replace

import pytest

from games.engine.core.questions.common import FULL_FRENCH_PACK
from games.engine.match import Match
from tests.games.engine.assembling import (
    ONLY_SHOWN,
    candidates,
    changes_some_game,
    completed,
    games_part,
    match_under,
    refusal_of,
)
from tests.games.engine.invariants import INVARIANTS
from tests.games.engine.tables import adopted, engine_of
from tests.games.engine.vying import AMBIGU, BOUILLOTTE, PIPS, THREE_STAKES, VYING, played, row

PAIR, THREE = row("pair", 3, 2, "equal"), row("three", 1, 3, "equal")
OFFERED = {
    "pack-cards": [FULL_FRENCH_PACK | {"ranks": list("A234JQK")}],
    "players": [2, 3, 3, 4, 4],
    "partnerships": ["none", "none", "none", "two-pairs"],
    "removed-ranks": [[], ["4"]],
    "removed-cards": [[], ["3C"]],
    "contest-order": [
        ["combination"],
        ["combination", "suit-count"],
        ["total", "combination"],
        ["combination", "best-card", "total"],
        ["suit-count", "total"],
        ["suit-count"],
    ],
    "unbet-contests": [[], ["total"], ["total"]],
    "total-draws": [True, True, False],
    "starting-chips": [8, 20],
    "stake-limit": [2, 4],
    "contest-stake": [0, 1, 2],
    "blind-size": [1, 2],
    "hand-size": [3, 4],
    "dealt-face-up": [0, 0, 1],
    "cards-held-back": [0, 1],
    "most-exchanged": [1, 2],
    "most-raises": [1, 3],
    "combinations": [
        [PAIR],
        [PAIR, THREE, row("run", 2, 3, "sequence")],
        [row("point", 2, 3, "any", suits="one", compared_by="points"), THREE],
        [PAIR | {"premium": 1}, THREE | {"with-turned-card": True}],
    ],
    "wild-cards": [[], ["JC"], ["AD", "JC", "2S", "QH", "3D"]],
    "top-ranks": [list("AKQJ"), list("23")],
    "favoured-cards": [[], ["AD", "KD", "2D", "3D"]],
    "card-points": [PIPS, PIPS | {"A": 1, "K": 6, "Q": 12, "2": 9}],
    "suit-cards-counted": [1, 3],
    "punto-limit": [0, 8, 8],
    "pip-target": [22, 31],
    "match-rounds": [2, 3],
    "target-score": [5, 12],
    "deal-limit": [2, 5],
}
#: A pool can reach the target before either limit that is offered, so a shorter one is tried too.
TRIED = OFFERED | {"deal-limit": [1, 2, 5]}
SEEDS = [*range(24), 30]

GILE, BRAG = adopted("gile-venice"), adopted("brag-foster")
TO_A_CHALLENGE = "play,piccolo,contest,vada 5,challenge"
ALL_SEE = "blind 1,see,see"
#: Chance seldom reaches what these decide, so each is shown in a position: the answers, another
#: answer to this question, the hands, the moves, and anything else of the start.
POSITIONS = {
    "ties": (BRAG, "first-wins", "2S 3H 5C|KS KH 4C|KD KC 4H", ALL_SEE, {}),
    "top-ranks": (BRAG, list("KQJ"), "2S 3H 5C|AS AH 4C|KD KC 6H", ALL_SEE, {}),
    "piccolo-third-card": (BRAG, False, "2S 3H 5C|KS KH 4C|KD KC 6H", ALL_SEE, {}),
    "piccolo-no-pair": (BRAG, "elder-wins", "2S 3H KC|4S 6H 8C|4D 6C 7H", ALL_SEE, {}),
    "wild-hands": (BRAG, "above-natural", "2S 3H 5C|KS KH 4C|KD JC 6H", ALL_SEE, {}),
    "wild-cards-ranked": (BRAG, False, "2S 3H 5C|7S 9D 6C|7D JC 2H", ALL_SEE, {}),
    "unmet-fee": (BRAG, 2, "-|-|-", "blind 1,fold,fold", {}),
    "unmet-fee-from": (BRAG, "last-to-refuse", "-|-|-", "blind 1,fold,fold", {}),
    "unmet-takes-pool": (THREE_STAKES, False, "-|-|-", "bet 1,fold,fold", {}),
    "unopened-pool": (BOUILLOTTE, "dealer-takes", "-|-|-", "pass,pass,pass,pass", {}),
    "unopened-fee": (BOUILLOTTE, 1, "-|-|-", "pass,pass,pass,pass", {}),
    "premium-uncalled": (BOUILLOTTE, False, "-|KS KH KD|-", "pass,raise 1,fold,fold", {}),
    "word-begins-with": (BOUILLOTTE, "last-bettor", "-|-|-", "pass,see,raise 1,see,see", {}),
    "word-passed-to": (BOUILLOTTE, "everyone", "-|-|-", "pass,see,see,pass,pass,pass", {}),
    "ruined-player-deals": (
        *(BOUILLOTTE, True, "AS AH AD|KS 8H 9D|-", "pass,raise 95,fold,see"),
        {"turned": "AC"},
    ),
    "dealer-may-compel": (AMBIGU, False, "-|-", "draw,draw,pass,pass", {}),
    "compulsion-fee": (AMBIGU, 1, "-|-", "draw,draw,pass,pass,play", {}),
    "favoured-cards": (THREE_STAKES, [], "2S 3S 4S|2H 3H AS|2D 3D AD", "", {}),
    "passemo-cards": (GILE, "this-deal", "-|-|-|-", "play" + ",pass" * 8 + ",passemo" * 4, {}),
    "last-of-stock": (GILE, "played", "-|-|-|-", ("play" + ",pass" * 8 + ",") * 3 + "play", {}),
    "all-pass": (GILE, "deal-passes", "-|-|-|-", "passemo" + ",passemo" * 3, {}),
    "unopposed-claim": (GILE, 2, "-|-|-|-", "play,piccolo,pass,pass", {}),
    "rest-cancels-wager": (GILE, False, "-|-|-|-", "play,piccolo,contest,vada 5,resto,pass", {}),
    "resto-stake": (
        *(GILE, "winner-needs", "-|3S 5H 7D|KS KH 2C|-", "play,resto,challenge"),
        {"scores": [0, 60] * 2},
    ),
    "target-reached": (
        *(GILE, "end-of-deal", "-|KS KH 2C|3S 5H 7D|-", TO_A_CHALLENGE),
        {"scores": [0, 75] * 2},
    ),
    "target-tie": (
        BRAG | {"match-end": "target-score", "target-score": 5, "target-tie": "shared"},
        *("higher-or-play-on", "2S 3H 5C|KS KH 4C|KD KC 4H", "blind 10,see,see", {}),
    ),
}


def assembled(seed):
    return completed(VYING, {}, OFFERED, random.Random(seed))


PLAYABLE = [seed for seed in SEEDS if not refusal_of(VYING, assembled(seed))]


@pytest.mark.parametrize("seed", SEEDS)
def test_an_assembly_holds_to_the_invariants_or_is_refused_with_its_cause(seed):
    answers = assembled(seed)
    if refusal := refusal_of(VYING, answers):
        assert refusal.detail
        assert {rule.partition("/")[0] for rule in refusal.rules} & set(answers)
        return
    for check in INVARIANTS.values():
        check(match_under(VYING, answers, seed))


@pytest.mark.parametrize("seed", PLAYABLE)
@pytest.mark.slow
def test_every_answer_that_is_asked_for_changes_some_game(seed):
    answers, chance = assembled(seed), random.Random(seed)
    idle = [
        question.name
        for question in VYING.survey(answers).asked
        if question.name not in {"players", *ONLY_SHOWN, *POSITIONS}
        and not decides_a_refusal(answers, question, chance)
        and not changes_some_game(VYING, answers, question, TRIED, chance, 30)
    ]
    assert idle == []


def decides_a_refusal(answers, question, chance):
    others = (answers | {question.name: value} for value in candidates(question, OFFERED))
    return any(refusal_of(VYING, completed(VYING, each, OFFERED, chance)) for each in others)


@pytest.mark.parametrize("question", POSITIONS)
def test_an_answer_that_chance_seldom_calls_on_changes_a_position(question):
    answers, other, hands, moves, start = POSITIONS[question]
    first = played(answers, "", hands, **start)
    second = Match(replace(first.record, rules=VYING.read_values(answers | {question: other})))
    spelling = engine_of("gile-venice").spelling
    opening = [spelling.understood(move) for move in moves.split(",") if move]
    assert games_part(first, second, opening, most_moves=len(opening) or 30)


def test_the_assemblies_that_can_be_played_raise_every_question():
    asked = {name for seed in PLAYABLE for name in assembled(seed)}
    assert set(VYING.questions) - asked - set(POSITIONS) == set()
