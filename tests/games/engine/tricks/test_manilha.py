from itertools import combinations

import pytest

from games.engine.core.cards import code_of, spread
from games.engine.core.chance import stream
from games.engine.core.errors import IllegalMoveError, ImpossibleRulesError
from games.engine.core.events import EVERY_SEAT
from tests.games.engine.tables import engine_of, match_of, played_out, random_moves, rules_of

MACAO, ASILO, MALACCA = "manilha-macao", "manilha-macao-asilo", "manila-malacca"


def points(cards, variant=MACAO, changes=None):
    return engine_of(variant).evaluate(rules_of(variant, changes), cards).measures["points"]


def small_deal(hands, moves="", changes=None, variant=MACAO, scores=None):
    """Spades are trumps, as the dealer's last card is one, and the dealer leads."""
    hands = [hand.split() for hand in hands.split("|")]
    changes = {"hand-size": len(hands[0]), "removed-ranks": ["T"], **(changes or {})}
    return match_of(variant, changes, start={"hands": hands, "scores": scores}, moves=moves.split())


def legal(*deal, **options):
    return set(small_deal(*deal, **options).report(EVERY_SEAT)["legal"])


@pytest.mark.parametrize(
    ("trick", "worth"),
    [("JS QS 4S 2S", 4), ("8H 6H 5H 3H", 1), ("KD JD QD AD", 11), ("KC JC AC 9C", 15)],
)
def test_amaro_s_tricks_count_as_she_says(trick, worth):
    assert points(trick.split()) == worth


@pytest.mark.parametrize(("others", "least", "most"), [(["AS"], 8, 14), (["AS", "9S"], 12, 16)])
def test_full_tricks_span_the_range_that_the_courts_allow(others, least, most):
    courts = [rank + suit for rank in "KJQ" for suit in "SHD"]
    found = [points([*some, *others]) for some in combinations(courts, 4 - len(others))]
    assert (min(found), max(found)) == (least, most)


def test_a_point_for_each_blank_gives_the_five_that_amaro_s_example_refutes():
    assert points(["JS", "QS", "4S", "2S"], changes={"bonus-tricks": "each-blank"}) == 5


def test_the_queen_counts_two_at_the_asilo():
    assert points(["QS", "8S", "7S", "6S"], ASILO) == 3


@pytest.mark.parametrize(
    ("variant", "changes", "totals"),
    [
        (MACAO, {}, {72}),
        (MACAO, {"trick-bonus": 0}, {60}),
        (ASILO, {"removed-ranks": list("23456T")}, {71}),
        (ASILO, {"removed-ranks": list("2345T"), "hand-size": 8}, {72}),
        (ASILO, {"drawing": True}, {64 + 9}),
        (MALACCA, {"bonus-tricks": "tricks-with-blanks"}, set(range(67, 73))),
    ],
)
def test_a_deal_holds_the_total_that_its_pack_implies(variant, changes, totals):
    deals = played_out(match_of(variant, changes)).state.deals
    assert {deal[0] + deal[1] for deal in deals} <= totals


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("QH JH 2H 8H", 1),
        ("AH KH 9H JH", 2),
        ("8H 2H 7H QH", 3),
        ("9H AH 2S KH", 2),
        ("2H 9D AC 9C", 0),
    ],
    ids=["jack-beats-queen", "nine-beats-ace", "queen-beats-eight", "trump-wins", "discards-lose"],
)
def test_the_right_card_takes_the_trick_and_its_player_leads(trick, winner):
    spare = ["KS", "2D", "3D", "4D"]
    hands = "|".join(f"{card} {other}" for card, other in zip(trick.split(), spare, strict=True))
    assert small_deal(hands, trick).state.to_move == winner


COVER = "KH 2D 2S|3H 4H 3D|AH 5H 2H|9H 6H 3S"


def test_a_player_must_cover_if_able():
    assert legal("KH 2D 2S|AH 4H 3S|5H 2H 3D|9H 6H 4S", "KH") == {"AH"}


