from itertools import combinations

import pytest

from games.engine.core.cards import code_of, spread
from games.engine.core.chance import stream
from games.engine.core.errors import EngineError, IllegalMoveError, ImpossibleRulesError
from games.engine.core.events import EVERY_SEAT
from tests.games.engine.tables import (
    claims_of,
    engine_of,
    match_of,
    played_out,
    random_moves,
    rules_of,
)

SOLO = "solo-macao"
MOST_POINTS = {"goal": "most-points"}
SEVEN_TRICKS = {"goal": "tricks", "number": 7}
THIRTY_SIX_POINTS = {"goal": "points", "number": 36}
SUITS_UPWARD = ["clubs", "diamonds", "hearts", "spades"]


def calls(text):
    return [word if word == "pass" else f"request {word}" for word in text.split()]


def after(said, changes=None, **options):
    return match_of(SOLO, changes, moves=calls(said), **options).report(EVERY_SEAT)


def dealt(hands, said, cards="", changes=None, scores=None):
    """Seat 0 deals, so the three hands are those of seats 1, 2 and 3."""
    start = {"hands": [None, *(hand.split() for hand in hands)], "scores": scores}
    return match_of(SOLO, changes, start=start, moves=[*calls(said), *cards.split()])


def refusal_of(match, move):
    with pytest.raises(IllegalMoveError) as refusal:
        match.play(move)
    return refusal.value


@pytest.mark.parametrize(
    ("trick", "worth"), [("9H AH KH", 13), ("8C 5C 2C", 1), ("JS QS 4S", 4), ("9S 9H 9D", 16)]
)
def test_three_cards_count_as_a_trick_of_manilha_does(trick, worth):
    assert engine_of(SOLO).evaluate(rules_of(SOLO), trick.split()).measures == {"points": worth}


@pytest.mark.parametrize(
    ("trick", "rule"), [("9H AH KH JH", "trick-play"), ("9H AH TH", "removed-ranks")]
)
def test_four_cards_or_a_ten_are_no_trick(trick, rule):
    with pytest.raises(EngineError) as error:
        engine_of(SOLO).evaluate(rules_of(SOLO), trick.split())
    assert error.value.rules == [rule]


def test_each_dealer_in_turn_holds_no_card_and_makes_no_move():
    match, dealers = match_of(SOLO, {"target-score": 200, "deal-limit": 5}), {}
    for _ in random_moves(match):
        state = match.state
        assert state.to_move != state.dealer
        assert not state.hands[state.dealer].cards
        dealers[len(state.deals)] = state.dealer
    assert list(dealers.values()) == [0, 1, 2, 3, 0]


def test_the_corpus_reads_the_pack_as_48_or_52_or_36():
    readings = [claim for claim in claims_of(SOLO) if claim["parameter"] == "removed-ranks"]
    tables = [after("", {"removed-ranks": claim["value"]})["table"] for claim in readings]
    assert [table["held"] for table in tables] == [[0, 12, 12, 12]] * 3
    left_over = {t["stock"]: claim["adopted"] for t, claim in zip(tables, readings, strict=True)}
    assert left_over == {48 - 36: True, 52 - 36: False, 0: False}


def test_a_pack_of_36_always_holds_72_points():
    match = played_out(match_of(SOLO, {"removed-ranks": list("2345")}))
    counts = [event.numbers[1] for event in match.events if event.kind == "count"]
    assert set(map(sum, zip(counts[::2], counts[1::2], strict=True))) == {
        4 * (5 + 4 + 3 + 2 + 1) + 12
    }


def test_a_pack_too_small_for_three_hands_is_refused():
    with pytest.raises(ImpossibleRulesError, match="the pack has 32 after removed-ranks"):
        rules_of(SOLO, {"removed-ranks": list("2345T")})


@pytest.mark.parametrize(("lower", "higher"), list(combinations(SUITS_UPWARD, 2)))
def test_a_higher_suit_overcalls_and_becomes_trumps(lower, higher):
    table = after(f"pass {lower} {higher}")["table"]
    assert (table["solo"], table["trump"]) == (3, higher[0].upper())


@pytest.mark.parametrize("suit", ["clubs", "diamonds"])
def test_the_same_or_a_lower_suit_does_not_overcall(suit):
    match = match_of(SOLO, moves=calls("diamonds"))
    assert match.report(2)["legal"] == calls("pass hearts spades")
    refusal = refusal_of(match, f"request {suit}")
    assert refusal.rules == ["request-overcall", "suit-order", "contracts/solo"]
    assert "does not outbid “solo” in diamonds" in refusal.detail


def test_a_request_in_spades_ends_the_speaking():
    table = after("spades")["table"]
    assert (table["phase"], table["solo"], table["trump"]) == ("playing", 1, "S")


def test_an_overcalled_player_speaks_again_only_under_the_rival():
    assert after("clubs diamonds pass")["table"]["solo"] == 2
    again = after("clubs diamonds pass", {"request-again": True})
    assert (again["to_move"], again["legal"]) == (1, calls("pass hearts spades"))
    table = after("clubs diamonds pass hearts pass", {"request-again": True})["table"]
    assert (table["solo"], table["trump"]) == (1, "H")


