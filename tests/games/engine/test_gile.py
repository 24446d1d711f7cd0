"""Gile's claims, wagers and scores."""

import pytest

from games.engine.core.errors import IllegalMoveError
from games.engine.core.events import EVERY_SEAT
from tests.games.engine.tables import match_of

FOUR, TWO = "gile-venice", "gile-venice-two-handed"
#: Seat 1 has the better pair (re against cavalli), and seat 2 the better punto (17 against 10).
HANDS = "3S 5H 8D|KS KH 4D|QD QC 7C|6S 9H JD"
CONTESTED = "play,piccolo,contest"
NO_PICCOLO = "play,pass,pass,pass,pass"


def played(moves, changes=None, hands=HANDS, scores=None):
    start = {"hands": [hand.split() for hand in hands.split("|")], "scores": scores and scores * 2}
    return match_of(FOUR, changes, start=start, moves=moves.split(","))


def score_after(moves, changes=None, **start):
    """For seats 0 and 2, and for seats 1 and 3."""
    scores = played(moves, changes, **start).state.scores
    assert scores[:2] == scores[2:]
    return scores[:2]


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        (f"{CONTESTED},vada 10,challenge", [0, 10]),
        (f"{NO_PICCOLO},punto,contest,vada 10,challenge", [10, 0]),
        (f"{CONTESTED},vada 10,challenge,punto,contest,vada 4,challenge", [4, 10]),
        (f"{CONTESTED},vada 10,pass", [0, 1]),
        (f"{CONTESTED},baratto 10,pass", [0, 1]),
        (f"{CONTESTED},baratto 10,accept", [10, 0]),
        (f"{NO_PICCOLO},punto,contest,baratto 10,accept", [0, 10]),
        ("play,piccolo,pass,pass", [0, 1]),
        ("play,pass,piccolo,pass,pass", [1, 0]),
        (f"{NO_PICCOLO},pass,pass,pass,pass", [0, 0]),
    ],
)
def test_what_each_course_of_the_betting_scores(moves, score):
    assert score_after(moves) == score


def test_only_the_claimant_s_opponents_answer_and_the_claimant_then_wagers():
    match, speakers = played("play"), []
    for move in ["pass", "piccolo", "pass", "contest", "vada 2", "challenge"]:
        speakers.append(match.state.to_move)
        match.play(move)
    assert speakers == [1, 2, 3, 1, 2, 1]
    assert match.report(1)["legal"] == ["pass", "punto", "resto", "resto baratto"]


def test_a_partner_s_cards_help_only_under_the_rival_reading():
    hands = "AS 5H 8D|3S 3H 4D|QD QC 7C|KS KH JD"
    moves = f"{CONTESTED},vada 6,challenge"
    assert score_after(moves, hands=hands) == [6, 0]
    assert score_after(moves, {"wager-hands": "best-of-side"}, hands=hands) == [0, 6]


@pytest.mark.parametrize("opening", ["play", NO_PICCOLO])
@pytest.mark.parametrize("calls", ["{},contest", "pass,{},pass,contest"])
@pytest.mark.parametrize("wager", ["vada 5,challenge", "baratto 5,accept"])
def test_the_elder_of_equal_hands_wins_whoever_wagered(opening, calls, wager):
    claim = calls.format("piccolo" if opening == "play" else "punto")
    hands = "3S 5H 8D|JS JH 3D|JD JC KH|6S 9H QD"
    assert score_after(f"{opening},{claim},{wager}", hands=hands) == [0, 5]


def test_a_showdown_with_no_pair_is_off_or_goes_to_the_elder():
    hands, moves = "3S 5H 8D|4S 6H 7D|KD QC 9H|6S 9S JD", f"{CONTESTED},vada 5,challenge"
    assert score_after(moves, hands=hands) == [0, 0]
    assert score_after(moves, {"piccolo-no-pair": "elder-wins"}, hands=hands) == [0, 5]


@pytest.mark.parametrize(("kept", "score"), [(True, [3, 7]), (False, [10, 0])])
def test_a_barter_exchanges_the_hands_in_sight_of_all(kept, score):
    match = played(f"{CONTESTED},baratto 3,accept", {"baratto-kept": kept})
    own = [["KS", "KH", "4D"], ["QD", "7C", "QC"]]
    held = own[::-1] if kept else own
    assert match.report(EVERY_SEAT)["hands"][1:3] == held
    assert match.report(0)["table"]["known"] == [[], *held, []]
    for move in ["punto", "contest", "vada 7", "challenge"]:
        match.play(move)
    assert match.state.deals == [score * 2]


def test_a_declined_barter_moves_and_shows_no_card():
    report = played(f"{CONTESTED},baratto 3,pass").report(1)
    assert report["hands"][1] == ["KS", "KH", "4D"]
    assert report["table"]["known"] == [[]] * 4


@pytest.mark.parametrize(
    ("moves", "changes", "score"),
    [
        ("resto,challenge", {}, [30, 77]),
        ("resto baratto,accept", {}, [47, 60]),
        ("resto baratto,accept", {"resto-stake": "winner-needs"}, [77, 60]),
        ("resto,pass", {}, [30, 61]),
        ("vada 2,resto baratto,accept", {}, [77, 60]),
        ("vada 2,resto,challenge", {}, [30, 107]),
        ("vada 2,resto,pass", {}, [31, 60]),
    ],
)
def test_the_resto_is_what_the_bettor_lacks_for_game(moves, changes, score):
    match = played(f"{CONTESTED},{moves}", changes, scores=[30, 60])
    assert match.state.scores == score * 2
    assert match.state.finished == (max(score) >= 77)


