"""Games that are not shipped, told as answers. Each expected value is from the text named."""

import pytest

from games.engine.core.errors import ImpossibleRulesError
from tests.games.engine.banking.playing import VINGT_ET_UN, deal, payments, refusal
from tests.games.engine.tables import rules_of


def natural(name, count, place, **more):
    return {"name": name, "standing": "natural", "counts": [count], "place": place, **more}


def duty(who, what, count=None):
    return {"who": who, "duty": what, "count": count}


#: Foster, p. 520.
MACAO = {
    "hand-size": 1,
    "pip-target": 9,
    "court-pips": 0,
    "rank-pips": [{"rank": "T", "pips": 0}],
    "ace-values": [1],
    "named-hands": [
        natural("nine", 9, 1, odds=3),
        natural("eight", 8, 2, odds=2),
        natural("seven", 7, 3),
    ],
}
#: Foster, p. 521.
QUINZE = {
    "players": 2,
    "hand-size": 1,
    "pip-target": 15,
    "ace-values": [1],
    "named-hands": [],
    "stake-choice": "fixed",
    "settlement": "pool",
    "mati-hand": "kept-until-showing",
    "both-out": "stand-off",
    "unwon-stakes": "doubled",
}
#: Foster, pp. 520-521.
FARMER = QUINZE | {
    "players": [3, 8],
    "dealer-sits-out": True,
    "removed-ranks": ["8"],
    "removed-cards": ["6S", "6D", "6C"],
    "pip-target": 16,
    "drawing-duties": [duty("players", "take-a-card")],
    "named-hands": [
        {"name": "sixteen", "standing": "by-pips", "made": "at-any-time", "counts": [16]}
        | {"takes-pot": True}
    ],
    "tie-breaks": [
        {"by": "holding", "cards": ["6H"], "place": 1},
        {"by": "fewest-cards", "place": 2},
    ],
    "ties": "first-wins",
    "unwon-stakes": "taken-back",
    "side-payments": [
        {"occasion": "empty-pot", "amount": 1},
        {"occasion": "over-target", "amount": 1, "per-pip": True, "to": "dealer"},
    ],
    "next-dealer": "by-auction",
    "bank-bid-limit": 5,
}
#: Hoffmann, pp. 5-7.
CHEMIN_DE_FER = {
    "pack-copies": 6,
    "pip-count": "tens-deducted",
    "ace-pips": 1,
    "ace-as-zero": "never",
    "hand-drawing": "to-a-limit",
    "card-limit": 3,
    "named-hands": [natural("nine", 9, 1), natural("eight", 8, 2)],
    "players-hands": "one-held-by-highest-stake",
    "drawing-duties": [duty("players", "draw", 4), duty("players", "stand", 6)],
    "next-dealer": "next-when-dealer-loses",
}
#: Hoffmann, pp. 157-161.
VINGT_UN = {
    "stakes-placed": "after-first-card",
    "dealer-doubles": "binding",
    "ties": "dealer-wins",
    "named-hands/vingt-un": {"name": "vingt-un", "standing": "by-pips", "made": "at-any-time"}
    | {"counts": [21], "odds": 2},
}
#: Cotton, pp. 129-130. He does not say where the other aces rank.
BONE_ACE = QUINZE | {
    "players": [2, 8],
    "hand-size": 3,
    "pip-target": 31,
    "cards-face-up": "last-dealt",
    "ties": "first-wins",
    "side-payments": [
        {"occasion": "best-upturned-card", "amount": 1, "ranks": list("KQJT98765432A")}
        | {"top-cards": ["AD"]}
    ],
}


def test_at_macao_naturals_are_paid_three_two_and_one():
    assert payments("TS|9H|8H|7H", "", "bet 1,bet 1,bet 1", MACAO) == [-6, 3, 2, 1]
    assert payments("8S|8H|KH", "", "bet 1,bet 1", MACAO) == [2, 0, -2]


def test_at_macao_a_ten_counts_nothing():
    assert payments("5S|6H", "TH", "bet 1,draw,stand,stand", MACAO) == [-1, 1]


def test_at_quinze_one_who_overdraws_says_nothing():
    match = deal("5S|KH", "QH", "draw", QUINZE)
    assert match.report(1)["legal"] == ["stand"]
    match.play("stand")
    assert match.report(0)["table"]["status"] == ["playing", "passed"]


