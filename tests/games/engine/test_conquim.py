import pytest

from games.engine.core.cards import codes_of
from games.engine.core.chance import stream
from games.engine.core.errors import IllegalMoveError, InvalidRecordError
from games.engine.core.events import EVERY_SEAT
from tests.games.engine.tables import match_of, played_out, rules_of

CONQUIM = "conquim-macao"
#: With 17, 1 and 4 points loose.
LOSERS = ["QS QH QD AC 3H 5S 8C", "JS JH JC 9S 9H 9C AS", "TS TH TC 7S 7H 7C 4C"]
NEEDS_A_TWO = "KS KH KD KC 2S 2H 6C"


def deal_of(dealer, stock="", moves=(), changes=None, others=LOSERS):
    start = {"hands": [hand.split() for hand in [dealer, *others]], "stock": stock.split()}
    return match_of(CONQUIM, changes, start=start, moves=moves)


def told(match):
    return " ".join(line["text"] for line in match.report(EVERY_SEAT)["log"])


def throw_what_is_drawn(match, turns):
    thrown = []
    for _ in range(turns):
        match.play("draw")
        thrown += codes_of(match.events[-1].cards)
        match.play(f"discard {thrown[-1]}")
    return thrown


def test_the_dealer_draws_first_from_a_stock_of_24():
    report = match_of(CONQUIM).report(EVERY_SEAT)
    assert (report["to_move"], report["legal"]) == (0, ["draw"])
    assert (report["table"]["stock"], report["table"]["held"]) == (24, [7] * 4)


def test_losers_pay_the_winner_in_senes_and_patacas():
    match = deal_of(NEEDS_A_TWO, "2D", ["draw", "discard 6C"], {"point-stake": 10})
    assert match.state.deals == [[220, -170, -10, -40]]
    assert "pays 1 pataca 70 senes to seat 0" in told(match)
    assert match.report(2)["table"]["last_deal"]["hands"][1] == {
        "groups": [["QS", "QH", "QD"]],
        "loose": ["5S", "3H", "AC", "8C"],
        "points": 17,
    }


@pytest.mark.parametrize(("double", "net"), [(True, [44, -34, -2, -8]), (False, [22, -17, -1, -4])])
def test_a_run_of_seven_is_paid_double_only_for_one_side_of_note_38(double, net):
    moves, changes = ["draw", "discard KS"], {"run-of-seven-double": double}
    assert deal_of("3D 4D 5D 6D 7D 8D KS", "9D", moves, changes).state.deals == [net]


def test_play_goes_on_past_four_of_a_kind_with_a_run_of_three():
    match = deal_of("KS KH KD KC 5D 6D 2S", "7D", ["draw", "discard 2S"])
    assert (match.state.deals, match.state.to_move) == ([], 1)


def test_of_two_hands_dealt_complete_the_first_in_turn_wins_and_the_other_pays_nothing():
    others = ["KS KH KD KC 2S 2H 2D", "3D 4D 5D 6D 7D 8D 9D", LOSERS[2]]
    assert deal_of(LOSERS[0], others=others).state.deals == [[-17, 21, 0, -4]]


@pytest.mark.parametrize(
    ("moves", "rule", "words"),
    [
        (["discard KS"], "draw-and-discard", "must draw a card first"),
        (["draw", "draw"], "draw-and-discard", "must throw a card"),
        (["draw", "discard QS"], "draw-and-discard", "does not hold the queen of spades"),
        (["draw", "discard KS", "take"], "taking-discards", "from the stock alone"),
    ],
)
def test_a_move_out_of_place_is_refused_with_its_cause(moves, rule, words):
    with pytest.raises(IllegalMoveError, match=words) as refusal:
        deal_of(NEEDS_A_TWO, moves=moves)
    assert (refusal.value.rules, refusal.value.index) == ([rule], len(moves) - 1)


def test_by_the_order_of_the_words_all_but_the_opening_turn_throw_first():
    moves = ["draw", "discard 3C", "discard 8C", "draw"]
    match = deal_of(NEEDS_A_TWO, "3C 2D", moves, {"draw-and-discard": "discard-first"})
    assert "2D" in match.report(1)["hands"][1]
    assert [move.split()[0] for move in match.report(2)["legal"]] == ["discard"] * 7


def test_where_one_throws_first_the_taking_of_discards_does_not_apply():
    rules = rules_of(CONQUIM, {"draw-and-discard": "discard-first", "taking-discards": "top-card"})
    assert rules.survey.idle["taking-discards"] == ["draw-and-discard"]


def test_when_the_stock_runs_out_the_discards_are_shuffled_into_a_new_one():
    match = deal_of(NEEDS_A_TWO)
    first, second = throw_what_is_drawn(match, 24), throw_what_is_drawn(match, 24)
    assert sorted(first) == sorted(second)
    assert second not in (first, first[::-1])
    assert match.state.deals == []


@pytest.mark.parametrize(("changes", "turns"), [({"stock-out": "deal-void"}, 24), ({}, 80)])
def test_a_deal_that_nobody_wins_is_void_and_the_deal_passes(changes, turns):
    match = deal_of(NEEDS_A_TWO, changes=changes)
    throw_what_is_drawn(match, turns - 1)
    assert match.state.deals == []
    throw_what_is_drawn(match, 1)
    assert (match.state.deals, match.state.dealer) == ([[0, 0, 0, 0]], 1)


def test_a_sample_remembers_which_cards_were_shuffled_back_and_who_has_drawn_them():
    match = deal_of(NEEDS_A_TWO)
    shuffled_back = set(throw_what_is_drawn(match, 24))
    last = throw_what_is_drawn(match, 1)
    match.play("draw")
    match.play("discard QS")
    for number in range(30):
        state = match.state.view(0).sample(stream(0, "test", number))
        hands = state.view(EVERY_SEAT).hands()
        assert [len(shuffled_back & set(hand)) for hand in hands] == [0, 1, 0, 0]
        assert set(codes_of(state.stock)) < shuffled_back - set(last)


def test_a_sample_hides_no_complete_hand():
    """Seat 1 has been seen to take two trios, so either of two unseen cards would complete it."""
    others = ["AC 3H 5S 8C TD JD 4H", "JS JH JC 9S 9H 9C AS", "TS TH TC 7S 7H 7C 4C"]
    wanted, junk = ["QS", "QH", "QD", "6S", "6H", "6D"], others[0].split()
    match = deal_of(
        "QS QH QD 6S 6H 6D 2C", "KS KH KD 2S 2H 3S", [], {"taking-discards": "top-card"}, others
    )
    for card, thrown in zip(wanted, junk, strict=False):
        for move in ["draw", f"discard {card}", "take", f"discard {thrown}"]:
            match.play(move)
        for _ in range(2):
            match.play("take")
            match.play(f"discard {thrown}")
    view = match.state.view(0)
    hands = [view.sample(stream(0, "test", n)).view(1).hands()[1] for n in range(200)]
    assert all(set(wanted) < set(hand) for hand in hands)
    sevenths = {card for hand in hands for card in hand} - set(wanted)
    assert len(sevenths) > 20
    assert not sevenths & {"QC", "6C"}


def test_every_hand_is_shown_when_the_match_ends_and_a_sample_keeps_them():
    match = played_out(match_of(CONQUIM, {"turn-limit": 30}))
    twin = match.state.view(0).sample(stream(0, "test", 0))
    assert twin.view(EVERY_SEAT).hands() == match.position(EVERY_SEAT)["hands"]


def test_no_card_is_turned():
    with pytest.raises(InvalidRecordError, match="turns up no card"):
        match_of(CONQUIM, start={"turned": "KS"})