def test_at_the_asilo_any_card_of_the_suit_will_do():
    assert legal("KH 2D 2S|AH 4H 3S|5H 2H 3D|9H 6H 4S", "KH", variant=ASILO) == {"AH", "4H"}


def test_one_who_cannot_cover_still_follows_unless_the_text_is_taken_literally():
    hands = "KH 2D 2S|4H 3S 3D|5H 2H 4D|9H 6H 4S"
    assert legal(hands, "KH") == {"4H"}
    assert legal(hands, "KH", {"follow-suit": "or-trump-if-beaten"}) == {"4H", "3S"}


def test_partner_s_trick_excuses_covering_in_macao_but_not_in_malacca():
    assert legal(COVER, "KH 4H") == {"AH", "5H", "2H"}
    assert legal(COVER, "KH 4H", variant=MALACCA) == {"AH", "5H"}


def test_the_card_to_cover_is_the_previous_one_or_under_the_rival_the_winning_one():
    assert legal(COVER, "KH 4H", {"cover-target": "winning-card"}, MALACCA) == {"AH"}


def test_a_void_player_must_trump_unless_partner_is_winning():
    hands = "KH 2S|3S 3D|4S 4D|5S 5D"
    assert legal(hands, "KH") == {"3S"}
    assert legal(hands, "KH 3S 4S") == {"5S"}
    assert legal("KH 2S|3H 3D|4S 4D|5S 5D", "KH 3H") == {"4S", "4D"}


@pytest.mark.parametrize(
    ("reading", "can_beat", "cannot"),
    [
        ("any-trump", {"AS", "3S"}, {"4S", "3S"}),
        ("higher-else-lower", {"AS"}, {"4S", "3S"}),
        ("higher-else-free", {"AS"}, {"4S", "3S", "4D"}),
    ],
)
def test_each_reading_of_overtrumping(reading, can_beat, cannot):
    hands = "KH 2D 2S|KS 3D 5D|{} 3S 4D|2C 3C 4C"
    assert legal(hands.format("AS"), "KH KS", {"overtrump": reading}) == can_beat
    assert legal(hands.format("4S"), "KH KS", {"overtrump": reading}) == cannot


@pytest.mark.parametrize(
    ("second_hand", "card", "rule"),
    [
        ("AH 4H", "4H", "must-cover"),
        ("4H 3S", "3S", "follow-suit"),
        ("3S 3D", "3D", "must-trump"),
        ("3S 3D", "9C", "trick-play"),
        ("3S 3D", "TC", "removed-ranks"),
    ],
)
def test_a_refusal_names_the_rule_that_was_broken(second_hand, card, rule):
    with pytest.raises(IllegalMoveError) as refusal:
        small_deal(f"KH 2S|{second_hand}|2C 3C|4C 5C", f"KH {card}")
    assert (refusal.value.rules[0], refusal.value.move, refusal.value.index) == (rule, card, 1)


# Seats 0 and 2 take 5 + 4 + 1 and seats 1 and 3 take 3 + 1, of 14.
TWO_TRICKS = ("9H 2S|AH KS|2H 2D|3H 3D", "9H AH 2H 3H 2S KS 2D 3D")


@pytest.mark.parametrize(
    ("reading", "scores"), [("excess", [3, 0]), ("difference", [6, 0]), ("all-points", [10, 4])]
)
def test_each_reading_of_what_a_deal_scores(reading, scores):
    state = small_deal(*TWO_TRICKS, {"deal-score": reading}).state
    assert (state.deals, state.scores) == ([[10, 4, 10, 4]], scores * 2)
    assert (state.dealer, state.to_move) == (1, 1)


