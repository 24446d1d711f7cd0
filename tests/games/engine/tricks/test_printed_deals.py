"""Deals that Foster and Morley print, trick by trick. The winners and the sums are theirs."""

import pytest

from games.engine.core.cards import code_of
from games.engine.core.errors import IllegalMoveError
from games.models import Example
from tests.games.engine.tables import documents, match_of

#: Foster's letters, in the order of the seats.
Z, A, Y, B = range(4)
BELINDA, BARON = 1, 2
RED_COUNTER = 5


def replayed(slug, changes=None):
    example = documents(Example)[slug]
    given = example["given"]
    return match_of(example["variant"], changes, start=given["start"], moves=given["moves"])


def winning_cards(match):
    return [(e.seat, code_of(e.cards[0])) for e in match.events if e.kind == "trick"]


def last_deal(match):
    return match.report(0)["table"]["last_deal"]


def test_foster_s_solo_is_won_by_the_cards_that_he_marks():
    match = replayed("solo-whist-foster-solo")
    # He marks no card in the last trick.
    assert winning_cards(match)[:12] == [
        *[(Z, "KD"), (B, "AD"), (B, "AH"), (Z, "KH"), (Y, "AC"), (A, "AS")],
        *[(A, "KC"), (B, "QS"), (Z, "8H"), (B, "5H"), (Z, "JH"), (B, "7H")],
    ]
    assert last_deal(match)["gains"][B] == 6 * RED_COUNTER


def test_foster_s_solo_is_lost_by_a_club_lead_at_trick_eleven():
    deal = last_deal(replayed("solo-whist-foster-club-lead"))
    assert (deal["made"], deal["declarer_tricks"]) == (False, 4)
    assert deal["gains"][A] == 2 * RED_COUNTER + 1


def test_foster_s_misere_stops_a_trick_before_his_table_does():
    match = replayed("solo-whist-foster-misere")
    assert winning_cards(match) == [
        *[(A, "KS"), (A, "QS"), (B, "AD"), (B, "KD"), (B, "6S"), (B, "4S")],
        *[(Z, "KC"), (Z, "QC"), (Z, "JC"), (Z, "3C"), (A, "AH"), (Y, "3D")],
    ]
    assert last_deal(match)["gains"][Y] == -3 * 3 * RED_COUNTER


def test_played_out_as_printed_the_misere_takes_the_last_trick_too_and_costs_no_more():
    misere = {"name": "misere", "rank": 3, "goal": "few-tricks", "number": 0, "trumps": "none"}
    match = replayed("solo-whist-foster-misere", {"contracts/misere": misere | {"value": 15}})
    for card in ("AS", "TH", "5H", "JH"):
        match.play(card)
    assert winning_cards(match)[12:] == [(Y, "AS")]
    assert last_deal(match)["gains"][Y] == -3 * 3 * RED_COUNTER


def test_foster_s_two_prices_for_a_solo_with_six_tricks_are_both_kept():
    slug = "solo-whist-foster-six-tricks"
    slip = {"name": "solo", "rank": 2, "goal": "tricks", "number": 5, "value": RED_COUNTER}
    assert last_deal(replayed(slug))["gains"][Z] == -(2 * RED_COUNTER + 1)
    assert last_deal(replayed(slug, {"contracts/solo": slip}))["gains"][Z] == -(RED_COUNTER + 1)
    assert "one red and one white" in documents(Example)[slug]["printed_result"]


def test_only_the_eldest_hand_may_accept_after_passing():
    moves = ["pass", "pass", "bid proposal", "pass"]
    match = match_of("solo-whist-foster", moves=moves)
    assert match.state.to_move == A
    match.play("pass")
    assert match.state.to_move == B
    with pytest.raises(IllegalMoveError):
        match.play("accept")


@pytest.mark.parametrize("telling", ["", "-sans-prendre", "-other-king"])
def test_belinda_s_deal_goes_trick_by_trick_as_morley_tells_it(telling):
    assert winning_cards(replayed(f"ombre-morley-belinda{telling}")) == [
        *[(BELINDA, card) for card in ("AS", "2S", "AC", "KS")],
        *[(BARON, card) for card in ("QS", "KD", "QD", "JD")],
        (BELINDA, "KH"),
    ]


def test_belinda_gets_four_counters_for_her_matadors_and_three_more_for_sans_prendre():
    def from_the_baron(slug, changes=None):
        return -last_deal(replayed(slug, changes))["gains"][BARON]

    taking_in = from_the_baron("ombre-morley-belinda")
    assert taking_in - from_the_baron("ombre-morley-belinda", {"matador-fee": 0}) == 4
    assert from_the_baron("ombre-morley-belinda-sans-prendre") - taking_in == 3


def test_a_last_diamond_would_have_given_the_baron_the_stakes():
    deal = last_deal(replayed("ombre-morley-belinda-codille"))
    assert (deal["outcome"], deal["winner"], deal["tricks"]) == ("beaten", BARON, [0, 4, 5])
