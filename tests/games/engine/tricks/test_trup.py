import pytest

from games.engine.core.cards import code_of, spread
from games.engine.core.chance import stream
from games.engine.core.errors import EngineError, IllegalMoveError
from games.engine.core.events import EVERY_SEAT
from tests.games.engine.tables import engine_of, match_of, rules_of
from tests.games.engine.tricks.trup_deals import RANKS, SEVEN_TRUMPS, hands, led_by_seat_1, suit

TRUP = "trup-malaya"
#: Named for seat 1, whose hearts are all below the dealer's, or all above.
WEAK, STRONG = hands("89TJQKA"), hands("2345678")
SIX_HEARTS = led_by_seat_1(suit("AKQJT9", "H"), suit("234567", "H"), first=7)
ONE_LOST_THEN_SEVEN = [
    *["2H", "2D", "2C", "AH"],
    *["2S", "AS", "3D", "3C"],
    *led_by_seat_1(suit("KQJT98", "S"), [*suit("34567", "S"), "8H"], first=2),
]


def deal(cards, moves=(), changes=None, scores=None):
    """Spades are trumps, as the dealer's last card is one, and seat 1 leads."""
    return match_of(TRUP, changes, start={"hands": cards, "scores": scores}, moves=moves)


def report(*match, **options):
    return deal(*match, **options).report(EVERY_SEAT)


def said(*match, **options):
    return [line["text"] for line in report(*match, **options)["log"]]


def refusal(match, move):
    with pytest.raises(IllegalMoveError) as error:
        match.play(move)
    return error.value


def test_the_partner_of_whoever_took_the_seventh_trick_is_asked():
    asked = report(WEAK, SEVEN_TRUMPS)
    assert (asked["to_move"], asked["legal"]) == (3, ["kiler", "kot"])
    assert asked["log"][-1]["text"] == (
        "Seat 3 is asked whether to stop (kiler) or to play on for every trick (kot)."
    )


def test_once_the_opponents_have_a_trick_the_question_names_the_rule_that_leaves_only_kiler():
    asked = report(WEAK, ONE_LOST_THEN_SEVEN)
    assert asked["legal"] == ["kiler"]
    assert "kot-after-lost-trick" in asked["log"][-1]["rules"]


def test_under_the_rival_the_taker_is_asked():
    assert report(WEAK, SEVEN_TRUMPS, {"kot-asked-of": "taker"})["to_move"] == 1


def test_the_tricks_of_partners_count_together():
    cards = [suit(RANKS, "H"), suit(RANKS, "D"), suit(RANKS, "C"), suit(RANKS, "S")]
    cards[0][-1], cards[3][0] = "2S", "AH"
    by_seat_1 = ["AD", "2C", "AH", "2H"]
    by_seat_3 = ["KD", "3C", "AS", "3H", "KS", "2S", "2D", "4C"]
    for trump, low in zip("QJT9", "5678", strict=True):
        by_seat_3 += [trump + "S", low + "H", low + "D", low + "C"]
    asked = report(cards, by_seat_1 + by_seat_3)
    assert (asked["table"]["tricks"], asked["to_move"]) == ([0, 7, 0, 7], 1)
    assert asked["legal"] == ["kiler", "kot"]


@pytest.mark.parametrize(
    ("moves", "move", "rule", "words"),
    [
        (SEVEN_TRUMPS[:24], "kiler", "kiler-tricks", "enough tricks"),
        (SEVEN_TRUMPS, "AC", "kot", "must first say"),
        ([*SEVEN_TRUMPS, "kot"], "kiler", "kiler-tricks", "not asked again"),
        (ONE_LOST_THEN_SEVEN, "kot", "kot-after-lost-trick", "already have a trick"),
        (SEVEN_TRUMPS[:3], "AH", "follow-suit", "must follow suit"),
    ],
)
def test_a_move_out_of_place_is_refused_with_its_cause(moves, move, rule, words):
    refused = refusal(deal(WEAK, moves), move)
    assert refused.rules[0] == rule
    assert words in refused.detail


def test_kiler_ends_the_deal_for_one_point_and_the_deal_passes():
    stopped = report(WEAK, [*SEVEN_TRUMPS, "kiler"])
    assert stopped["deals"] == [{"points": [0, 1, 0, 1]}]
    assert (stopped["table"]["dealer"], stopped["table"]["held"]) == (1, [13] * 4)


def test_after_kot_the_taker_leads_and_is_not_asked_again():
    on = report(STRONG, [*SEVEN_TRUMPS, "kot", *SIX_HEARTS[:4]])
    assert (on["to_move"], on["table"]["phase"], on["table"]["kot"]) == (1, "playing", 3)


