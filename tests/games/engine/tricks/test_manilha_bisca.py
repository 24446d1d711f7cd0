import pytest

from games.engine.core.events import EVERY_SEAT
from tests.games.engine.tables import claims_of, engine_of, match_of, played_out, rules_of

MACAO, PORTUGAL, MANILHA = "bisca-macao", "bisca-portugal", "manilha-macao"


def dealt(variant, hands, moves, changes=None, stock=""):
    """Spades are trumps, as the dealer's last card is one, and the dealer leads."""
    start = {"hands": [hand.split() for hand in hands.split("|")], "stock": stock.split()}
    return match_of(variant, {"hand-size": 3, **(changes or {})}, start=start, moves=moves.split())


def legal(variant, second_hand, changes=None):
    match = dealt(variant, f"KH 2D 2S|{second_hand}|2C 4C 5C|6C 7C 8C", "KH", changes)
    return set(match.report(1)["legal"])


@pytest.mark.parametrize("hand", ["AH 4H 3C", "4H 3S 3C", "3S 3D 3C"])
def test_in_macao_nobody_need_follow_cover_or_trump(hand):
    assert legal(MACAO, hand) == set(hand.split())


@pytest.mark.parametrize(("hand", "duty"), [("AH 4H 3C", "AH"), ("3S 3D 3C", "3S")])
def test_portugal_keeps_manilha_s_duties_and_they_all_lapse_with_following_suit(hand, duty):
    assert legal(PORTUGAL, hand) == {duty}
    assert legal(PORTUGAL, hand, {"follow-suit": "never"}) == set(hand.split())


@pytest.mark.parametrize(("variant", "winner"), [(MACAO, 0), (PORTUGAL, 1), (MANILHA, 3)])
def test_the_seven_is_highest_in_macao_and_the_ace_in_portugal(variant, winner):
    hands = "7H 2D 2S|AH 3D 3C|KH 4D 4C|9H 5D 5C"
    assert dealt(variant, hands, "7H AH KH 9H").state.to_move == winner


def test_in_portugal_the_manilha_comes_next_after_the_ace():
    hands = "KH 2D 2S|9H 3D 3C|7H 4D 4C|JH 5D 5C"
    assert dealt(PORTUGAL, hands, "KH 9H 7H JH").state.to_move == 2


@pytest.mark.parametrize("variant", [MACAO, PORTUGAL])
def test_the_seven_has_the_manilha_s_five_points_and_the_nine_none(variant):
    worth = engine_of(variant).evaluate(rules_of(variant), ["7H", "9H", "KH", "2H"])
    assert worth.measures == {"points": 5 + 3 + 1}


def test_macao_s_hands_of_three_four_and_five_are_rival_claims():
    sizes = {c["value"]: c["adopted"] for c in claims_of(MACAO) if c["parameter"] == "hand-size"}
    assert sizes == {3: True, 4: False, 5: False}


@pytest.mark.parametrize(
    ("changes", "held", "tricks"),
    [
        ({}, 3, 12),
        ({"hand-size": 4}, 4, 12),
        ({"hand-size": 5}, 5, 12),
        ({"removed-ranks": ["8", "9", "T"]}, 3, 10),
    ],
)
def test_drawing_brings_the_whole_pack_into_play(changes, held, tricks):
    match = match_of(MACAO, changes)
    assert match.report(0)["table"]["held"] == [held] * 4
    deals = played_out(match).state.deals
    assert {deal[0] + deal[1] for deal in deals} == {4 * (5 + 4 + 3 + 2 + 1) + tricks}


def test_a_drawn_card_is_told_only_to_the_player_who_draws_it():
    hands = "KH 2D 2S|7H 3D 3C|2H 4D 4C|3H 5D 5C"
    match = dealt(MACAO, hands, "KH 7H 2H 3H", stock="AS KS QS JS")
    assert [line["text"] for line in match.report(2)["log"][-4:]] == [
        "Seat 1 draws a card.",
        "Seat 2 draws the king of spades.",
        "Seat 3 draws a card.",
        "Seat 0 draws a card.",
    ]
    assert "KS" in match.report(EVERY_SEAT)["hands"][2]
