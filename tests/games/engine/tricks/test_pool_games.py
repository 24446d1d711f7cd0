"""Round games for a pool, beyond their worked examples. Seat 0 deals, and seat 1 is the eldest."""

import pytest

from games.engine.core.errors import IllegalMoveError, ImpossibleRulesError
from games.engine.core.events import EVERY_SEAT
from tests.games.engine.invariants import INVARIANTS
from tests.games.engine.tables import match_of, rules_of

#: So that the first deal is played like one for a pool that has grown.
DOUBLE = {"fresh-pot-binds": False}
RAMS = "7H 8H 9C TD 8C|KS QS KH 7D 7C|KD KC 8S 9H 8D"
LOO = "5D 7D 8S|KH 3H 4S|3C 6S 9D"
LANTERLOO = "7S 8D 9C 4D 3S|AS KS AD 5C 6C|4S 5S 6D AC 3H"


def deal(variant, hands, turned, moves="", changes=None):
    start = {"hands": [hand.split() for hand in hands.split("|")], "turned": turned}
    said = [move.replace("_", " ") for move in moves.split()]
    return match_of(variant, changes, players=len(start["hands"]), start=start, moves=said)


def turn(match):
    now = match.position(EVERY_SEAT)
    return now["to_move"], set(now["legal"])


def table(match):
    return match.position(EVERY_SEAT)["table"]


def test_the_ace_is_not_announced_until_its_holder_comes_to_play():
    hands = "AS 3H 7C 4D 8H|KH QD 2C 6H 9D|2H 5C JC 3C 2D"
    match = deal("spoil-five-foster", hands, "9S", "KH")
    assert "entitled" not in [event.kind for event in match.events]
    match.play("2H")
    assert turn(match) == (0, {"pass", *(f"discard {card}" for card in hands[:14].split())})
    match.play("pass")
    assert turn(match) == (0, {"AS", "3H", "8H"})


def test_a_dealer_who_turns_the_ace_robs_before_the_lead_and_only_then():
    match = deal("spoil-five-foster", "2S 3H 7C 4D 8H|KH QD 2C 6H 9D|2H 5C JC 3C 2D", "AS")
    assert (match.state.to_move, table(match)["phase"]) == (0, "robbing")
    for move in "pass", "KH", "2H":
        match.play(move)
    assert turn(match) == (0, {"2S", "3H", "8H"})


def test_a_general_rams_brings_back_one_who_passed_but_without_the_widow():
    match = deal("rams-foster", RAMS, "7S", "pass announce play", DOUBLE)
    assert table(match)["playing"] == [0, 1, 2]
    assert turn(match) == (0, {"play", "spare"})
    for move in "play", "pass":
        match.play(move)
    assert turn(match) == (2, {"KD", "KC", "8S", "9H", "8D"})


def test_whoever_takes_the_widow_may_announce_but_not_pass():
    assert turn(deal("rams-foster", RAMS, "7S", "spare", DOUBLE)) == (1, {"play", "announce"})


def test_the_dealer_defends_the_pool_only_against_a_lone_player_who_stood():
    def choices(moves):
        return turn(deal("loo-foster", LOO, "AH", moves, DOUBLE))[1]

    assert choices("play pass") == {"defend", "play", "spare"}
    assert choices("spare pass") == {"pass", "play"}
    assert choices("play play") == {"pass", "play", "spare"}


def test_no_trump_is_turned_for_a_simple_pool_while_all_follow_suit():
    match = deal("loo-foster", "2C 2D 2S|AC AD AS|3C 3D 3S", "9H", "AC 3C 2C AD 3D 2D AS 3S")
    assert table(match)["trump"] is None
    match.play("2S")
    assert match.state.deals == [[-18, 9, -9]]
    assert table(match)["trump"] is not None
    assert turn(match) == (2, {"pass", "play", "spare"})


def test_the_winner_of_the_trick_that_brings_trumps_must_lead_one():
    match = deal("loo-foster", "5H 2H 8S|AC KD 4S|3C 6S 9D", "9H", "AC 3C 5H")
    assert turn(match) == (0, {"2H"})


def test_if_the_eldest_plays_all_must():
    match = deal("lanterloo-cotton", LANTERLOO, "2H", "play", DOUBLE)
    assert (table(match)["phase"], table(match)["playing"]) == ("play", [0, 1, 2])


@pytest.mark.parametrize(
    ("rule", "phase"), [("after-eldest-who-returns", "joining"), ("after-eldest", "play")]
)
def test_an_eldest_who_passes_may_or_may_not_speak_again(rule, phase):
    changes = DOUBLE | {"dropping-out": rule}
    match = deal("lanterloo-cotton", LANTERLOO, "2H", "pass play play", changes)
    assert table(match)["phase"] == phase


def test_a_pass_that_is_barred_names_its_rule():
    with pytest.raises(IllegalMoveError) as refusal:
        deal("loo-foster", LOO, "AH", "play pass pass", DOUBLE)
    assert refusal.value.rules[0] == "playing-for-the-pot"


def test_two_hands_of_three_alike_share_their_heap_and_leave_the_odd_counter():
    hands = "4S 4D 4C 2S 2D|KS KD QC QS JD|5S 5D 6C 6S 6D"
    match = deal("beast-cotton", hands, "2H", "KS 5S 4S KD 5D 4D QC 6C 4C QS 6S 2S JD 6D 2D")
    assert match.state.deals == [[-2, 0, -2]]
    assert table(match)["heaps"] == {"king": 6, "play": 3, "triolet": 4}


def test_a_pot_in_heaps_refuses_a_payment_that_names_none():
    loose = {"name": "deal", "time": "dealing", "who": "dealer", "does": "pays-pot", "amount": 1}
    with pytest.raises(ImpossibleRulesError, match="must name one"):
        rules_of("beast-cotton", {"payments/deal": loose})


@pytest.mark.parametrize("variant", ["rams-foster", "loo-foster", "lanterloo-cotton"])
def test_a_game_in_which_all_may_pass_from_the_first_holds_to_every_invariant(variant):
    for check in INVARIANTS.values():
        check(match_of(variant, DOUBLE | {"match-rounds": 1}, players=3, seed=2))
