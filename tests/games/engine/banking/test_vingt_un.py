"""Vingt-un in Hoffmann (pp. 157-163) and in the Field Book. Seat 0 holds the bank."""

from functools import partial

import pytest

from games.engine.core.chance import stream
from games.engine.core.events import EVERY_SEAT
from tests.games.engine.banking.playing import deal, log, refusal, table
from tests.games.engine.invariants import INVARIANTS
from tests.games.engine.tables import match_of

hoffmann = partial(deal, variant="vingt-un-hoffmann")
field_book = partial(deal, variant="vingt-un-field-book")
STAKED = "bet 2,decline,"


@pytest.mark.parametrize(
    ("hands", "drawn", "moves", "paid"),
    [
        ("AS KS|KH QH|AH TH", "", "bet 1,bet 1,double", [4, -4, 0]),
        (
            "KS 5S|KH 5H|KD 6D",
            "6H QD 6S",
            "bet 1,bet 1,decline,draw,stand,draw,draw,stand",
            [3, -2, -1],
        ),
        ("KS 8S|9H 9D", "KH 5D QD", STAKED + "split,stand,draw,stand", [0, 0]),
        ("KS 6S|9H 9D", "KH 5D QD QS", STAKED + "split,stand,draw,draw", [0, 0]),
        (
            "KS 8S|8H 8D",
            "8C KD AC 3C KC",
            STAKED + "split,split,stand,stand,draw,stand,stand",
            [-4, 4],
        ),
        ("KS 5S|AH AD", "KH 9D 6S", STAKED + "split,stand,draw,stand", [0, 0]),
        ("KS 5S|AH AD", "KH QD", STAKED + "split", [-8, 8]),
    ],
    ids=[
        "a doubled natural is paid fourfold",
        "a tie at 21 pays the dealer double",
        "one hand of a pair wins and the other goes over",
        "a split hand that went over is not paid when the dealer does",
        "three eights: nineteen wins, a tie loses, and 21 wins double",
        "a split ace's natural beats the drawn 21 to which the other hand loses",
        "two naturals leave the dealer nothing to draw for",
    ],
)
def test_what_is_paid_at_hoffmann_s_vingt_un(hands, drawn, moves, paid):
    assert hoffmann(hands, drawn, moves).state.deals[0] == paid


@pytest.mark.parametrize(
    ("hands", "drawn", "moves"),
    [("KS 8S|KH QH", "", ""), ("KS 8S|2H 2D", "3S", ",draw"), ("8H 8S|KH QH", "", ",stand")],
    ids=["unlike courts", "after a draw", "the dealer"],
)
def test_only_a_punter_s_pair_can_be_split(hands, drawn, moves):
    assert refusal(hoffmann(hands, drawn, "bet 2,decline" + moves), "split") == "splitting"


def test_in_foster_s_variation_a_pair_is_split_only_once():
    assert refusal(deal("KS 8S|8H 8D", "", "bet 1"), "split") == "splitting"
    match = deal("KS 8S|8H 8D", "8C KD", "bet 1,split", {"splitting": "once"})
    assert refusal(match, "split") == "splitting"


def split_nines():
    moves = "bet 2,bet 1,decline,split,stand,draw,stand"
    return hoffmann("KS 8S|9H 9D|2C 3C", "KH 5D 4D", moves)


def test_the_others_see_only_what_is_drawn_to_a_split_hand():
    match = split_nines()
    assert [hand["cards"] for hand in table(match, 1)["split"]] == [["9D", "5D", "4D"]]
    assert [(hand["held"], hand["cards"]) for hand in table(match, 2)["split"]] == [(3, ["4D"])]
    assert "nine of" not in log(match, 2)


def test_in_every_sample_the_split_hands_begin_with_a_pair():
    view, ranks = split_nines().state.view(2), set()
    for number in range(40):
        sample = view.sample(stream(0, "test", number)).view(EVERY_SEAT)
        first, second = sample.hands()[1], sample.table()["split"][0]["cards"]
        assert first[0][0] == second[0][0]
        ranks.add(first[0][0])
    assert len(ranks) > 4


def test_four_hands_of_one_rank_are_sampled_from_a_rank_with_no_card_in_sight():
    moves = "bet 1,bet 1,decline,split,split,split" + ",stand" * 4
    view = hoffmann("KS QS|8H 8D|2C 3C", "8C 4D 8S 5D 6D 7D", moves).state.view(2)
    for number in range(10):
        sample = view.sample(stream(0, "test", number)).view(EVERY_SEAT)
        hands = [sample.hands()[1], *(hand["cards"] for hand in sample.table()["split"])]
        assert sorted(hand[0] for hand in hands) == [hands[0][0][0] + suit for suit in "CDHS"]


@pytest.mark.parametrize("invariant", INVARIANTS)
def test_a_match_full_of_pairs_holds_to(invariant):
    few = {"removed-ranks": list("34567TJQ"), "deal-limit": 6}
    match = match_of("vingt-un-hoffmann", few, players=3, seed=2)
    INVARIANTS[invariant](match)


def test_a_natural_passes_the_bank_in_rotation_but_not_in_the_first_round():
    round_ = "bet 1,bet 1,decline,stand,stand"
    first = "KS 9S|KH QH|AD KD", "KC AC TS QC JC 9C"
    assert hoffmann(*first, round_).state.dealer == 0
    assert hoffmann(*first, round_, {"bank-grace": 0}).state.dealer == 1
    match = hoffmann(*first, f"{round_},{round_}")
    assert (match.state.dealer, table(match)["stock"], table(match)["used"]) == (1, 52 - 6, 0)


def test_the_next_round_is_dealt_from_what_is_left():
    match = field_book("KS 9S|KH QH", "2C 3C 4C 5C", "stand,stand")
    assert match.report(EVERY_SEAT)["hands"] == [["3C", "5C"], ["2C", "4C"]]
    assert (table(match)["stock"], table(match)["used"]) == (52 - 8, 4)


def test_a_pack_that_runs_out_is_made_up_from_the_used_cards():
    eight_cards = {"removed-ranks": list("A3456789TJQ")}
    match = field_book("KS KH|KD KC", "", "stand,stand,draw", eight_cards)
    assert sorted(code[0] for code in match.report(1)["hands"][1]) == ["2", "2", "K"]
    assert "The 4 cards of earlier deals are shuffled" in log(match, 0)


def test_in_the_field_book_a_natural_has_double_from_all_but_a_younger_natural():
    match = field_book("KS 9S|KH QH|AD KD|AC KC")
    assert match.state.deals[0] == [-2, -2, 4, 0]
    assert "the whole pack has been gathered and shuffled" in log(match, 0)


def test_in_the_field_book_the_dealer_s_natural_is_the_youngest():
    hands = "AS KS|KH QH|AD KD"
    match = field_book(hands)
    assert (match.state.deals[0], match.state.dealer) == ([0, -2, 2], 2)
    rival = {"players-natural": "all-pay-the-holder", "next-dealer": "holder-of-natural"}
    match = field_book(hands, changes=rival)
    assert (match.state.deals[0], match.state.dealer) == ([2, -2, 0], 0)
