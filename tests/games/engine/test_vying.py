"""Pools, exchanges and tables of combinations in vying games, against Foster's examples."""

from itertools import pairwise

import pytest

from games.engine.core.errors import IllegalMoveError, ImpossibleRulesError
from games.engine.core.events import EVERY_SEAT
from tests.games.engine.invariants import INVARIANTS
from tests.games.engine.vying import (
    AMBIGU,
    BOUILLOTTE,
    FIVE_CARDS,
    THREE_STAKES,
    VYING,
    played,
    row,
    worth,
)

#: On p. 257 the dealer D is seat 0, and A, B and C follow.
FIRST_DIAGRAM = "AC KC QC|AS 9S 9C|KS QS 8S|AH KH 9H"
SECOND_DIAGRAM = "AH KH QC|AC KC 9C|KS 9D 8D|AS QS 9S"
TO_THE_SIGHT = "pass,raise 30,fold,raise 50,raise 100,see"
CAVES = [185 - 100, 35 - 100, 60 - 100, 120 - 100]


@pytest.mark.parametrize("answers", [THREE_STAKES, BOUILLOTTE, AMBIGU])
@pytest.mark.parametrize("invariant", INVARIANTS)
def test_a_game_that_is_only_answers_holds_to(answers, invariant):
    INVARIANTS[invariant](played(answers | {"match-rounds": 1}, seed=3))


def test_the_point_goes_to_the_best_suit_of_which_a_caller_holds_a_card():
    match = played(BOUILLOTTE, "pass,pass,pass,raise 5,see,fold,fold", FIRST_DIAGRAM, turned="8H")
    assert match.state.deals == [[10, 0, 0, -10]]


def test_one_who_backs_the_best_card_of_the_winning_suit_takes_the_pool():
    moves = "pass,see,fold,see,pass,pass,pass"
    assert played(BOUILLOTTE, moves, FIRST_DIAGRAM, turned="8H").state.deals == [[-5, 10, 0, -5]]


def test_a_call_for_a_sight_wins_only_so_much_from_each():
    match = played(BOUILLOTTE, TO_THE_SIGHT, SECOND_DIAGRAM, turned="9H", scores=CAVES)
    assert match.state.deals == [[170 - 120, 105 - 35, 0, -120]]
    assert match.report(0)["table"]["stacks"] == [185 + 50, 105 - 5, 60, 100]


def test_of_suits_that_count_alike_the_elder_s_wins():
    hands = SECOND_DIAGRAM.replace("AC", "??").replace("AS", "AC").replace("??", "AS")
    match = played(BOUILLOTTE, TO_THE_SIGHT, hands, turned="9H", scores=CAVES)
    assert match.state.deals == [[-120, 105 - 35, 0, 170 - 120]]


def test_a_beaten_brelan_is_paid_by_those_who_hold_none():
    hands = "QS QH QD|9S 9H 9D|AS KH 8D|AH KD 8C"
    match = played(BOUILLOTTE, "pass,see,fold,fold,pass", hands, turned="AC")
    assert match.state.deals == [[5 + 2, -5 + 2, -2, -2]]


def test_the_turned_card_makes_a_brelan_carre_or_favori():
    hands = ["8S 8H 8D 8C", "AS AH AD 8C", "QS QH QD 8C", "8S 8H AD 8C", "AS AH KD 8C"]
    strengths = [worth(BOUILLOTTE, hand).measures["strength"] for hand in hands]
    assert all(better > worse for better, worse in pairwise(strengths))
    assert worth(BOUILLOTTE, hands[3]).label == "a brelan favori of eights"


def test_a_hand_without_a_brelan_is_not_named_after_the_turned_card():
    assert worth(BOUILLOTTE, "AS KS 9H 8D").label == "no brelan, point 21"


@pytest.mark.parametrize(
    ("second", "points"),
    [("KC", [-5 - 4, 5 + 12, -4, -4]), ("AC", [5 + 12, -5 - 4 + 2, -4 - 1, -4 - 1])],
)
def test_a_higher_brelan_turns_a_second_card_against_a_brelan_carre(second, points):
    hands, moves = "8S 8H 8D|KS KH KD|AS QS 9S|AH QH 9H", "pass,see,fold,fold,pass"
    match = played(BOUILLOTTE, moves, hands, stock=["8C", second])
    assert match.state.deals == [points]


def test_a_lower_brelan_turns_no_second_card():
    hands, moves = "KS KH KD|8S 8H 8D|AS QS 9S|AH QH 9H", "pass,see,fold,fold,pass"
    match = played(BOUILLOTTE, moves, hands, stock=["KC", "8C"])
    assert "second-turn" not in [event.kind for event in match.events]


