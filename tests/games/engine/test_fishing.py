"""Capturing and building, with the cases that Foster gives for Cassino (pp. 480 to 485)."""

import pytest

from games.engine.core.chance import stream
from games.engine.core.errors import IllegalMoveError, InvalidMoveError
from tests.games.engine.fishing import PIPS, legal, play, position, refused, table
from tests.games.engine.tables import match_of, random_moves

ROYAL = {"capture-values": PIPS | {"J": 11, "Q": 12, "K": 13}}


@pytest.mark.parametrize(
    ("card", "loose", "changes"),
    [
        ("8S", "8H 8D", {}),
        ("9S", "4H 3H 2H", {}),
        ("9S", "3H 6H 2H 7H", {}),
        ("TS", "4H 6H TH", {}),
        ("KS", "KH", {}),
        ("JS", "9H 2H", ROYAL),
        ("KS", "6H 4H 3H", ROYAL),
        ("QS", "JH AH", ROYAL),
        ("7S", "5H 3H", {"capture-by": "making-a-total", "capture-total": 15}),
    ],
)
def test_a_card_takes_its_pairs_and_sums(card, loose, changes):
    match = position(["5C", card], loose, changes)
    play(match, f"take with {card}", *(f"add {each}" for each in loose.split()))
    assert sorted(table(match)["won"][1]) == sorted([card, *loose.split()])


def test_a_court_card_takes_no_sum():
    assert legal(position(["5C", "JS"], "9H 2H TH AH")) == ["JS"]


def test_an_ace_with_two_values_takes_at_either():
    match = position(["5C", "AS"], "KH AH 3D", ROYAL | {"second-capture-values": {"A": 14}})
    assert legal(match) == ["take with AS", "take 14 with AS", "AS"]
    play(match, "take 14 with AS", "add KH", "add AH")
    assert table(match)["loose"] == ["3D"]


def test_only_a_card_that_leads_to_a_whole_sum_may_be_added():
    match = play(position(["5C", "9S"], "2H 2D 5H 7H 8H"), "take with 9S")
    assert legal(match) == ["add 2H", "add 5H", "add 7H", "add 2D"]
    assert legal(play(match, "add 5H")) == ["add 2H", "add 2D"]
    assert refused(match, "done") == refused(match, "add 7H") == "capture-by"


@pytest.mark.parametrize(
    ("limit", "then"),
    [("any-lots", ["add KD", "done"]), ("every-match", ["add KD"]), ("one-lot", ["5C"])],
)
def test_the_limit_says_whether_a_second_match_may_or_must_be_taken(limit, then):
    match = position(["5C", "KS"], "KH KD", {"capture-limit": limit})
    assert legal(play(match, "take with KS", "add KH")) == then


@pytest.mark.parametrize(
    ("duty", "trails"),
    [("never", {"KS", "3S"}), ("with-card-played", {"3S"}), ("whenever-able", set())],
)
def test_the_duty_to_capture_says_which_cards_may_be_laid_down(duty, trails):
    match = position(["5C", "KS 3S"], "KH", {"must-capture": duty})
    assert set(legal(match)) == {"take with KS", *trails}


def test_a_build_needs_the_card_that_takes_it():
    assert refused(position(["5C", "2S 8S"], "7H"), "build 9 with 2S") == "building"


def test_a_build_is_taken_only_whole_and_by_anyone():
    match = play(position(["7C 2C 9C", "2S 9S"], "7H"), "build 9 with 2S", "add 7H")
    assert [move for move in legal(match) if "take" in move] == ["take with 9C"]


def test_loose_cards_cannot_raise_a_build_but_a_card_from_the_hand_can():
    build = "build 5 with 3S", "add AH", "add AD"
    match = play(position(["9C 7C", "3S 5S"], "AH AD 2H 4H"), *build)
    assert not [move for move in legal(match) if move.startswith(("take", "raise"))]
    match = play(position(["9C 4C", "3S 5S"], "AH AD 2H"), *build, "raise to 9 with 4C")
    assert [each["total"] for each in table(match)["builds"]] == [9]


