"""The count in fishing games, by Foster, the Field Book and Pollard's Cholek Tiga."""

import pytest

from games.engine.bots.players import SearchBot, random_bot
from games.engine.core.errors import ImpossibleRulesError
from tests.games.engine.fishing import CHEKI, legal, play, position, row, table
from tests.games.engine.invariants import INVARIANTS
from tests.games.engine.tables import adopted, engine_of, match_of, played_out, rules_of

VARIANT = "cassino-foster"
PACK = [rank + suit for rank in "A23456789TJQK" for suit in "SHDC"]
ONE_DEAL = {"match-end": "deals", "deal-limit": 1, "deal-score": "all-points"}
TO_21 = {"match-end": "target-score", "target-score": 21, "deal-score": "all-points"}
SPADE_GAME = {
    "capture-points/spades": row("spades", "each", 1, "suit", suit="S"),
    "capture-points/jack": row("jack", "each", 1, "cards", cards=["JS"]),
}
CHOLEK_TIGA = adopted("cholek-tiga")
LURCH = adopted("cassino-field-book")


def worth(cards, changes=None):
    return engine_of(VARIANT).evaluate(rules_of(VARIANT, changes), cards).measures["points"]


def ended(won, changes, scores=None):
    """The deal's last card is a queen, which seat 1 lays on an empty table."""
    match = position(["", "QD", *[""] * (len(won) - 2)], "", changes, won=won, scores=scores)
    return play(match, "QD")


def test_a_deal_has_eleven_points_and_the_spade_game_twenty_four():
    assert (worth(PACK), worth(PACK, SPADE_GAME)) == (11, 24)


@pytest.mark.parametrize(("sweeps", "points"), [(True, 4), (False, 3)])
def test_the_last_card_sweeps_for_foster_but_not_for_the_field_book(sweeps, points):
    match = position(["", "KD"], "KH", ONE_DEAL | {"last-card-sweeps": sweeps})
    assert play(match, "take with KD", "add KH").state.scores == [0, points]


@pytest.mark.parametrize(("rule", "points"), [("last-taker", 4), ("nobody", 3)])
def test_the_last_cards_are_no_sweep(rule, points):
    match = position(["", "KD"], "KH AH", ONE_DEAL | {"last-cards": rule})
    assert play(match, "take with KD", "add KH").state.scores == [0, points]


@pytest.mark.parametrize(("rule", "scores"), [("nobody-scores", [0, 0]), ("each-scores", [3, 3])])
def test_a_tie_for_cards(rule, scores):
    assert ended(["3H 4H", "5H 6H"], ONE_DEAL | {"majority-tie": rule}).state.scores == scores


def test_partners_count_their_cards_together():
    match = ended(["3H 4H", "5H 6H 7H", "8H AH", ""], ONE_DEAL)
    assert match.state.scores == [4, 0, 4, 0]


@pytest.mark.parametrize(
    ("rule", "scores"),
    [
        ("all-points", [5, 2, 1]),
        ("difference", [2, 0, 0]),
        ("difference-paid", [7, -3, -4]),
        ("one-for-most", [1, 0, 0]),
    ],
)
def test_what_counts_of_five_two_and_one_add_to_the_score(rule, scores):
    match = ended(["TD 3H 4H", "AH AD", "AC"], ONE_DEAL | {"deal-score": rule})
    assert match.state.scores == scores


def test_by_the_field_book_nobody_scores_if_the_two_lowest_equal_the_highest():
    match = ended(["3H 4H 5H", "AH AD", "AC"], ONE_DEAL | {"deal-score": "difference"})
    assert match.state.scores == [0, 0, 0]


@pytest.mark.parametrize(
    ("scores", "changes", "games"),
    [
        ([8, 5], {}, [2, 0]),
        ([8, 6], {}, [1, 0]),
        ([7, 0], {}, [0, 0]),
        ([8, 5], {"lurch-games": 3}, [3, 0]),
        ([8, 5], {"lurch-score": 0}, [1, 0]),
        ([8, 5, 5], {}, [2, 0, 0]),
        ([8, 0, 6], {}, [1, 0, 0]),
        ([8, 5, 8, 5], {}, [2, 0, 2, 0]),
    ],
)
def test_a_game_of_eleven_counts_double_if_every_loser_is_short_of_six(scores, changes, games):
    """Seat 0 has the most cards, and so scores three."""
    won = ["3H 4H", *[""] * (len(scores) - 1)]
    assert ended(won, LURCH | changes, scores).state.games == games


@pytest.mark.parametrize(("rule", "scores"), [("in-order", [21, 20]), ("all-together", [21, 22])])
def test_cards_go_out_before_big_cassino(rule, scores):
    first = {"capture-points/cards": row("cards", "most", 3, order=1), "counting-out": rule}
    assert ended(["3H 4H", "TD"], TO_21 | first, [18, 20]).state.scores == scores