@pytest.mark.parametrize(
    ("rule", "asked"), [("each-in-turn", [2, 0, 1, 2]), ("last-bettor", [2, 2, 0, 1])]
)
def test_the_turn_to_raise_level_stakes_goes_round_from_the_opener(rule, asked):
    """On p. 255 B opens, C drops out, and the turn to raise falls to B, D, A and B again."""
    match = played(BOUILLOTTE | {"word-begins-with": rule}, "pass,pass,raise 5,fold,see,see")
    first = []
    for raiser in 2, 0, 1, 2:
        first.append(match.state.to_move)
        if match.state.to_move != raiser:
            match.play("pass")
        for move in "raise 1", "see", "see":
            match.play(move)
    assert first == asked


@pytest.mark.parametrize(("rule", "refusals"), [("next-player", 2), ("everyone", 4)])
def test_so_many_refusals_to_raise_make_a_call(rule, refusals):
    match = played(BOUILLOTTE | {"word-passed-to": rule}, "pass,raise 5,see,see,see")
    for _ in range(refusals):
        assert not match.state.deals
        match.play("pass")
    assert match.state.deals


@pytest.mark.parametrize(("deals", "dealer"), [(False, 2), (True, 1)])
def test_the_deal_may_pass_over_a_player_who_has_just_lost_everything(deals, dealer):
    answers = BOUILLOTTE | {"ruined-player-deals": deals}
    match = played(answers, "pass,raise 95,fold,fold,see", "AS AH AD|KS QH 9D|-|-", turned="8C")
    assert match.state.dealer == dealer


def test_the_betting_begins_after_the_last_straddle_which_stops_at_the_dealer():
    assert played(BOUILLOTTE, "straddle,pass").state.to_move == 2
    table = played(BOUILLOTTE, "straddle,straddle,straddle,straddle").report(0)["table"]
    assert (table["phase"], table["staked"]) == ("betting", [80, 10, 20, 40])


def test_a_pool_that_nobody_opens_is_added_to_and_carried():
    match = played(BOUILLOTTE, "pass,pass,pass,pass,pass")
    assert (match.state.deals, match.state.pot) == ([[-10, -5, -5, -5]], 25 + 5)


def test_three_stakes_go_to_the_best_card_the_brag_and_the_nearest_total():
    hands = "KS KH 4C|2S 3H AS|5S 7H AD"
    moves = "pass,pass,bet 3,see,fold,draw,pass,draw,pass"
    match = played(THREE_STAKES, moves, hands, stock=["TS", "9S"])
    # Totals: 16 + 10 for seat 1, 23 + 9 for seat 2, and 24 for the dealer.
    card, brag, total = [0, 0, 6], [6 + 3, -3, 0], [0, 6 + 2 - 1, -1]
    assert match.state.deals == [[sum(won) - 6 for won in zip(card, brag, total, strict=True)]]


def test_a_brag_that_nobody_opens_goes_to_the_dealer():
    results = played(THREE_STAKES, "pass,pass,pass", players=3).report(0)["table"]["results"]
    assert results[1] == {"contest": "combination", "how": "unopened", "winner": 0, "points": 6}


@pytest.mark.parametrize(
    ("answers", "best_first"),
    [
        (
            AMBIGU,
            "9S 9H 9D 9C|2S 2H 2D 2C|2S 3S 4S 5S|3S 3H 3D 5C|2S 4S 6S 9S|TS TH TD 2S|2S 3S 4S 9H|"
            "TS 9H 8D 4C|TS 9H 8D 3C|AS 2S 4S 9H|8S 7S 2H 3D|TS 5S 2H 3D",
        ),
        (
            FIVE_CARDS,
            "8D 7D 6D 5D 4D|6D 6S 6C 6H KH|QS QH QD 2S 2H|JS JH JD AS AH|AS JS 9S 3S 2S|"
            "AH JH 8H 7H 6H|2S 3H 4D 5C 6S|AS 2H 3D 4C 5S|9D 9H 9C QS 2S|JS JD 3S 3C 9H|"
            "9S 9H 2D 3C 4S|7S 7H AD KC QS|QS KH AD 2C 3S",
        ),
    ],
)
def test_a_table_of_combinations_ranks_hands_as_foster_does(answers, best_first):
    strengths = [worth(answers, hand).measures["strength"] for hand in best_first.split("|")]
    assert all(better > worse for better, worse in pairwise(strengths))


@pytest.mark.parametrize(
    ("cards", "label"),
    [
        ("X1 5S 6H 7D 9C", "a straight, nine high, with a wild card"),
        ("X1 5S 5H 9D 9C", "a full hand, nines and fives, with a wild card"),
        ("X1 2S 5S 9S JS", "a flush, ace high, with a wild card"),
    ],
)
def test_a_joker_fills_any_shape(cards, label):
    pack = FIVE_CARDS["pack-cards"] | {"extra": 1}
    answers = FIVE_CARDS | {"pack-cards": pack, "wild-cards": ["X1"], "wild-hands": "equal"}
    assert worth(answers, cards).label == label