def test_on_a_rival_reading_a_resto_is_answered_once_by_the_other_side_s():
    changes, moves = {"rest-answered": True}, f"{CONTESTED},resto,resto"
    assert score_after(f"{moves},challenge", changes, scores=[30, 60]) == [30, 60 + 47]
    with pytest.raises(IllegalMoveError, match="awaits a reply"):
        played(f"{moves},resto", changes)


@pytest.mark.parametrize(("reply", "score"), [("challenge", [30, 60 + 47 + 2]), ("pass", [33, 60])])
def test_on_a_rival_reading_a_vada_stands_beside_the_resto_that_answers_it(reply, score):
    moves = f"{CONTESTED},vada 2,resto,{reply}"
    assert score_after(moves, {"rest-cancels-wager": False}, scores=[30, 60]) == score


def test_a_wager_that_may_be_raised_goes_back_to_the_first_bettor():
    changes, moves = {"vada-raised": True}, f"{CONTESTED},vada 5,vada 9"
    assert score_after(f"{moves},challenge", changes) == [0, 9]
    assert score_after(f"{moves},pass", changes) == [1, 0]
    with pytest.raises(IllegalMoveError, match="from 10 to 77, not 9"):
        played(f"{moves},vada 9", changes)


def test_points_may_be_taken_from_the_losers():
    assert score_after(f"{CONTESTED},vada 10,challenge", {"points-from": "losers"}) == [-10, 10]


def test_a_deal_that_is_played_out_lets_the_other_side_overtake():
    moves = f"{CONTESTED},vada 10,challenge,punto,contest,vada 20,challenge"
    match = played(moves, {"target-reached": "end-of-deal"}, scores=[70, 70])
    assert (match.state.finished, match.state.scores) == (True, [90, 80] * 2)


def test_a_resto_on_any_turn_is_put_to_each_opponent():
    assert score_after("play,resto,pass,challenge") == [0, 77]
    assert score_after("play,resto,pass,pass") == [0, 1]
    assert score_after("play,piccolo,resto baratto,accept") == [77, 0]


def test_on_the_narrower_reading_the_resto_waits_for_a_contested_claim():
    with pytest.raises(IllegalMoveError, match="until a claim") as refusal:
        played("play,resto", {"resto-offered": "once-contested"})
    assert refusal.value.rules[0] == "resto-offered"


@pytest.mark.parametrize("game", [41, 51, 77])
def test_the_match_ends_the_moment_that_game_is_made(game):
    def after(points):
        moves = f"{CONTESTED},vada {points},challenge"
        return played(moves, {"target-score": game}, scores=[0, game - 10])

    assert not after(9).state.finished
    report = after(10).report(0)
    assert report["deals"] == [{"points": [0, 10, 0, 10]}]
    assert report["log"][-1]["text"] == f"The match is over. Seats 1 and 3 win, with {game} points."


@pytest.mark.parametrize("variant", [FOUR, TWO])
@pytest.mark.parametrize("calls", [{"play", "pass"}, {"passemo"}])
def test_a_match_ends_though_nobody_claims_or_every_deal_is_passed_out(variant, calls):
    match = match_of(variant)
    for _ in range(3_000):
        legal = match.state.legal_moves()
        for call in calls & set(map(match.move_text, legal)):
            match.play(call)
    assert len(match.state.deals) == 200
    assert match.report(0)["log"][-1]["text"] == "The match is over, with every seat level."
    assert set(match.state.scores) == {0}


def test_the_higher_score_wins_at_the_limit_on_deals():
    match = played("passemo,passemo,passemo,passemo", {"deal-limit": 1}, scores=[5, 3])
    assert match.report(0)["log"][-1]["text"].endswith("Seats 0 and 2 win, with 5 points.")


@pytest.mark.parametrize(
    ("moves", "rule", "words"),
    [
        ("piccolo", "table-agreement", "must first say"),
        ("play,punto", "contest-order", "now for the piccolo"),
        (f"{NO_PICCOLO},piccolo", "contest-order", "now for the punto"),
        ("play,contest", "contest-claim", "nobody has claimed"),
        ("play,piccolo,piccolo", "contest-claim", "must contest"),
        ("play,vada 10", "vada", "until a claim"),
        ("play,baratto 10", "baratto-offered", "until a claim"),
        (f"{CONTESTED},pass", "vada", "must now name a wager"),
        (f"{CONTESTED},vada 78", "stake-limit", "from 1 to 77, not 78"),
        (f"{CONTESTED},baratto 0", "stake-limit", "from 1 to 77, not 0"),
        (f"{CONTESTED},vada 5,vada 6", "vada-raised", "another sum"),
        (f"{CONTESTED},vada 5,accept", "vada", "must challenge"),
        (f"{CONTESTED},baratto 5,challenge", "baratto", "must accept the barter"),
        (f"{CONTESTED},resto,resto", "rest-answered", "awaits a reply"),
    ],
)
def test_a_refusal_names_its_cause(moves, rule, words):
    with pytest.raises(IllegalMoveError, match=words) as refusal:
        played(moves)
    assert (refusal.value.rules[0], refusal.value.index) == (rule, moves.count(","))
