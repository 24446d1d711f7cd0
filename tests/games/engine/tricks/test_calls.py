"""Limited gifts, claims, forced contracts and lone hands taken over. Seat 0 deals."""

import pytest

from games.engine.core.errors import IllegalMoveError, ImpossibleRulesError
from games.engine.core.events import EVERY_SEAT
from tests.games.engine.tables import match_of


def deal(variant, hands, moves="", changes=None, **start):
    """`hands` are parted by `|`, and `moves` by commas or, where they are cards, by spaces."""
    start["hands"] = [hand.split() for hand in hands.split("|")]
    said = [part.strip() for part in moves.split(",") if part.strip()]
    moves = [move for part in said for move in (part.split() if part.isupper() else [part])]
    return match_of(variant, changes, players=len(start["hands"]), start=start, moves=moves)


def legal(match):
    return match.position(EVERY_SEAT)["legal"]


SEVEN_UP = "all-fours-foster"
ONE_CARD = {"hand-size": 1, "deal-packet": 1}


@pytest.mark.parametrize(
    ("scores", "answers"),
    [([6, 5, 5], ["refuse", "accept"]), ([0, 6, 0], ["refuse"]), ([0, 0, 6], ["refuse"])],
)
def test_no_gift_is_allowed_that_would_put_either_opponent_out(scores, answers):
    match = deal(SEVEN_UP, "2H|3H|4H", "propose", ONE_CARD, turned="6S", scores=scores)
    assert legal(match) == answers


@pytest.mark.parametrize(
    ("hands", "moves", "gains"),
    [
        ("AH 2D 3C|2H AD 4C|3H 3D 5C", "AD 3D 2D 2H 3H AH 3C 4C 5C", [0, 1, 0]),
        ("AH 2D 3C|2H 4D 4C|3H AD 5C", "4D AD 2D 3H AH 2H 3C 4C 5C", [0, 0, 1]),
        ("4H 2D 3C|2H AD 4C|AH 3D 5C", "AD 3D 2D 2H AH 4H 5C 3C 4C", [0, 0, 0]),
    ],
)
def test_a_tie_for_game_goes_against_the_dealer_and_between_others_to_nobody(hands, moves, gains):
    match = deal(SEVEN_UP, hands, f"play, {moves}", {"hand-size": 3}, turned="6S")
    assert match.state.deals == [gains]


def after_a_run(moves, changes=None):
    stock = ["8H", "3D", "6D", "3C", "5H", "4H", "7D", "6S"]
    hands = "KS 2S AH TH QD 8C|9S 4S KD TD 7C 5C"
    return deal(SEVEN_UP, hands, f"propose, refuse, {moves}", changes, stock=stock)


@pytest.mark.parametrize("moves", ["propose, accept", "play, propose, accept"])
def test_after_a_run_either_of_two_may_have_the_same_player_deal_again(moves):
    state = after_a_run(moves).state
    assert (state.deals, state.dealer) == ([[0, 0]], 0)


def test_the_cards_are_played_unless_both_agree_to_a_new_deal():
    assert "discard 3D" in legal(after_a_run("propose, refuse"))
    assert "discard 3D" in legal(after_a_run("", {"run-thrown-in": False}))


def sixty_six(moves, changes=None):
    hands = "JH KH JD TD TC JS|AH AD KS QS 9C JC"
    return deal("sixty-six-foster", hands, moves, changes, turned="9S", stock=["AC", "9H"])


def test_the_taker_of_a_trick_draws_closes_or_claims_before_leading():
    assert legal(sixty_six("AH JH")) == ["draw", "close", "claim"]
    assert sixty_six("AH JH, close").position(0)["table"]["held"] == [5, 5]
    assert sixty_six("AH JH, draw, close").position(0)["table"]["held"] == [6, 6]
    at_once = sixty_six("AH JH", {"closing-before-draw": False})
    assert at_once.position(0)["table"]["held"] == [6, 6]


def test_a_draw_in_a_clone_leaves_the_original_trick_undrawn():
    match = sixty_six("AH JH")
    match.state.clone().apply(match.read_move("draw"))
    assert not match.state.taken[-1].is_drawn_after


def test_sixty_six_wins_nothing_until_the_leader_claims_it():
    assert sixty_six("close, AH JH AD JD, marry S").state.deals == []
    with pytest.raises(IllegalMoveError, match="Only a player who has the lead"):
        sixty_six("AH, claim")


def test_a_closer_who_fails_gives_two_if_the_opponent_already_had_a_trick():
    assert sixty_six("9C TC, draw, JH AH, close, AD JD, claim").state.deals == [[2, 0]]


def test_if_both_have_the_count_and_neither_claims_the_next_deal_is_worth_one_more():
    match = sixty_six("close, 9C TC JH AH AD JD JC JS TD QS KS KH", {"winning-number": 4})
    assert match.state.deals == [[0, 0]]
    match.play("claim")
    assert match.state.deals[1] == [0, 3 + 1]


def test_a_count_is_not_claimed_among_three():
    with pytest.raises(ImpossibleRulesError, match="only where two sides"):
        match_of(SEVEN_UP, {"deal-won-by": "claimed-points", "winning-number": 9}, players=3)


QUEENS = (
    "JC TC 9S TS TH JD TD 9D|QC QS 9C 7S 8S 8D 7H 8H|"
    "8C AS KS AH KH KD QD 9H|7C AC KC AD JS QH JH 7D"
)
ALL_PASS = "pass, pass, pass, pass"


def test_a_forced_player_chooses_between_a_partner_and_playing_alone():
    assert legal(deal("solo-foster", QUEENS, ALL_PASS)) == ["bid forcee", "bid forcee-alone"]
    alone = deal("solo-foster", QUEENS, f"{ALL_PASS}, bid forcee-alone, trump S")
    assert alone.position(0)["table"]["side"] == [1]


def test_nobody_is_forced_when_the_queens_lie_apart():
    hands = QUEENS.replace("QS 9C", "JC 9C").replace("JC TC", "QS TC")
    assert deal("solo-foster", hands, ALL_PASS).state.deals == [[0, 0, 0, 0]]


def test_the_greater_forced_contract_comes_before_the_lesser():
    table = deal("solo-meyers", QUEENS, ALL_PASS).position(0)["table"]
    assert (table["declarer"], table["contract"]) == (1, "gross-casco")


@pytest.mark.parametrize(
    ("passes", "bid", "asked"),
    [(0, "order", 3), (1, "order", 0), (2, "order", None), (4, "make S", 3), (6, "make S", None)],
)
def test_a_partner_may_take_over_only_without_having_passed_in_that_round(passes, bid, asked):
    hands = "7H 9S TS 7D 8D|AH KH QH 7S 8C|8H KS QS KC 9C|JH JD TH AS AC"
    match = deal("euchre-boston", hands, "pass," * passes + f"bid {bid}, alone", turned="9H")
    assert (match.state.to_move if legal(match) == ["pass", "alone"] else None) == asked