def test_a_player_who_has_passed_never_speaks_again():
    assert after("pass clubs pass", {"request-again": True})["table"]["solo"] == 2


def test_cards_wait_for_the_requests_and_requests_end_with_the_first_trick():
    match = match_of(SOLO)
    card = match.report(1)["hands"][1][0]
    assert "is to bid or pass" in refusal_of(match, card).detail
    match.play("request spades")
    assert "is to play a card" in refusal_of(match, "pass").detail


def test_when_all_pass_the_next_player_deals_afresh_and_nobody_scores():
    first, second = after(""), after("pass pass pass")
    assert (second["table"]["dealer"], second["to_move"]) == (1, 2)
    assert (second["deals"], second["scores"]) == ([{"points": [0] * 4}], [0] * 4)
    assert not any(hand in first["hands"] for hand in second["hands"] if hand)


def test_a_table_that_always_passes_stops_at_the_limit():
    assert not after("pass " * (3 * 40 - 1))["finished"]
    last = after("pass " * 3 * 40)["log"][-1]
    assert last["rules"][0] == "deal-limit"
    assert "The match is over" in last["text"]


@pytest.mark.parametrize(("reading", "leader"), [("after-dealer", 1), ("declarer", 3)])
def test_each_reading_of_the_lead(reading, leader):
    assert after("pass pass clubs", {"lead": reading})["to_move"] == leader


HEARTS_LED = [
    "KH 2D 3D 4D 5D 6D 7D 8D QD JD KD AD",
    "3H 4H 2C 3C 4C 5C 6C 7C 8C QC JC KC",
    "AH 2H 2S 3S 4S 5S 6S 7S 8S QS JS KS",
]
NO_HEARTS_AT_LAST = [*HEARTS_LED[:2], "AC 9C 2S 3S 4S 5S 6S 7S 8S QS JS KS"]
SPADES_BY = {1: "spades", 2: "pass spades", 3: "pass pass spades"}


@pytest.mark.parametrize(("solo", "legal"), [(1, {"AH"}), (2, {"AH", "2H"}), (3, {"AH"})])
def test_only_an_ally_s_trick_excuses_covering(solo, legal):
    match = dealt(HEARTS_LED, SPADES_BY[solo], "KH 4H")
    assert set(match.report(3)["legal"]) == legal


@pytest.mark.parametrize(("solo", "may_discard"), [(1, False), (2, True), (3, False)])
def test_only_an_ally_s_trick_excuses_trumping(solo, may_discard):
    match = dealt(NO_HEARTS_AT_LAST, SPADES_BY[solo], "KH 4H")
    assert ("AC" in match.report(3)["legal"]) is may_discard


@pytest.mark.parametrize(("solo", "legal"), [(1, {"4H"}), (3, {"2H", "4H"})])
def test_allies_who_play_one_after_the_other_are_partners_too(solo, legal):
    hands = [
        "3H 2D 3D 4D 5D 6D 7D 8D QD JD KD AD",
        "2H 4H 2C 3C 4C 5C 6C 7C 8C QC JC KC",
        "AH KH 2S 3S 4S 5S 6S 7S 8S QS JS KS",
    ]
    assert set(dealt(hands, SPADES_BY[solo], "3H").report(2)["legal"]) == legal


@pytest.mark.parametrize(
    ("hands", "card", "rule"),
    [
        (HEARTS_LED, "2S", "follow-suit"),
        (HEARTS_LED, "2H", "must-cover"),
        (NO_HEARTS_AT_LAST, "AC", "must-trump"),
    ],
)
def test_a_refusal_names_the_duty_that_was_broken(hands, card, rule):
    assert refusal_of(dealt(hands, "spades", "KH 4H"), card).rules[0] == rule


def test_three_cards_end_a_trick_and_the_turn_misses_out_the_dealer():
    match = dealt(NO_HEARTS_AT_LAST, "spades", "KH 4H 2S 3S")
    report = match.report(0)
    assert report["table"]["last_trick"] == {
        "leader": 1,
        "cards": ["KH", "4H", "2S"],
        "seats": [1, 2, 3],
        "winner": 3,
        "points": 3 + 1,
    }
    assert (report["table"]["trick"], report["to_move"]) == (["3S"], 1)


# Seat 1 plays alone and takes seven tricks with trumps; seat 2 takes five with spades.
SEVEN_TRUMPS = [
    "2H 3H 4H 5H 6H 7H 8H 2S 3S 4S 5S 6S",
    "9S AS KS JS QS 2D 3D 4D 5D 6D 7D 8D",
    "9C AC KC JC QC 2C 3C 4C 5C 6C 7C 8C",
]
#: Seat 3's cards, in the order played. The clubs hold 15 points, and so do the spades.
KEPT = "2345678" + "9AKJQ"
THROWN = "9AKJQ23" + "45678"
LEVEL = "9AKJ234" + "Q5678"