def test_opponents_who_take_no_trick_after_kot_are_kena_kot():
    moves = [*SEVEN_TRUMPS, "kot", *SIX_HEARTS]
    assert report(STRONG, moves)["scores"] == [0, 2, 0, 2]
    assert any("has taken every trick since (kot)." in line for line in said(STRONG, moves))


@pytest.mark.parametrize("worth", [2, 5])
def test_a_trick_lost_after_kot_turns_the_tables_at_once(worth):
    moves = [*SEVEN_TRUMPS, "kot", "2H", "9D", "9C", "9H"]
    assert report(WEAK, moves, {"kot-score": worth})["scores"] == [worth, 0, worth, 0]
    assert any("has lost a trick (kena kot balik)" in line for line in said(WEAK, moves))


def test_losing_only_the_thirteenth_trick_is_still_kot_balik():
    last_six = led_by_seat_1(suit("AKQJT2", "H"), suit("345679", "H"), first=7)
    lost = report(hands("3456789"), [*SEVEN_TRUMPS, "kot", *last_six])
    assert (
        lost["table"]["last_deal"].items() >= {"ending": "kot-balik", "tricks": [1, 12] * 2}.items()
    )


def test_under_the_rival_kot_after_a_lost_trick_is_a_bid_for_the_rest():
    rest = led_by_seat_1(suit("KQJT9", "H"), suit("34567", "H"), first=8)
    match = hands("345678A"), [*ONE_LOST_THEN_SEVEN, "kot", *rest], {"kot-after-lost-trick": True}
    assert report(*match)["scores"] == [0, 2, 0, 2]
    assert not any("kena kot" in line for line in said(*match))


def test_a_seventh_trick_that_is_the_last_of_the_deal_wins_with_no_question():
    six = led_by_seat_1(suit("AKQJT9", "S"), suit("234567", "S"))
    moves = [*six, "2H", "8D", "8C", "AH"]
    for high, low, rank in zip("KQJT9", "34567", "9TJQK", strict=True):
        moves += [high + "H", low + "H", rank + "D", rank + "C"]
    ended = report(WEAK, [*moves, "8H", "8S", "AD", "AC"])
    assert (
        ended["table"]["last_deal"].items()
        >= {"ending": "last-trick", "tricks": [6, 7] * 2}.items()
    )
    assert ended["scores"] == [0, 1, 0, 1]


def test_only_the_lead_of_a_trump_is_sudi():
    lines = said(WEAK, ONE_LOST_THEN_SEVEN[:8])
    assert [line for line in lines if "sudi" in line] == [
        "Seat 0 leads a trump (sudi): the two of spades."
    ]


def test_suit_must_be_followed_except_under_the_rival():
    assert set(report(WEAK, SEVEN_TRUMPS[:3])["legal"]) == set(suit("234567", "S"))
    assert set(report(WEAK, SEVEN_TRUMPS[:3], {"follow-suit": "never"})["legal"]) == set(WEAK[0])


def test_a_player_with_none_of_the_suit_may_discard_or_win_with_a_low_trump():
    cards = [[*suit(RANKS[1:], "H"), "2S"], suit(RANKS, "D"), suit(RANKS, "C"), None]
    assert set(report(cards, ["AD", "AC", "2H"])["legal"]) == set(cards[0])
    assert report(cards, ["AD", "AC", "2H", "2S"])["to_move"] == 0


def test_the_match_ends_when_a_side_reaches_four():
    ended = report(WEAK, [*SEVEN_TRUMPS, "kiler"], scores=[2, 3, 2, 3])
    assert ended["finished"]
    assert ended["log"][-1]["text"] == "The match is over. Seats 1 and 3 win, with 4 points."


def test_a_sample_taken_while_partner_is_asked_keeps_the_question():
    view = deal(WEAK, SEVEN_TRUMPS).state.view(1)
    for number in range(10):
        twin = view.sample(stream(0, "test", number))
        assert twin.view(EVERY_SEAT).table()["phase"] == "deciding"
        assert len(twin.legal_moves()) == 2


def test_a_sample_leaves_the_turned_card_with_the_dealer():
    view = deal(WEAK).state.view(1)
    for number in range(10):
        assert "2S" in map(code_of, spread(view.sample(stream(0, "test", number)).hands[0].cards))


def test_a_stock_is_refused_as_the_whole_pack_is_dealt():
    with pytest.raises(EngineError, match="the deal leaves 0"):
        match_of(TRUP, start={"stock": ["AS"]})


def test_cards_have_no_value_to_evaluate():
    with pytest.raises(EngineError, match="no value of their own"):
        engine_of(TRUP).evaluate(rules_of(TRUP), ["AS"])
