"""The cards in order of rank. What is expected is as the variants' sources give it."""

from games.reading.teaching.ranks import cards_in_rank
from tests.games.engine.tables import engine_of, rules_of


def picture(variant, changes=None):
    return cards_in_rank(engine_of(variant), rules_of(variant, changes))


def rows(variant, changes=None):
    """Each pile as its cards, and its caption after a colon."""
    return {
        row.label: " ".join(
            "+".join(pile.codes) + f":{pile.caption}" * bool(pile.caption) for pile in row.piles
        )
        for row in picture(variant, changes).rows
    }


def test_manilha_has_one_row_with_the_nine_first_and_the_jack_over_the_queen():
    assert rows("manilha-macao") == {
        "In each suit, high to low": "9S:5 AS:4 KS:3 JS:2 QS:1 8S:0 7S:0 6S:0 5S:0 4S:0 3S:0 2S:0"
    }


def test_ombre_sets_red_and_black_apart_both_as_trumps_and_as_plain_suits():
    assert rows("ombre-england") == {
        "Trumps, when they are hearts or diamonds, high to low": (
            "AS 7H AC AH KH QH JH 2H 3H 4H 5H 6H"
        ),
        "Trumps, when they are spades or clubs, high to low": "AS 2S AC KS QS JS 7S 6S 5S 4S 3S",
        "In spades and clubs, when not trumps, high to low": "KC QC JC 7C 6C 5C 4C 3C 2C",
        "In hearts and diamonds, when not trumps, high to low": "KD QD JD AD 2D 3D 4D 5D 6D 7D",
    }


def test_the_left_bower_is_drawn_among_the_trumps_and_not_in_a_plain_suit_too():
    assert rows("euchre-foster") == {
        "Trumps (here spades), high to low": "JS JC AS KS QS TS 9S 8S 7S",
        "In each other suit, high to low": "AH KH QH JH TH 9H 8H 7H",
    }


def test_a_suit_that_only_lends_its_queen_to_the_trumps_needs_no_row_of_its_own():
    assert list(rows("solo-foster").values()) == [
        "QC 7H QS AH KH QH JH TH 9H 8H",
        "AD KD QD JD TD 9D 8D 7D",
    ]


def test_a_pack_that_changes_with_the_table_is_said_to():
    remark = "This is for 4 players, and changes with their number."
    assert remark in picture("hearts-foster").sentences
    assert remark not in picture("napoleon-foster").sentences


def test_a_run_in_conquian_goes_from_the_seven_to_the_jack():
    assert list(rows("conquian-foster").values()) == ["AS 2S 3S 4S 5S 6S 7S JS QS KS"]


def test_the_cheki_cards_with_a_red_stamp_are_apart_with_their_own_values():
    found = rows("balik-satu")
    assert found["In each suit"].endswith("8H:8 9H:9")
    assert found["Special cards"] == "9S:10 X1:12 X2:1 X3:11"
    assert found["The suits"] == "2S:strings 2H:myriads 2D:coins"


def test_a_banking_game_has_each_value_of_the_ace_and_the_hands_that_beat_any_count():
    assert rows("chabut-21")["What each card counts"].startswith("AS:1, 10 or 11 2S:2")
    best = picture("daun-tiga-perak").rows[1].piles
    assert [(pile.caption, {code[0] for code in pile.codes}) for pile in best] == [
        ("1. three aces", {"A"}),
        ("2. three courts", {"K"}),
    ]


def test_in_gile_the_asso_is_the_lowest_card_and_counts_most():
    cards = rows("gile-venice")["In each suit, high to low"]
    assert cards.startswith("KS:10 QS:10 JS:10 TS:10 9S:9")
    assert cards.endswith("3S:3 2S:10 AS:11")


def test_the_samples_of_brag_are_made_without_a_bragger():
    _, wild, samples = picture("brag-foster").rows
    braggers = {pile.codes[0] for pile in wild.piles}
    assert braggers == {"AD", "JC", "9D"}
    assert [len(set(pile.codes) - braggers) for pile in samples.piles] == [3, 2]


def test_courts_have_a_value_in_royal_cassino_and_none_in_the_plain_game():
    label = "What each card counts in a sum"
    assert rows("cassino-foster")[label].endswith("TS:10 JS QS KS")
    assert rows("royal-cassino-foster")[label].endswith("TS:10 JS:11 QS:12 KS:13")