def test_two_cards_are_changed_before_the_other_two_are_dealt():
    hands, stock = "2S 5H 7D 9C|3S 4S 8H 8D", ["TS"]
    match = played(AMBIGU, "discard 3S", hands, stock=stock)
    assert match.report(1)["hands"][1] == ["4S"]
    assert match.report(0)["log"][-1]["text"] == "Seat 1 discards a card."
    with pytest.raises(IllegalMoveError, match="does not hold"):
        match.play("discard 8H")
    for move in "draw", "draw":
        match.play(move)
    assert match.report(1)["hands"][1] == ["4S", "TS", "8H", "8D"]


def test_the_winner_of_a_second_round_of_betting_is_paid_for_the_combination():
    hands = "2S 5H 7D 9C|3S 4S 8H 8D|AS 6S 2H 3D"
    moves = "draw,draw,draw,bet 4,fold,see,draw,draw,pass,bet 1,see"
    assert played(AMBIGU, moves, hands).state.deals == [[6 + 5 + 2 * 2, -3 - 5 - 2, -3 - 2]]


def test_a_first_bet_that_nobody_meets_leaves_the_pool_and_is_paid_by_the_last_to_refuse():
    match = played(AMBIGU, "draw,draw,draw,bet 4,fold,fold", players=3)
    assert match.state.deals == [[-3 - 2, -3 + 2, -3]]


ALL_PASS = "draw,draw,draw,pass,pass,pass"


def test_a_dealer_who_will_not_have_passed_hands_played_deals_again():
    match = played(AMBIGU, f"{ALL_PASS},throw-in", players=3)
    assert (match.state.deals, match.state.dealer, match.state.pot) == ([[-3] * 3], 0, 9 + 9)


def test_the_dealer_s_two_counters_stay_in_the_pool_if_all_pass_again():
    match = played(AMBIGU, f"{ALL_PASS},play,{ALL_PASS}", players=3)
    assert (match.state.deals, match.state.dealer) == ([[-3 - 2, -3, -3]], 1)


def test_the_dealer_must_choose_before_anything_else_is_done():
    with pytest.raises(IllegalMoveError) as refusal:
        played(AMBIGU, f"{ALL_PASS},draw", players=3)
    assert refusal.value.rules == ["dealer-may-compel"]


def test_two_cards_in_sequence_decide_between_points_of_three_cards():
    running, apart = (worth(AMBIGU, hand) for hand in ("2S 3S 9S 5H", "2H 4H 8H 5S"))
    assert running.label == apart.label
    assert running.measures["strength"] > apart.measures["strength"]


def test_a_first_deal_of_part_of_a_hand_is_told_as_that():
    told = played(AMBIGU, players=3).report(0)["log"][0]["text"]
    assert told == "Deal 1. Seat 0 gives each player 2 cards, with more to come."


def test_the_discards_are_shuffled_when_the_stock_runs_short():
    match = played(AMBIGU, ",".join(["draw"] * 6 + ["bet 1"] + ["see"] * 5), players=6)
    while match.report(0)["table"]["phase"] == "exchanging":
        match.play(match.report(EVERY_SEAT)["legal"][-1])
    assert [event.kind for event in match.events].count("restock") == 1
    assert len({card for hand in match.report(EVERY_SEAT)["hands"] for card in hand}) == 24


@pytest.mark.parametrize(
    ("answers", "changes", "rule"),
    [
        (THREE_STAKES, {"unbet-contests": ["best-card", "combination", "total"]}, "contest-order"),
        (THREE_STAKES, {"contest-stake": 0}, "contest-stake"),
        (THREE_STAKES, {"dealt-face-up": 4}, "dealt-face-up"),
        (THREE_STAKES, {"removed-ranks": ["9"]}, "wild-cards"),
        (THREE_STAKES, {"players": 4, "partnerships": "two-pairs"}, "partnerships"),
        (BOUILLOTTE, {"turned-card": "none"}, "combinations/brelan-carre"),
        (AMBIGU, {"combinations": [row("five", 1, 5, "sequence")]}, "combinations/five"),
        (
            AMBIGU,
            {"combinations": [row("pair", 1, 2, "equal", premium_from_earners=1)]},
            "combinations/pair",
        ),
        (AMBIGU, {"cards-held-back": 4}, "cards-held-back"),
    ],
)
def test_answers_that_cannot_hold_together_are_refused_with_their_cause(answers, changes, rule):
    with pytest.raises(ImpossibleRulesError) as refusal:
        VYING.rules(answers | changes)
    assert refusal.value.rules[0] == rule
