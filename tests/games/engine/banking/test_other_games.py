"""The short banking games. Each expected value is from the text that the variant cites."""

from functools import partial

import pytest

from games.engine.core.chance import stream
from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.events import EVERY_SEAT
from tests.games.engine.banking.playing import VINGT_ET_UN, deal, log, refusal, table
from tests.games.engine.tables import adopted, rules_of

macao = partial(deal, variant="macao-foster")
quinze = partial(deal, variant="quinze-foster")
farmer = partial(deal, variant="farmer-foster")
bone_ace = partial(deal, variant="bone-ace-cotton", changes={"players": [2, 8]})


def duty(who, what, count=None):
    return {"who": who, "duty": what, "count": count}


def test_at_macao_naturals_are_paid_three_two_and_one():
    assert macao("TS|9H|8H|7H", "", "bet 1,bet 1,bet 1").state.deals[0] == [-6, 3, 2, 1]
    assert macao("8S|8H|KH", "", "bet 1,bet 1").state.deals[0] == [2, 0, -2]


def test_at_macao_a_ten_counts_nothing():
    assert macao("5S|6H", "TH", "bet 1,draw,stand,stand").state.deals[0] == [-1, 1]


def test_at_quinze_one_who_overdraws_says_nothing():
    match = quinze("5S|KH", "QH", "draw")
    assert match.report(1)["legal"] == ["stand"]
    match.play("stand")
    assert table(match)["status"] == ["playing", "passed"]


def test_at_quinze_the_stakes_are_doubled_when_both_overdraw():
    match = quinze("KS|KH", "QH QS", "draw,stand,draw,stand")
    assert match.state.deals == [[0, 0]]
    assert [stake["first"] for stake in table(match)["stakes"]] == [2, 2]


def test_the_farm_is_sold_and_its_buyer_takes_no_cards():
    match = farmer("|KH|KD", "", "bid 2,bid 3,decline")
    assert [table(match)[key] for key in ("dealer", "pot", "held")] == [2, 3 + 3, [1, 1, 0]]
    assert refusal(match, "stand") == "drawing-duties/players-take-a-card"


def test_at_farmer_overdrawing_is_paid_by_the_pip_and_the_six_of_hearts_takes_the_farm():
    moves = "decline,decline,decline,bid 2," + "draw,stand," * 2 + "draw,stand"
    match = farmer("|9S|KD|KC", "7S 6H 9C", moves)
    ante, price, farm, over = 1, 2, 4 + 2, 19 - 16
    assert match.state.deals[0] == [
        -ante - price + over,
        -ante - 1,
        -ante + 2 + farm,
        -ante - 1 - over,
    ]
    assert table(match)["phase"] == "bidding"


def test_the_bone_ace_beats_every_card_turned_up():
    match = bone_ace("KS QS AD|KH QH KD|2C 3C 4C")
    assert match.state.deals[0] == [2 + 2, -1 - 1, -1 - 1]
    match = bone_ace("2S 3S AD|KH QH KD|2C 3C 4C", "", "stand,stand,stand")
    assert match.state.deals[0] == [2 - 1, -1 + 2, -1 - 1]


def test_at_bone_ace_a_drawn_thirty_one_wins_before_the_younger_hands_draw():
    match = bone_ace("KS QS TS|9H 8H KH|2C 3C 4C", "4D", "draw")
    assert match.state.deals[0] == [-2, 4, -2]
    assert "at once: 31, one and thirty. Nobody draws any more." in log(match, 2)


def test_at_bone_ace_no_sample_gives_thirty_one_to_a_hand_that_played_on():
    match = bone_ace("2S 3S 4S|5H 6H KH|2C 3C 4C", "4D 2D", "draw,draw,stand")
    for number in range(100):
        hand = match.state.view(2).sample(stream(0, "test", number)).view(EVERY_SEAT).hands()[1]
        assert match.engine.evaluate(match.rules, hand).measures["total"] < 31


def test_at_trente_un_an_ace_and_two_courts_are_thirty_one_as_dealt():
    match = deal("KS QS JS|AH KH QH", "", "stand,stand", variant="trente-un-meyers")
    assert match.state.deals[0] == [-1, 1]


@pytest.mark.parametrize(
    "changes",
    [
        {"hand-drawing": "to-a-limit", "card-limit": 2, "masok-daun": "beats-target"},
        {"next-dealer": "holder-of-natural", "named-hands": []},
        {"drawing-duties": [duty("dealer", "draw", 17), duty("dealer", "stand", 17)]},
        {"side-payments": adopted("bone-ace-cotton")["side-payments"]},
        {"next-dealer": "next-when-bank-is-broken"},
        {"shuffles": [{"occasion": "natural"}]},
        {"stake-choice": "within-the-bank", "bank-opening": "dealers-choice", "bank-limit": 5}
        | {"going-bank": {"rule": "never"}},
    ],
)
def test_answers_that_cannot_hold_together_are_refused_by_name(changes):
    with pytest.raises(ImpossibleRulesError) as error:
        rules_of(VINGT_ET_UN, changes)
    assert next(iter(changes)) in error.value.rules
