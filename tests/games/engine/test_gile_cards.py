"""Gile's stock, and what the table comes to know of the cards."""

import pytest

from games.engine.core.cards import code_of
from games.engine.core.chance import stream
from games.engine.core.errors import IllegalMoveError, ImpossibleRulesError, InvalidCardsError
from games.engine.core.events import EVERY_SEAT
from tests.games.engine.tables import match_of

FOUR, TWO = "gile-venice", "gile-venice-two-handed"
QUIET = {FOUR: ["play", *["pass"] * 8], TWO: ["play", *["pass"] * 4]}


def after_quiet_deals(deals, variant=FOUR, changes=None, then=()):
    return match_of(variant, changes, moves=[*QUIET[variant] * deals, *then])


def table_of(match, seat=0):
    return match.report(seat)["table"]


def hands_of(state):
    return state.view(EVERY_SEAT).hands()


def samples(match, seat, number=60):
    view = match.state.view(seat)
    return [view.sample(stream(0, "test", each)) for each in range(number)]


def stock_of(state):
    return [code_of(card) for card in state.open_stock + state.stock]


def cards_in(hands):
    return {code for hand in hands for code in hand}


def test_two_pairs_need_an_even_number_of_players():
    with pytest.raises(ImpossibleRulesError, match="even number"):
        match_of(FOUR, {"players": 3})


def test_the_turned_card_goes_to_the_next_elder_hand_and_every_seat_knows_it():
    match = match_of(FOUR, start={"turned": "QH"}, moves=QUIET[FOUR][:-1])
    assert table_of(match)["turned"] == "QH"
    assert {stock_of(state)[0] for state in samples(match, 2)} == {"QH"}
    match.play("pass")
    assert "QH" in hands_of(match.state)[1]
    assert table_of(match, 2)["known"] == [[], ["QH"], [], []]
    assert all("QH" in hands_of(state)[1] for state in samples(match, 2))
    assert any("cavallo of cups" in line["text"] for line in match.report(2)["log"][-2:])


@pytest.mark.parametrize(
    "start", [{"stock": ["2S", "QH"]}, {"hands": [["QH", "2S", "3S"], None, None, None]}]
)
def test_a_start_may_not_put_the_turned_card_anywhere_but_on_the_stock(start):
    with pytest.raises(InvalidCardsError, match="top card of the stock"):
        match_of(FOUR, start=start | {"turned": "QH"})


@pytest.mark.parametrize("stock", [["QH", "2S", "3S"], ["2S", "3S"]])
def test_a_start_s_stock_may_begin_with_the_turned_card_or_lie_beneath_it(stock):
    match = match_of(FOUR, start={"turned": "QH", "stock": stock})
    assert stock_of(match.state)[:3] == ["QH", "2S", "3S"]
    assert match.record.as_json()["start"]["stock"] == stock


def test_old_hands_lie_face_up_until_the_pack_is_dealt_out():
    match, dealt = match_of(FOUR), []
    for stock in (40, 28, 16, 4):
        table = table_of(match)
        assert (table["stock"], table["old_hands"], table["dealer"]) == (stock, dealt, 0)
        old = cards_in(hand for hands in dealt for hand in hands)
        assert not any(old & cards_in(hands_of(state)) for state in samples(match, 0, 10))
        dealt.append(hands_of(match.state))
        for move in ["play"] * (stock == 4) + QUIET[FOUR]:
            match.play(move)
    assert len(cards_in(hand for hands in dealt for hand in hands)) == 48
    table = table_of(match)
    assert (table["stock"], table["old_hands"], table["dealer"]) == (40, [], 1)
    assert table["known"] == [[]] * 4
    assert table["last_deal"]["hands"] == dealt[-1]


def test_the_last_four_cards_are_shown_only_in_the_fourth_deal_and_only_if_all_agree():
    with pytest.raises(IllegalMoveError) as refusal:
        after_quiet_deals(2, then=["play", "show"])
    assert refusal.value.rules == ["last-of-stock"]
    refused = after_quiet_deals(3, then=["play", "show", "show", "show", "play"])
    assert table_of(refused)["last_cards"] is None
    assert len({tuple(state.stock) for state in samples(refused, 0)}) > 1
    agreed = after_quiet_deals(3, then=["play", *["show"] * 4])
    assert table_of(agreed)["last_cards"] == stock_of(agreed.state)
    assert all(stock_of(state) == stock_of(agreed.state) for state in samples(agreed, 0))


def test_two_players_play_the_last_four_cards_as_hands_of_two():
    match = after_quiet_deals(8, TWO)
    old = cards_in(hand for hands in table_of(match)["old_hands"] for hand in hands)
    hands = hands_of(match.state)
    assert [len(hand) for hand in hands] == [2, 2]
    assert len(old | cards_in(hands)) == 52
    assert all(hands_of(state) == hands for state in samples(match, 0, 5))
    assert table_of(after_quiet_deals(9, TWO))["stock"] == 46


@pytest.mark.parametrize(("reading", "stock", "old"), [("whole-pack", 40, 0), ("this-deal", 28, 1)])
def test_passemo_sends_the_cards_back_unseen(reading, stock, old):
    match = after_quiet_deals(1, changes={"passemo-cards": reading}, then=["passemo"] * 4)
    table = table_of(match)
    assert (table["stock"], len(table["old_hands"]), table["known"]) == (stock, old, [[]] * 4)
    assert {"dealer": 0, "hands": None, "results": []}.items() <= table["last_deal"].items()
    assert match.state.deals == [[0] * 4] * 2


def test_one_voice_against_passemo_has_the_deal_played():
    match = match_of(FOUR, moves=["passemo", "passemo", "passemo", "play"])
    assert hands_of(match.state) == hands_of(match_of(FOUR).state)
    with pytest.raises(IllegalMoveError, match="already to be played"):
        match.play("passemo")


def test_a_challenge_at_the_piccolo_shows_the_pair_and_tells_who_has_none():
    start = {"hands": [None, ["KS", "KH", "4D"], ["QD", "8C", "7H"], None]}
    match = match_of(FOUR, start=start, moves=["play", "piccolo", "contest", "vada 3", "challenge"])
    table = table_of(match)
    assert table["known"] == [[], ["KS", "KH"], [], []]
    assert table["has_pair"] == [None, True, False, None]
    guesses = [hands_of(state) for state in samples(match, 0)]
    assert all({"KS", "KH"} < set(hands[1]) for hands in guesses)
    assert all(len({code[0] for code in hands[2]}) == 3 for hands in guesses)
    assert any(len({code[0] for code in hands[3]}) < 3 for hands in guesses)


def test_where_bluffing_is_forbidden_a_claim_tells_of_a_pair():
    start = {"hands": [None, ["KS", "KH", "4D"], ["QD", "8C", "7H"], None]}
    match = match_of(FOUR, {"piccolo-bluff": False}, start=start, moves=["play", "piccolo"])
    assert all(len({code[0] for code in hands_of(state)[1]}) < 3 for state in samples(match, 0))
    with pytest.raises(IllegalMoveError, match="holds no pair"):
        match.play("contest")
