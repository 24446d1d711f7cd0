"""Baccara and Chemin de fer (Foster, pp. 521-526; Hoffmann, pp. 5-8). Seat 0 deals first."""

from functools import partial

import pytest

from tests.games.engine.banking.playing import deal, log, refusal, table
from tests.games.engine.tables import match_of, random_moves

baccara = partial(deal, variant="baccara-foster")
foster = partial(deal, variant="chemin-de-fer-foster")
hoffmann = partial(deal, variant="chemin-de-fer-hoffmann")

#: At a table of five, seat 0 opens a bank of twenty and nobody goes bank.
OPENED = "decline," * 4 + "bid 20," + "decline," * 4
#: At a table of three: the dealer's nine, and then another from the stock.
TWO_WINS = "KS 9S|KH 7H|", "2H 4S 3H 5S"


def turns(match, moves):
    """Make the moves, and say who made each."""
    seats = []
    for move in moves.split(","):
        seats.append(match.state.to_move)
        match.play(move)
    return seats


def test_the_bank_goes_to_whoever_puts_up_most_and_costs_nothing():
    match = baccara("||", "", "bid 4,bid 9,decline")
    assert (table(match)["dealer"], table(match)["bank"], match.state.gains) == (2, 9, [0, 0, 0])


def test_if_nobody_bids_the_dealer_must_open_a_bank():
    match = baccara("||", "", "decline,decline")
    assert (refusal(match, "decline"), refusal(match, "bid 21")) == ("bank-opening", "bank-limit")


def test_the_sides_stake_by_turns_until_the_bank_is_covered():
    match = baccara("KS 7S|KH 6H|||KD 6D", "", OPENED + "bet 12")
    assert refusal(match, "bet 9") == "stake-choice"
    assert turns(match, "bet 5,bet 3") == [4, 2]
    stakes = [stake and stake["first"] for stake in table(match)["stakes"]]
    assert (stakes, table(match)["phase"]) == ([None, 12, 3, None, 5], "drawing")


def test_each_side_of_the_table_has_one_hand():
    match = baccara("KS 7S|KH 9H|||KD 5D", "", OPENED + "bet 1,bet 4,bet 2,bet 3")
    assert (match.state.deals[0], table(match)["bank"]) == ([4, 1, 2, -3, -4], 24)


def test_a_holder_who_loses_gives_way_and_is_first_to_be_asked_no_more():
    match = baccara("KS 8S|KH 7H|||KD 8D", "2H 2D 2S 3H 3D 3S", OPENED + "bet 1," * 4 + "decline")
    assert turns(match, "decline,decline,decline,decline") == [2, 3, 1, 4]
    turns(match, "bet 1,bet 1,bet 1,bet 1")
    assert table(match)["holders"] == [0, 2, 2, 4, 4]
    assert match.report(2)["hands"][2] == ["2H", "3H"]


def test_the_banker_must_draw_only_if_both_sides_refuse():
    hands, staked = "KS 7S|KH 5H|KD 6D", "decline,decline,bid 5,decline,decline,bet 1,bet 1,"
    assert baccara(hands, "", staked + "stand,stand").report(0)["legal"] == ["draw"]
    assert baccara(hands, "", staked + "draw,stand,stand").report(0)["legal"] == ["draw", "stand"]


def test_a_broken_bank_is_sold_again_and_falls_to_the_next_player():
    match = baccara("KS 7S|KH 9H|KD 6D", "", "decline,decline,bid 5,go-bank")
    assert (match.state.deals[0], table(match)["bank"]) == ([-5, 5, 0], 0)
    assert turns(match, "decline,decline,bid 2") == [2, 0, 1]


def test_at_foster_s_table_nobody_goes_bank_three_times_running():
    match = foster(*TWO_WINS, "bid 3,go-bank,decline,go-bank,decline")
    assert (match.state.scores, table(match)["bank"]) == ([3 + 6, -3 - 6, 0], 12)
    assert (table(match)["phase"], match.state.to_move) == ("challenging", 2)


def test_at_hoffmann_s_table_one_who_went_bank_and_lost_is_asked_first():
    lost = "KS 9S||KH 7H", "", "bid 3,decline,go-bank,decline"
    assert hoffmann(*lost).state.to_move == 2
    assert hoffmann(*lost, {"going-bank": {"rule": "in-turn"}}).state.to_move == 1


def test_the_highest_stake_holds_the_cards_for_all():
    moves = "bid 9,decline,decline,bet 1,bet 3"
    match = hoffmann("KS 7S|2H 2D|KD 8D", "", moves)
    assert (match.state.deals[0], match.state.dealer) == ([-4, 1, 3], 1)
    match = hoffmann("KS 9S|2H 2D|KD 8D", "", moves)
    assert (match.state.deals[0], match.state.dealer) == ([4, -1, -3], 0)


@pytest.mark.parametrize(
    ("hand", "legal"), [("9H 5H", ["draw"]), ("9H 6H", ["draw", "stand"]), ("9H 7H", ["stand"])]
)
def test_a_punter_has_a_choice_only_on_five(hand, legal):
    assert hoffmann(f"KS 7S|{hand}", "", "bid 9,decline,bet 1").report(1)["legal"] == legal


def test_tied_stakes_are_played_for_again_at_hoffmann_s_table_only():
    tie = "KS 8S|KH 8H|", "9H 2S KD 3S", "bid 9,decline,decline,bet 3,bet 2"
    assert hoffmann(*tie).state.deals == [[0, 0, 0], [-5, 3, 2]]
    assert table(foster(*tie))["stakes"] == [None] * 3


def test_a_bank_that_is_given_up_is_offered_in_turn_at_the_same_sum():
    retired = "bid 3,go-bank,retire,"
    taken = table(hoffmann(*TWO_WINS, retired + "decline,accept"))
    assert (taken["dealer"], taken["bank"]) == (2, 6)
    left = table(hoffmann(*TWO_WINS, retired + "decline,decline"))
    assert (left["dealer"], left["bank"], left["phase"]) == (1, 0, "opening")


def test_a_bank_passed_to_the_right_goes_on_to_the_left_of_the_one_who_passed_it():
    hands, retired = "KS 9S|KH 7H||", "bid 3,go-bank,retire,"
    assert table(foster(hands, "", retired + "decline"))["dealer"] == 0
    match = foster(hands, "9H 2S KD 3S", retired + "accept,go-bank")
    assert (match.state.deals[1], match.state.dealer) == ([0, -6, 6, 0], 3)


def test_at_a_full_table_the_stock_lasts_until_fewer_than_ten_cards_are_left():
    match = match_of("baccara-foster", {"deal-limit": 60}, players=11)
    left = {}
    for _ in random_moves(match):
        if not match.state.taken_up:
            left[len(match.state.deals)] = len(match.state.stock), len(match.state.used)
    shuffled = [number for number, (_, used) in left.items() if not used]
    assert len(shuffled) == 1 + log(match, 0).count("gathered and shuffled") > 2
    assert all(stock >= 10 for stock, _ in left.values())
    # A coup takes from six cards to nine.
    assert all(left[number - 1][0] < 10 + 9 for number in shuffled[1:])