def test_at_quinze_the_stakes_are_doubled_when_both_overdraw():
    match = deal("KS|KH", "QH QS", "draw,stand,draw,stand", QUINZE)
    assert match.state.deals == [[0, 0]]
    assert [stake["first"] for stake in match.report(0)["table"]["stakes"]] == [2, 2]


def test_the_farm_is_sold_and_its_buyer_takes_no_cards():
    match = deal("|KH|KD", "", "bid 2,bid 3,decline", FARMER)
    table = match.report(0)["table"]
    assert (table["dealer"], table["pot"], table["held"]) == (2, 3 + 3, [1, 1, 0])
    assert refusal(match, "stand") == "drawing-duties/players-take-a-card"


def test_at_farmer_overdrawing_is_paid_by_the_pip_and_the_six_of_hearts_takes_the_farm():
    moves = "decline,decline,decline,bid 2," + "draw,stand," * 2 + "draw,stand"
    match = deal("|9S|KD|KC", "7S 6H 9C", moves, FARMER)
    ante, price, farm, over = 1, 2, 4 + 2, 19 - 16
    assert match.state.deals[0] == [
        -ante - price + over,
        -ante - 1,
        -ante + 2 + farm,
        -ante - 1 - over,
    ]
    assert match.report(0)["table"]["phase"] == "bidding"


def test_at_chemin_de_fer_the_highest_stake_holds_the_cards_for_all():
    match = deal("KS 7S|2H 2D|KD 8D", "", "bet 1,bet 3", CHEMIN_DE_FER)
    assert (match.state.deals[0], match.state.dealer) == ([-4, 1, 3], 1)
    match = deal("KS 9S|2H 2D|KD 8D", "", "bet 1,bet 3", CHEMIN_DE_FER)
    assert (match.state.deals[0], match.state.dealer) == ([4, -1, -3], 0)


@pytest.mark.parametrize(
    ("hand", "legal"), [("9H 5H", ["draw"]), ("9H 6H", ["draw", "stand"]), ("9H 7H", ["stand"])]
)
def test_at_chemin_de_fer_a_punter_has_a_choice_only_on_five(hand, legal):
    assert deal(f"KS 7S|{hand}", "", "bet 1", CHEMIN_DE_FER).report(1)["legal"] == legal


def test_at_baccara_each_side_of_the_table_has_one_hand():
    sides = CHEMIN_DE_FER | {
        "players-hands": "one-for-each-side",
        "players-natural": "hands-compared",
    }
    hands, moves = "KS 7S|KH 9H|2H 2D|3H 3D|KD 5D", "bet 1,bet 2,bet 3,bet 4"
    assert payments(hands, "", moves, sides) == [4, 1, 2, -3, -4]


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
    ],
    ids=["a doubled natural is paid fourfold", "a tie at 21 pays the dealer double"],
)
def test_what_is_paid_at_hoffmann_s_vingt_un(hands, drawn, moves, paid):
    assert payments(hands, drawn, moves, VINGT_UN) == paid


def test_in_the_field_book_a_natural_has_double_from_all_but_a_younger_natural():
    changes = {"players-natural": "all-pay-the-holder", "stake-choice": "fixed"}
    assert payments("KS 9S|KH QH|AD KD|AC KC", changes=changes) == [-2, -2, 4, 0]


def test_the_bone_ace_beats_every_card_turned_up():
    match = deal("KS QS AD|KH QH KD|2C 3C 4C", "", "stand,stand,stand", BONE_ACE)
    assert match.state.deals[0] == [2 - 1, -1 + 2, -1 - 1]


def test_at_trente_un_an_ace_and_two_courts_are_thirty_one_as_dealt():
    born = {"hand-size": 3, "pip-target": 31, "named-hands": [natural("born", 31, 1)]}
    assert payments("KS QS JS|AH KH QH", "", "bet 1", born) == [-1, 1]


@pytest.mark.parametrize(
    "changes",
    [
        {"hand-drawing": "to-a-limit", "card-limit": 2, "masok-daun": "beats-target"},
        {"next-dealer": "holder-of-natural", "named-hands": []},
        {"drawing-duties": [duty("dealer", "draw", 17), duty("dealer", "stand", 17)]},
        {"side-payments": BONE_ACE["side-payments"]},
    ],
)
def test_answers_that_cannot_hold_together_are_refused_by_name(changes):
    with pytest.raises(ImpossibleRulesError) as error:
        rules_of(VINGT_ET_UN, changes)
    assert next(iter(changes)) in error.value.rules