@pytest.mark.parametrize(("reading", "times"), [("no-score", 1), ("next-doubled", 2)])
def test_a_tied_deal_scores_nothing_and_may_double_the_next(reading, times):
    state = small_deal(
        "9H 2S|2H 9S|3H 2D|4H 3D", "9H 2H 3H 4H 2S 9S 2D 3D", {"tied-deal": reading}
    ).state
    assert (state.deals, state.scores) == ([[6, 6, 6, 6]], [0] * 4)
    state.play_deal_at_random(stream(0, "test", 0))
    even, odd = state.deals[1][:2]
    assert max(state.scores) == times * (max(even, odd) - (even + odd) // 2) > 0


def test_with_no_duty_to_follow_the_duties_to_cover_and_trump_do_not_apply():
    idle = rules_of(MACAO, {"follow-suit": "never"}).survey.idle
    assert idle["must-cover"] == idle["must-trump"] == idle["overtrump"] == ["follow-suit"]


@pytest.mark.parametrize(("before", "over"), [(32, False), (33, True)])
def test_thirty_six_wins_the_match(before, over):
    assert small_deal(*TWO_TRICKS, scores=[before, 0] * 2).state.finished is over


@pytest.mark.parametrize(("theirs", "over"), [(32, False), (33, True)])
def test_sides_level_at_game_play_on(theirs, over):
    match = small_deal(*TWO_TRICKS, {"deal-score": "all-points"}, scores=[26, theirs] * 2)
    assert match.state.finished is over


def test_sides_level_at_game_stop_where_the_win_is_shared():
    changes = {"deal-score": "all-points", "target-tie": "shared"}
    assert small_deal(*TWO_TRICKS, changes, scores=[26, 32] * 2).state.finished


def test_a_fixed_stock_is_drawn_from_the_top_by_the_winner_first():
    start = {"hands": [["2H"], ["9H"], ["3H"], ["4H"]], "stock": ["AS", "KS", "QS", "JS"]}
    match = match_of(
        MACAO, {"hand-size": 1, "drawing": True}, start=start, moves=["2H", "9H", "3H", "4H"]
    )
    assert match.report(EVERY_SEAT)["hands"] == [["JS"], ["AS"], ["KS"], ["QS"]]


def test_a_turned_card_given_alone_goes_to_the_dealer():
    report = match_of(MACAO, start={"turned": "7C"}).report(0)
    assert (report["table"]["trump"], len(report["hands"][0])) == ("C", 12)
    assert "7C" in report["hands"][0]


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"hand-size": 13}, {"hand-size", "removed-ranks"}),
        ({"top-ranks": ["9", "A"]}, {"top-ranks"}),
        ({"card-points": {"T": 5}, "trick-bonus": 0}, {"card-points", "trick-bonus"}),
    ],
)
def test_impossible_rules_are_refused_by_name(changes, named):
    with pytest.raises(ImpossibleRulesError) as error:
        rules_of(MACAO, changes)
    assert named <= set(error.value.rules)


@pytest.mark.parametrize(
    "changes", [{}, {"follow-suit": "or-trump-if-beaten", "overtrump": "higher-else-free"}]
)
def test_sampled_hands_would_have_allowed_every_card_played_so_far(changes):
    match = match_of(MACAO, changes, seed=11)
    for _ in random_moves(match):
        if len(match.moves) == 47:
            break
        twin = match.state.view(1).sample(stream(0, "test", len(match.moves)))
        hands = [[code_of(card) for card in spread(hand.cards)] for hand in twin.hands]
        for event in match.events:
            if event.kind in ("play", "lead-trump"):
                hands[event.seat].append(code_of(event.cards[0]))
        start = {"hands": hands, "turned": code_of(twin.turned)}
        assert match_of(MACAO, changes, start=start, moves=match.moves).moves == match.moves


def test_a_player_shown_void_may_hold_only_as_many_of_the_suit_as_were_drawn_since():
    hands = "KH 2D 2S|3C 4C 5C|2H 6C 7C|3H 8C 9C"
    view = small_deal(hands, "KH 3C 2H 3H", {"drawing": True}).state.view(0)
    samples = [view.sample(stream(0, "test", number)) for number in range(200)]
    hearts = {sum(code_of(card)[1] == "H" for card in spread(s.hands[1].cards)) for s in samples}
    assert hearts == {0, 1}
