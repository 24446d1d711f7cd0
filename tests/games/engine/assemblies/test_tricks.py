"""Trick games made of seeded random answers."""

import random
from functools import cache
from statistics import median_high

import pytest

from games.engine.bots.players import random_bot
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
    # More than any contract needs, and purses that can run out.
    "kiler-tricks": [25, *OFFERED["kiler-tricks"]],
    "starting-chips": [4, 5],
}
#: Chance seldom brings these into play. Each is shown in a constructed position, in `tricks/` or
#: in `test_trick_games.py`.
SELDOM = {
    *("all-pass", "forcing-cards", "marriage-points", "trump-marriage-points", "revoke"),
    *("sweep-takes-pot", "sweep-and-premium", "vole-failed", "matador-fee", "matadors-paid"),
    *("hombre-forfeit-multiple", "target-tie"),
}
SEEDS = range(40)


@cache
def drawn(seed):
    answers = completed(ENGINE, {}, OFFERED, random.Random(seed))
    if answers.get("fresh-pot-binds"):
        # If the pot were always emptied, nobody could ever drop out.
        after_the_sharing = pays("beast", "dealer", "pays-pot", 2) | {"step": 2}
        answers["payments"] = [*answers["payments"], after_the_sharing]
    return answers


PLAYABLE = [seed for seed in SEEDS if not refusal_of(ENGINE, drawn(seed))]


@cache
def answers_of(seed):
    """With its thresholds in proportion to what a deal of it yields.

    One that every deal passes at once, or that none can reach, would leave other rules no work.
    """
    answers = dict(drawn(seed))
    in_points = ["going-out-points"] if answers.get("going-out-points") else []
    if answers.get("deal-won-by") in ("enough-points", "claimed-points"):
        in_points.append("winning-number")
    if in_points:
        unreached = answers | dict.fromkeys(in_points, 1000)
        answers |= dict.fromkeys(in_points, usual_best(unreached, lambda deal: deal.points))
    if "target-score" in answers:
        best = usual_best(answers | {"target-score": 2000}, lambda deal: deal.gains)
        answers["target-score"] = best if "rubber-games" in answers else 2 * best
    return answers


def usual_best(answers, figures):
    """The median, over a few first deals of random play, of the best seat's figure."""
    found = []
    for seed in range(5):
        match = match_under(ENGINE, answers, seed)
        while match.state.last_result is None:
            match.play_bots(dict.fromkeys(range(match.state.players), random_bot), 1)
        found.append(max(figures(match.state.last_result)))
    return median_high([each for each in found if each > 0] or [1])


def test_an_assembly_that_is_refused_is_told_which_of_its_answers_are_the_cause():
    refused = [drawn(seed) for seed in SEEDS if seed not in PLAYABLE]
    assert 0 < len(refused) < len(SEEDS) * 2 / 3
    for answers in refused:
        assert refusal_of(ENGINE, answers).rules[0].partition("/")[0] in answers


@pytest.mark.parametrize("seed", PLAYABLE)
def test_an_assembly_holds_to_every_invariant(seed):
    for invariant in INVARIANTS.values():
        invariant(match_under(ENGINE, answers_of(seed), seed))


def is_asked(name, answers):
    return ENGINE.question(name) in ENGINE.survey(answers).asked


@pytest.mark.parametrize(("tricks", "may_tie"), [(1, False), (2, False), (3, True)])
def test_ties_are_not_asked_where_a_side_must_decide_before_the_tricks_can_be_level(
    tricks, may_tie
):
    """Two sides tie at two tricks each, and one of them has its second before the last trick."""
    given = {"players": 4, "partnerships": "two-pairs", "auction": "none", "hand-size": 4}
    given |= {"what-counts": "tricks", "deal-score": "for-winning", "deal-won-by": "most-tricks"}
    given |= {"follow-suit": "always", "kot": "play-for-all", "kiler-tricks": tricks}
    assert is_asked("ties", given) == may_tie


@pytest.mark.parametrize(
    ("players", "dropping", "has_choice"),
    [(2, "after-eldest", False), (3, "after-eldest", True), (2, "after-eldest-who-returns", True)],
)
def test_the_last_player_s_duty_is_not_asked_where_the_eldest_has_settled_it(
    players, dropping, has_choice
):
    given = {"players": players, "partnerships": "none", "auction": "play-or-pass"}
    assert is_asked("last-must-defend", given | {"dropping-out": dropping}) == has_choice


def another_answer_is_refused(answers, question, chance):
    others = (answers | {question.name: each} for each in candidates(question, OFFERED))
    return any(refusal_of(ENGINE, completed(ENGINE, each, OFFERED, chance)) for each in others)


def idle_questions(seed):
    """With two contracts, to bid again is to hold a bid."""
    answers, chance = {"bid-held": True} | answers_of(seed), random.Random(seed)
    return [
        question.name
        for question in ENGINE.rules(answers).survey.asked
        if question.name not in ONLY_SHOWN | ONLY_TOLD | SELDOM | {"players"}
        and not changes_some_game(ENGINE, answers, question, ALTERNATIVES, chance, 2)
        and not another_answer_is_refused(answers, question, chance)
        and not changes_some_game(ENGINE, answers, question, ALTERNATIVES, chance, 150)
    ]


@pytest.mark.slow
@pytest.mark.parametrize("seed", PLAYABLE[:7])
def test_every_answer_that_is_asked_for_changes_some_game(seed):
    """Or else the game cannot do without it."""
    assert idle_questions(seed) == []