@pytest.mark.parametrize(
    ("rule", "may"), [("any", True), ("not-ones-own", False), ("never", False)]
)
def test_a_builder_with_all_four_cards_may_raise_eight_to_ten_if_the_rules_allow(rule, may):
    match = position(["KC QC", "2S 3S 8S TS"], "5H", {"raising-builds": rule})
    assert ("raise to 10 with 2S" in legal(play(match, "build 8 with 3S", "add 5H", "KC"))) is may


def test_a_pair_is_doubled_only_with_a_third_card_in_hand():
    match = play(position(["AC TC", "9S 9D"], "9H"), "build 9 with 9S", "add 9H")
    assert refused(match, "raise to 10 with AC") == "double-builds"
    assert refused(position(["AC", "9S 8D"], "9H"), "build 9 with 9S") == "building"
    single = position(["AC", "9S 9D"], "9H", {"double-builds": False})
    assert refused(single, "build 9 with 9S") == "double-builds"


def test_a_second_build_of_a_total_joins_the_first():
    match = position(["5C KC", "4S 4D 9S"], "5H")
    play(match, "build 9 with 4S", "add 5H", "5C", "build 9 with 4D", "add 5C")
    assert [(each["total"], each["lots"]) for each in table(match)["builds"]] == [(9, 2)]


@pytest.mark.parametrize("may", [True, False])
@pytest.mark.parametrize(
    ("rule", "move"), [("builder-may-trail", "KS"), ("several-builds", "build 9 with 6S")]
)
def test_what_a_builder_may_do_while_the_build_stands(rule, move, may):
    match = position(["3C QC", "2S 7S 6S 9S KS"], "5H", {rule: may})
    play(match, "build 7 with 2S", "add 5H", "3C")
    assert move in legal(match) if may else refused(match, move) == rule


@pytest.mark.parametrize("may", [True, False])
def test_a_partner_builds_for_a_declared_card_even_after_the_build_is_taken(may):
    match = position(["KC", "3S 8S", "8C", "2S QS"], "5H 6H", {"building-for-partner": may})
    play(match, "build 8 with 3S", "add 5H", "take with 8C", "add build")
    assert ("build 8 with 2S" in legal(match)) is may


def test_a_sample_gives_a_builder_the_card_that_was_declared():
    start = {"hands": [None, ["2S", "9S", "KS", "QS"]], "stock": ["7H", "JH", "JD", "JC"]}
    match = match_of("cassino-foster", players=2, start=start, moves=["build 9 with 2S", "add 7H"])
    for number in range(20):
        hand = match.state.view(0).sample(stream(number, "test", 0)).view(1).hands()[1]
        assert "9" in [code[0] for code in hand]


def test_the_legal_moves_stay_few_with_most_of_the_pack_on_the_table():
    loose = " ".join(rank + suit for rank in "A23456789" for suit in "SHDC")
    match = play(position(["KC", "TS"], loose), "take with TS")
    assert len(legal(match)) == 36
    assert len(legal(play(match, "add 9S"))) == 4


@pytest.mark.parametrize(("players", "rounds"), [(2, 6), (3, 4), (4, 3)])
def test_the_pack_is_dealt_out_in_rounds_of_four(players, rounds):
    match = match_of("cassino-foster", players=players)
    for _ in random_moves(match):
        if match.state.deals:
            break
    assert [event.kind for event in match.events].count("refill") == rounds - 1


def test_in_the_drawing_game_a_hand_is_filled_after_each_turn():
    match = match_of("cassino-foster", {"hand-refill": "after-each-turn"}, players=2)
    play(match, match.position(1)["hands"][1][0])
    assert (table(match)["held"], table(match)["stock"]) == ([4, 4], 39)


@pytest.mark.parametrize("text", ["take", "add 1H", "build 99 with 2S", "build 0 with 2S", "done "])
def test_words_that_are_no_move_are_told_from_a_move_that_is_forbidden(text):
    match = position(["5C", "9S"], "9H")
    with pytest.raises(InvalidMoveError):
        match.play(text)
    with pytest.raises(IllegalMoveError):
        match.play("done")
