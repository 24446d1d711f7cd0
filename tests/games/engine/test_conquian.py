"""Conquian as Foster describes it. Seat 1 is the pone."""

import pytest

from games.engine.core.errors import IllegalMoveError
from tests.games.engine.melding import groups, legal
from tests.games.engine.tables import match_of

CONQUIAN = "conquian-foster"
#: The hand of his example.
PONE = "JH 7H 6H 4H 5S 3S 2S KD 7D 5D"
DEALER = "KS KC QS 4S 2D 3D 3C 4C 6C 7C"


def deal_of(stock, moves, hands=(DEALER, PONE), changes=None):
    start = {"hands": [hand.split() for hand in hands], "stock": stock.split()}
    return match_of(CONQUIAN, changes, players=2, start=start, moves=moves.split(", "))


def refused(match, move):
    with pytest.raises(IllegalMoveError) as refusal:
        match.play(move)
    return refusal.value.rules[0]


def pass_everything(match):
    deals = len(match.state.deals)
    while len(match.state.deals) == deals:
        match.play(legal(match)[-1])


def test_the_five_of_hearts_makes_three_groups_of_three():
    melds = [move for move in legal(deal_of("5H", "draw")) if len(move.split()) == 4]
    assert sorted(melds) == ["meld 4H 5H 6H", "meld 5H 6H 7H", "meld 5S 5H 5D"]


@pytest.mark.parametrize(
    ("card", "run"), [("QH", "5H 6H 7H JH QH"), ("3H", "3H 4H 5H 6H 7H")], ids=["queen", "three"]
)
def test_a_card_from_the_hand_joins_the_card_turned_to_a_run(card, run):
    moves = f"draw, meld 5H 6H 7H, discard KD, pass, draw, pass, meld {run}"
    assert groups(deal_of(f"5H {card}", moves)) == [run]


def test_the_jack_follows_the_seven_only_where_runs_close_up():
    assert "meld 5H 6H 7H JH" not in legal(deal_of("5H", "draw", changes={"runs-close-up": False}))


def test_the_ace_does_not_follow_the_king():
    match = deal_of("AD", "draw", (DEALER, PONE.replace("7D", "QD")))
    assert refused(match, "meld QD KD AD") == "meld-groups"


@pytest.mark.parametrize("move", ["draw", "discard KD", "meld 6H 7H JH"])
def test_the_card_turned_must_be_used_or_passed(move):
    assert refused(deal_of("AC", "draw"), move) == "draw-and-discard"


def test_each_player_decides_on_two_cards_in_succession_and_dead_cards_are_not_shown():
    match, deciding = deal_of("AC AD AH", "draw"), []
    for _ in range(7):
        deciding += [match.state.to_move] * ("pass" in legal(match))
        match.play(legal(match)[-1])
    table = match.position(0)["table"]
    assert deciding == [1, 0, 0, 1, 1]
    assert (table["discards"], table["passed"], table["offered"]) == ([], 2, "AH")


FOURS = "6S 6H 6D 4C 5C 2D 2H KD KH QD"
OTHER = "AS 2S 3S 4S JS QS KS AH 3H JH"


def test_a_card_is_borrowed_from_four_of_a_kind_but_not_from_three():
    moves = "draw, meld 6S 6H 6D 6C, meld 4C 5C 6C"
    assert groups(deal_of("6C", moves, (OTHER, FOURS))) == ["6S 6H 6D", "4C 5C 6C"]
    three = deal_of("6C", "draw, meld 6S 6H 6C", (OTHER, FOURS))
    assert refused(three, "meld 4C 5C 6C") == "borrowing"
    never = deal_of("6C", "draw, meld 6S 6H 6D 6C", (OTHER, FOURS), {"borrowing": False})
    assert refused(never, "meld 4C 5C 6C") == "borrowing"


def test_a_run_of_five_lends_its_top_card_and_then_the_next_but_none_from_within():
    hands = (OTHER, "3C 4C 5C 6C 7S 7D 6S 6D 5S 5D")
    match = deal_of("7C", "draw, meld 3C 4C 5C 6C 7C", hands)
    assert refused(match, "meld 6S 6D 6C") == "borrowing"
    match.play("meld 7S 7D 7C")
    match.play("meld 6S 6D 6C")
    assert groups(match) == ["3C 4C 5C", "7S 7D 7C", "6S 6D 6C"]
    assert refused(match, "meld 5S 5D 5C") == "borrowing"


def test_a_discard_is_forced_by_putting_it_on_the_run_and_not_once_it_is_thrown():
    hands = (DEALER.replace("QS", "3H"), PONE)
    moves = "draw, meld 4H 5H 6H, discard KD, meld KS KD KC"
    match = deal_of("5H", f"{moves}, force 3H 1", hands)
    assert (match.state.to_move, groups(match)[0]) == (1, "3H 4H 5H 6H")
    assert "pass" not in legal(match)
    assert "pass" in legal(deal_of("5H", f"{moves}, discard 3H", hands))


@pytest.mark.parametrize(
    ("forcing", "turned", "thrown"),
    [("never", False, False), ("not-with-own-discard", True, False), ("with-any-card", True, True)],
)
def test_which_declined_cards_can_be_forced_back(forcing, turned, thrown):
    changes, opening = {"forcing": forcing}, "draw, meld 5H 6H 7H"
    passed = deal_of(
        "5H AC JH",
        f"{opening}, discard 7D, pass, draw, pass, pass, draw, pass",
        (DEALER, PONE.replace("JH", "AH")),
        changes,
    )
    assert ("force JH 1" in legal(passed)) is turned
    assert (
        "force 4H 1" in legal(deal_of("5H", f"{opening}, discard 4H", changes=changes))
    ) is thrown


def test_eleven_down_wins_a_counter():
    hands = (OTHER, "2C 3C 4C 5C 7S 7D 7H 6S 6D 6H")
    match = deal_of("AC", "draw, meld AC 2C 3C 4C 5C, meld 7S 7H 7D, meld 6S 6H 6D", hands)
    assert (match.state.deals, match.state.dealer) == ([[-1, 1]], 1)


def test_each_tableau_adds_two_counters_to_the_pool_and_the_next_winner_takes_it():
    match = match_of(CONQUIAN, {"match-rounds": 10}, players=2)
    pass_everything(match)
    assert len(match.moves) == 20 * 3
    pass_everything(match)
    assert (match.state.deals, match.state.pot) == ([[-1, -1], [-1, -1]], 4)
    while max(match.state.deals[-1]) < 0:
        pool = match.state.pot
        match.play(legal(match)[0])
    assert (sorted(match.state.deals[-1]), match.state.pot) == ([-1, pool + 1], 0)


def test_of_three_players_the_dealer_has_no_cards_and_no_part_in_a_tableau():
    match = match_of(CONQUIAN, players=3)
    assert match.position(0)["table"]["held"] == [0, 10, 10]
    pass_everything(match)
    assert match.state.deals == [[0, -1, -1]]