def seven_trumps(clubs, changes=None, scores=None):
    tricks = [f"{n}H {n}D {club}C" for n, club in zip("2345678", clubs, strict=False)]
    tricks.append(f"2S 9S {clubs[7]}C")
    tricks += [f"{a}S {club}C {b}S" for a, club, b in zip("AKJQ", clubs[8:], "3456", strict=True)]
    return dealt(SEVEN_TRUMPS, "hearts pass pass", " ".join(tricks), changes, scores)


@pytest.mark.parametrize(
    ("clubs", "changes", "counts", "scores"),
    [
        (KEPT, {}, [7, 35], [0, 14]),
        (THROWN, {}, [22, 20], [1, 0]),
        (LEVEL, {}, [21, 21], [0, 0]),
        (KEPT, {"deal-score": "difference"}, [7, 35], [0, 28]),
        (KEPT, {"solo-contract": SEVEN_TRICKS}, [7, 35], [0, 0]),
        (THROWN, {"solo-contract": SEVEN_TRICKS}, [22, 20], [1, 0]),
        (THROWN, {"solo-contract": THIRTY_SIX_POINTS}, [22, 20], [0, 0]),
    ],
)
def test_the_allies_count_together_and_the_winning_side_scores(clubs, changes, counts, scores):
    state = seven_trumps(clubs, changes).state
    assert state.deals == [[0, *counts, counts[1]]]
    assert state.scores == [0, *scores, scores[1]]


def test_exactly_thirty_six_points_meet_that_contract():
    # With three points a trick, the solo has 21 for tricks and 15 in clubs; the allies 15 and 15.
    match = seven_trumps(THROWN, {"solo-contract": THIRTY_SIX_POINTS, "trick-bonus": 3})
    assert (match.state.deals, match.state.scores) == ([[0, 36, 30, 30]], [0, 3, 0, 0])


@pytest.mark.parametrize(("contract", "gain"), [(MOST_POINTS, 35 - 21), (SEVEN_TRICKS, 0)])
def test_points_without_seven_tricks_win_only_under_the_adopted_contract(contract, gain):
    # Seat 2 plays alone in spades. Five trumps take all 30 points in cards, and nothing else wins.
    tricks = ["2H 9S 9C", "AS AC 2S", "KS KC 3S", "JS JC 4S", "QS QC 5S", "2D 2C 6S"]
    tricks += [f"{n}H {n}D {n}C" for n in "345678"]
    match = dealt(SEVEN_TRUMPS, "pass spades", " ".join(tricks), {"solo-contract": contract})
    assert match.state.deals == [[0, 7, 35, 7]]
    assert match.state.scores == [0, 0, gain, 0]


@pytest.mark.parametrize(
    ("before", "winner"),
    [([0, 0, 21, 0], None), ([0, 0, 22, 0], 2), ([0, 0, 22, 22], None), ([0, 0, 22, 23], 3)],
)
def test_thirty_six_wins_the_match_unless_the_leaders_are_level(before, winner):
    report = seven_trumps(KEPT, scores=before).report(0)
    assert report["finished"] is (winner is not None)
    assert (f"Seat {winner} wins" in report["log"][-1]["text"]) is (winner is not None)


def test_the_hands_of_a_reply_can_be_given_back_as_a_start():
    hands = after("", seed=3)["hands"]
    assert hands[0] == []
    assert after("", seed=4, start={"hands": hands})["hands"] == hands


def test_cards_fixed_as_left_over_are_dealt_to_nobody():
    spades = [rank + "S" for rank in "A23456789JQK"]
    hands = after("", start={"stock": spades})["hands"]
    assert {card[1] for hand in hands for card in hand} == set("HDC")


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ({"hands": [SEVEN_TRUMPS[0].split(), None, None, None]}, "deals and sits out"),
        ({"hands": [hand.split() for hand in SEVEN_TRUMPS]}, "each of the 4 seats"),
        ({"turned": "7H"}, "turns up no card"),
        ({"scores": [36, 0, 0, 0]}, "short of 36"),
    ],
)
def test_a_start_that_cannot_be_honoured_is_refused_with_its_cause(start, cause):
    with pytest.raises(EngineError, match=cause):
        match_of(SOLO, start=start)


@pytest.mark.parametrize(("said", "seat"), [("spades", 2), ("pass hearts pass", 0)])
def test_sampled_hands_would_have_allowed_every_card_played_so_far(said, seat):
    match = match_of(SOLO, seed=11, moves=calls(said))
    for _ in random_moves(match):
        if match.state.deals:
            break
        twin = match.state.view(seat).sample(stream(0, "test", len(match.moves)))
        hands = [[code_of(card) for card in spread(hand.cards)] for hand in twin.hands]
        for event in match.events:
            if event.kind in ("play", "lead-trump"):
                hands[event.seat].append(code_of(event.cards[0]))
        assert match_of(SOLO, start={"hands": hands}, moves=match.moves).moves == match.moves