def test_points_that_are_marked_as_taken_end_the_game_in_the_middle_of_a_deal():
    match = position(["5C", "AD"], "AH KH", TO_21 | {"counting-out": "as-taken"}, scores=[20, 19])
    play(match, "take with AD", "add AH")
    assert (match.state.finished, match.state.scores) == (True, [20, 21])


@pytest.mark.parametrize(("rule", "is_over"), [("shared", True), ("higher-or-play-on", False)])
def test_a_tie_at_the_winning_score(rule, is_over):
    assert ended(["AH", "AD"], TO_21 | {"target-tie": rule}, [20, 20]).state.finished is is_over


@pytest.mark.parametrize("number", [2, 3])
def test_a_rubber_and_a_limit_on_deals_end_a_match_at_their_numbers(number):
    rubber = TO_21 | {"match-end": "rubber", "target-score": 1, "rubber-games": number}
    assert max(played_out(match_of(VARIANT, rubber)).state.games) == number
    limited = TO_21 | {"target-score": 2000, "deal-limit": number}
    assert len(played_out(match_of(VARIANT, limited)).state.deals) == number


@pytest.mark.parametrize(
    ("changes", "dealers"),
    [({"match-rounds": 1}, [0, 1]), ({}, [0, 1, 0, 1]), ({"next-dealer": "same-player"}, [0] * 4)],
)
def test_the_deal_passes_for_so_many_rounds(changes, dealers):
    match = played_out(match_of(VARIANT, changes, players=2))
    assert [event.seat for event in match.events if event.kind == "deal"] == dealers


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("5H 5H 5S", 0),
        ("5H 5H 5H", 3),
        ("5H 5H 5H 5H", 8),
        ("9S X1", 2),
        ("X3 X3", 4),
        ("X3 X3 X3", 3),
        ("9S 9S 9S 9S", 8),
    ],
)
def test_cholek_tiga_scores_identical_and_red_stamped_cards(cards, points):
    assert worth(cards.split(), CHOLEK_TIGA) == points


def test_in_cholek_tiga_a_card_needs_two_of_its_rank():
    match = position(["5H AS", "2H"], "5S X1 AD", CHOLEK_TIGA)
    assert legal(match) == ["take with AS", "AS", "5H"]


def test_in_cholek_tiga_identical_captures_are_paid_at_once_by_each_other_player():
    match = position(["5H", "2H", "3H"], "5H 5H 7D 7D", CHOLEK_TIGA, stock="7D")
    play(match, "take with 5H", "add 5H", "add 5H")
    assert (match.state.gains, legal(match)) == ([10, -5, -5], ["take with 7D", "7D"])
    play(match, "take with 7D", "add 7D", "add 7D")
    assert match.state.gains == [30, -15, -15]


def test_in_cholek_tiga_a_red_triplet_is_paid_and_the_lowest_scorer_begins_again():
    match = position(["4D", "", ""], "", CHOLEK_TIGA, won=["X1 X1 X1", "9S", ""])
    play(match, "4D")
    assert match.state.deals == [[10 + 10 + 2 + 3, -10 - 2, -10 - 3]]
    assert match.state.to_move == 2


@pytest.mark.parametrize(("rule", "played"), [("shared-out", 52), ("left-undealt", 44)])
def test_five_hands_of_four_leave_a_short_last_round(rule, played):
    match = played_out(match_of(VARIANT, ONE_DEAL | {"players": 5, "short-round": rule}))
    assert 52 - table(match)["stock"] == played


@pytest.mark.parametrize("invariant", INVARIANTS)
def test_cholek_tiga_holds_to(invariant):
    one_deal = CHOLEK_TIGA | {"match-end": "deals", "deal-limit": 1}
    INVARIANTS[invariant](match_of(VARIANT, one_deal, players=3))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"removed-ranks": ["A"]}, "capture-points/aces"),
        ({"hand-size": 25}, "table-cards"),
        (
            {
                "capture-by": "matching",
                "cards-to-match": 3,
                "pack-cards": CHEKI | {"suits": ["S"], "extra": 0},
            },
            "cards-to-match",
        ),
    ],
)
def test_rules_that_the_pack_cannot_serve_are_refused(changes, cause):
    with pytest.raises(ImpossibleRulesError) as error:
        rules_of(VARIANT, changes)
    assert cause in error.value.rules


def test_the_policy_beats_random_play():
    match = match_of(VARIANT, {"match-rounds": 3}, players=2)
    match.play_bots({0: SearchBot(0), 1: random_bot})
    assert all(points[0] > 0 for points in match.state.deals)
