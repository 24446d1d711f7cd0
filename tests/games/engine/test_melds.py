"""Rules of the melds family beyond Conquim, Rami and Conquian, with results from their sources."""

import random

import pytest

from games.engine.core.chance import stream
from games.engine.core.errors import IllegalMoveError, ImpossibleRulesError
from games.engine.core.events import EVERY_SEAT
from games.engine.core.notation import read_cards
from games.engine.families.melds.combinations.hand import hand_of
from tests.games.engine.melding import (
    BALIK_SATU,
    CHAQUI,
    CHOT,
    DOUBLE_PACK_RUM,
    ENGINE,
    IN_GAMES,
    POKER_GIN,
    POKER_RUM,
    RUM,
    game,
    groups,
    legal,
)

#: Seat 1 moves first. This hand counts 1 + 2 + 3 + 5 + 6 + 8 + 10 + 11 + 12 + 13 = 71 at Rum.
JUNK = "AD 2C 3D 5C 6D 8S TD JS QD KC"
NEARLY = "AS 2S 3S 4S 7H 7D 7C JH QH 9C"


def refused(match, move):
    with pytest.raises(IllegalMoveError) as refusal:
        match.play(move)
    return refusal.value.rules[0]


def test_the_card_after_the_deal_starts_the_discards():
    match = game(RUM, [JUNK, NEARLY], "KH", "take")
    assert "KH" in match.position(1)["hands"][1]
    assert match.position(1)["table"]["stock"] == 52 - 20 - 1


def test_at_rum_a_turn_lays_three_cards_or_adds_one():
    match = game(RUM, [JUNK, NEARLY], "2H 4D", "draw")
    assert refused(match, "meld AS 2S 3S 4S") == "laying-limit"
    match.play("meld AS 2S 3S")
    assert {refused(match, move) for move in ("meld 7H 7D 7C", "add 4S 1")} == {"laying-limit"}


def test_a_splash_passes_the_limit_must_be_finished_and_wins_double():
    match = game(RUM, [JUNK, NEARLY], "KH", "take, meld AS 2S 3S 4S")
    assert refused(match, "discard 9C") == "laying-limit"
    for move in "meld 7H 7D 7C", "meld JH QH KH", "discard 9C":
        match.play(move)
    assert match.state.deals == [[-142, 142]]


@pytest.mark.parametrize(("limit", "allowed"), [("one", False), ("any", True)])
def test_only_the_limit_forbids_a_second_group(limit, allowed):
    match = game(RUM | {"laying-limit": limit}, [JUNK, NEARLY], "KH", "take, meld 7H 7D 7C")
    assert ("meld JH QH KH" in legal(match)) is allowed


def test_the_last_card_may_be_laid_instead_of_thrown():
    moves = "take, meld AS 2S 3S 4S, meld 7H 7D 7C, meld TH JH QH KH"
    assert game(RUM, [JUNK, NEARLY.replace("9C", "TH")], "KH", moves).state.deals == [[-142, 142]]


def test_discards_that_are_turned_over_come_again_in_order_and_every_sample_knows_it():
    match, draws = game(RUM, [JUNK, NEARLY], "KH"), []
    for _ in range(32):
        match.play("draw")
        draws.append(match.tell(match.events[-1], EVERY_SEAT))
        match.play(match.move_text(match.events[-1].cards[0]))
    assert draws[-1].endswith("draws the king of hearts from the stock.")
    assert match.state.view(0).sample(stream(0, "test", 0)).stock == match.state.stock


JOKER = "6C 7C X1 8C 4C 3C 9C KD KD KS"


@pytest.mark.parametrize(
    ("added", "run"),
    [
        ("add 8C 1", "X1 6C 7C 8C"),
        ("add 4C 1", "4C X1 6C 7C"),
        ("add 8C 1, add 4C 1", "4C X1 6C 7C 8C"),
        ("add 9C 1", "6C 7C X1 9C"),
    ],
)
def test_a_joker_at_the_end_of_six_and_seven_moves_as_foster_says(added, run):
    match = game(DOUBLE_PACK_RUM, [JUNK, JOKER], "2H 2D", f"draw, meld 6C 7C X1, {added}")
    assert groups(match) == [run]


@pytest.mark.parametrize(
    ("changes", "moves", "barred"),
    [
        ({}, "meld 6C X1 8C", "add 7C 1"),
        ({}, "meld 6C 7C X1, add 8C 1", "add 5C 1"),
        ({"wild-in-runs": "stays"}, "meld 6C 7C X1", "add 8C 1"),
    ],
)
def test_a_joker_stays_inside_a_run_and_once_it_has_moved(changes, moves, barred):
    match = game(DOUBLE_PACK_RUM | changes, [JUNK, JOKER], "2H 5C", f"draw, {moves}")
    assert refused(match, barred) == "meld-groups"


def test_a_joker_is_added_at_either_end_of_a_run():
    moves = "draw, meld 6C 7C 8C, add X1 1"
    runs = [game(DOUBLE_PACK_RUM, [JUNK, JOKER], "2H 2D", moves + end) for end in ("", " low")]
    assert [groups(match) for match in runs] == [["6C 7C 8C X1"], ["X1 6C 7C 8C"]]


def test_with_two_packs_a_set_may_repeat_a_suit_and_grow_past_four():
    moves = "draw, meld KD KS KD, add X1 1, add KH 1"
    assert groups(game(DOUBLE_PACK_RUM, [JUNK, JOKER], "2H KH", moves)) == ["KS KH KD KD X1"]
    match = game(DOUBLE_PACK_RUM | {"set-suits": "different-suits"}, [JUNK, JOKER], "", "draw")
    assert refused(match, "meld KD KD KS") == "meld-groups"


#: Foster's two hands. The caller draws the seven of hearts, and is left with nine points.
CALLER = "6H 8H 9H JC QC KC KS 2S 2D 5C"
OTHER = "7D 8D 9D 6S 7S 8S 4S 4D TC TH"


def showdown(answers, *others):
    return game(answers, [others[0], CALLER, *others[1:]], "AC 7H", "draw, knock KS").state.deals[0]


def test_at_poker_rum_twenty_eight_pays_the_difference_to_nine():
    assert showdown(POKER_RUM, OTHER) == [-19, 19]
    assert showdown(POKER_RUM | {"showdown-count": "whole-count"}, OTHER) == [-28, 28]


def test_at_poker_gin_two_tens_are_laid_off_and_the_caller_forfeits_ten_and_the_difference():
    assert showdown(POKER_GIN, OTHER) == [11, -11]


def test_a_caller_who_is_beaten_pays_double_and_the_third_player_pays_too():
    """The counts are 0, 9 and 28."""
    assert showdown(POKER_RUM, "3S 3H 3D 3C AS AH AD JS JH JD", OTHER) == [18 + 28, -18, -28]


@pytest.mark.parametrize(("tie", "net"), [("shared", [9, 10, -19]), ("caller-wins", [0, 19, -19])])
def test_those_who_tie_for_low_divide_the_losses(tie, net):
    nine = "3S 3H 3D AS AH AD JS JH JD 9C"
    assert showdown(POKER_RUM | {"showdown-tie": tie}, nine, OTHER) == net


def test_a_showdown_cannot_be_called_with_too_many_loose_points():
    match = game(POKER_GIN, [OTHER, CALLER], "AC 7H", "draw")
    assert [move for move in legal(match) if "knock" in move] == ["knock KS"]
    assert refused(match, "knock 5C") == "showdown-limit"
    assert "knock KS" not in legal(
        game(POKER_GIN | {"showdown-limit": 8}, [OTHER, CALLER], "AC 7H", "draw")
    )


#: Pollard's hand, which waits for a third identical eight, and one with no set at all.
WAITING = "2S 2H 2H 3D 3S 3H 6D 6S 6H 7S 7S 7H 8H 8H"
SCATTERED = "AS X1 2D 3D 4S 4H 5S 5H 6D 7D 8S 8D 9H 9D"


def cheki(stock, moves, answers=BALIK_SATU, hand=WAITING):
    return game(answers, [SCATTERED, hand], stock, moves)


def test_a_player_may_call_only_when_one_card_is_lacking():
    assert [move for move in legal(cheki("9S", "draw")) if "call" in move] == ["call 9S"]
    assert refused(cheki("9S", "draw"), "call 2S") == "waiting-call"


@pytest.mark.parametrize(
    ("stock", "moves", "points"),
    [
        ("9S 8H 4D", "draw, call 9S, draw", 4 + 1 + 5),
        ("9S 5D 8H 4D", "draw, call 9S, draw, discard 5D, draw", 4 + 1 + 10),
        ("9S 8H X1", "draw, call 9S, draw", 12 + 1 + 5),
        ("9S 8H 7S", "draw, call 9S, draw", 7 + 2 + 5),
        ("9S 8H AH", "draw, call 9S, draw", 0),
        ("8H 4D", "draw", 2 * (4 + 1)),
    ],
    ids=["claimed", "drawn", "red card", "improved", "spoilt", "dealt"],
)
def test_at_balik_satu_the_card_turned_and_the_identical_sets_are_paid_for(stock, moves, points):
    assert cheki(stock, moves).state.deals == [[-points, points]]


def test_a_winning_hand_needs_an_identical_set():
    assert cheki("8S", "draw").state.deals == []
    assert cheki("8S 4D", "draw", BALIK_SATU | {"identical-sets": 0}).state.deals == [[-8, 8]]


def test_cards_of_no_suit_go_with_the_ones():
    hand = WAITING.replace("3D 3S 3H", "X1 X3 AH")
    assert cheki("8H 4D", "draw", hand=hand).state.deals
    assert not cheki("8H 4D", "draw", BALIK_SATU | {"suitless-cards": "own-rank"}, hand).state.deals


@pytest.mark.parametrize("wins", [False, True])
def test_a_discard_completes_a_hand_only_where_the_rules_allow(wins):
    moves = "draw, discard 9S, draw, discard 8H, take"
    assert (
        bool(cheki("9S 8H 4D", moves, BALIK_SATU | {"winning-discard": wins}).state.deals) is wins
    )


@pytest.mark.parametrize(("wins", "move"), [(False, "draw"), (True, "take")])
def test_a_bot_takes_the_discard_that_it_lacks_only_if_that_wins(wins, move):
    answers, hand = BALIK_SATU | {"winning-discard": wins}, WAITING.replace("2S", "2H")
    match = cheki("9S 8D", "draw, discard 9S, draw, discard 8D", answers, hand)
    assert match.move_text(match.state.phase.policy(match.state, stream(0, "test", 0))) == move


def test_once_a_player_has_called_every_draw_is_shown():
    match = cheki("9S 5D", "draw, call 9S, draw")
    assert match.position(1)["table"]["taken"] == [["5D"], []]


def test_at_chot_fifteen_cards_improve_the_hand_and_a_side_takes_tens_for_an_identical_finish():
    """A third seven and a third two make three identical sets, and the win counts one."""
    turned = "7S 2H 4S 4S 4H 4H 4D 4D 5S 5S 5H 5H 5D 5D 9H"
    match = game(CHOT, [None, WAITING, SCATTERED, None], f"9S 8H {turned}", "draw, call 9S, draw")
    assert match.state.deals == [[0, 40, 0, 40]]


@pytest.mark.parametrize(
    ("answers", "changes", "rule"),
    [
        (RUM, {"draw-and-discard": "discard-first"}, "draw-and-discard"),
        (POKER_RUM, {"taking-discards": "several"}, "taking-discards"),
        (BALIK_SATU, {"hand-size": 13}, "hand-size"),
        (BALIK_SATU, {"stock-out": "hands-stand"}, "stock-out"),
        (CHOT, IN_GAMES | {"loser-points": "paid-to-winner"}, "match-end"),
        (CHOT, IN_GAMES | {"partnerships": "none"}, "match-end"),
        (RUM, {"players": 2, "hand-size": 26}, "hand-size"),
    ],
)
def test_answers_that_make_no_game_are_refused_with_their_cause(answers, changes, rule):
    with pytest.raises(ImpossibleRulesError) as refusal:
        ENGINE.rules(answers | changes)
    assert refusal.value.rules[0] == rule


def test_a_meld_shows_by_its_order_what_a_joker_stands_for():
    match = game(DOUBLE_PACK_RUM, [JUNK, JOKER], "2H 2D", "draw")
    assert {"meld X1 6C 7C", "meld 6C 7C X1"} < set(legal(match))


def test_a_hand_dealt_complete_is_paid_double_only_where_the_rules_say():
    once = cheki("8H 4D", "draw", BALIK_SATU | {"dealt-complete": "wins-at-once"})
    assert once.state.deals == [[-5, 5]]


@pytest.mark.parametrize(("unwon", "net"), [("void", [0, 0]), ("all-count", [-71, 71])])
def test_at_the_limit_on_turns_the_deal_is_void_or_the_lowest_hand_wins(unwon, net):
    answers = RUM | {"turn-limit": 1, "unwon-deal": unwon}
    assert game(answers, [JUNK, NEARLY], "2H 2D", "draw, discard 2D").state.deals == [net]


def test_a_caller_who_is_beaten_pays_the_penalty_beside_the_multiple():
    assert showdown(POKER_GIN | {"undercut-times": 3, "undercut-penalty": 25}, OTHER) == [28, -28]


TO_NINE = POKER_RUM | {"match-end": "target-score", "target-score": 9, "deal-limit": 5}


@pytest.mark.parametrize(
    ("changes", "is_over"),
    [
        ({"target-tie": "shared"}, True),
        ({"target-tie": "higher-or-play-on"}, False),
        ({"target-tie": "shared", "match-end": "rubber", "rubber-games": 2}, False),
    ],
)
def test_two_who_share_a_showdown_and_reach_the_target_may_share_the_match(changes, is_over):
    """Both count 9, and divide the 28 of the third."""
    hands = ["3S 3H 3D AS AH AD JS JH JD 9C", CALLER, OTHER]
    answers = TO_NINE | {"showdown-count": "whole-count"} | changes
    state = game(answers, hands, "AC 7H", "draw, knock KS").state
    assert (state.deals, state.finished) == ([[14, 14, -28]], is_over)


@pytest.mark.parametrize(("largest", "loose"), [(3, 3), (4, 0)])
def test_the_fourth_of_a_kind_is_loose_where_a_set_has_only_three(largest, loose):
    rules = ENGINE.rules(POKER_RUM | {"largest-set": largest})
    cards = ["3S", "3H", "3D", "3C", "AS", "AH", "AD", "JS", "JH", "JD"]
    assert ENGINE.evaluate(rules, cards).measures["loose"] == loose


#: It has an identical set already, and any eight completes it.
WITH_A_SET = WAITING.replace("2S", "2H")


@pytest.mark.parametrize(("hand", "points"), [(WITH_A_SET, 4 + 2 + 3), (WAITING, 4 + 1)])
def test_a_point_for_calling_is_not_added_to_the_bonus_for_an_identical_finish(hand, points):
    feats = [{"for": "identical-set", "points": 1}, {"for": "called-win", "points": 3}]
    match = cheki("9S 8H 4D", "draw, call 9S, draw", BALIK_SATU | {"win-points": feats}, hand)
    assert match.state.deals == [[-points, points]]


def after_taking(card, hand=WAITING, answers=CHAQUI, then=""):
    return cheki(
        f"9S {card} {then}", f"draw, discard 9S, draw, discard {card}, take", answers, hand
    )


def test_an_identical_set_that_a_discard_makes_is_laid_before_the_throw():
    match = after_taking("7S")
    assert legal(match) == ["meld 7S 7S 7S"]
    assert {refused(match, move) for move in ("discard 7H", "meld 3D 3S 3H")} == {"exposing-sets"}
    match.play("meld 7S 7S 7S")
    assert (groups(match), match.position(0)["table"]["held"]) == (["7S 7S 7S"], [14, 12])
    assert refused(match, "discard 7S") == "draw-and-discard"


def test_no_other_set_is_exposed():
    mixed, fourth = after_taking("8S"), after_taking("2H", WITH_A_SET)
    drawn, not_asked = cheki("7S", "draw", CHAQUI), after_taking("7S", answers=BALIK_SATU)
    for match in mixed, fourth, drawn, not_asked:
        assert "discard 3D" in legal(match)
        assert not [move for move in legal(match) if move.startswith("meld")]


def test_an_exposed_set_is_the_identical_one_that_a_hand_needs_and_is_paid_for():
    match = after_taking("7S", answers=CHAQUI | {"score-cards": 0}, then="8D")
    for move in "meld 7S 7S 7S", "call 7H", "draw":
        match.play(move)
    assert match.state.deals == [[-5, 5]]


def test_a_set_that_is_the_whole_hand_is_not_exposed_since_a_card_must_be_thrown():
    answers, moves = CHAQUI | {"hand-size": 2}, "draw, discard 9S, draw, discard 7S, take"
    assert legal(game(answers, ["AS 4D", "7S 7S"], "9S 7S", moves)) == ["call 7S", "discard 7S"]


@pytest.mark.parametrize(
    ("cards_for", "last", "sets", "turned"),
    [("last-pair", "8S", 2, 2), ("last-pair", "8H", 2, 0), ("every-win", "8S", 3, 2)],
)
def test_cards_may_be_turned_for_the_last_pair_alone(cards_for, last, sets, turned):
    answers = CHAQUI | {"score-cards": 2, "score-cards-for": cards_for}
    match = cheki(f"9S {last} 8H 7S", "draw, call 9S, draw", answers, WITH_A_SET)
    assert match.state.deals == [[-5 * sets, 5 * sets]]
    assert sum(len(each.cards) for each in match.events if each.kind == "score-cards") == turned


def two_points_to_seat_1(before, **changes):
    answers = CHOT | IN_GAMES | {"score-cards": 0} | changes
    match = game(answers, [None, WITH_A_SET, SCATTERED, None], "9S 8S", "draw, call 9S")
    match.state.game_points = before
    match.play("draw")
    return match.state


@pytest.mark.parametrize(
    ("before", "after", "won", "paid"),
    [
        ([0, 17, 0, 19], [0, 19, 0, 19], [0, 0], 0),
        ([5, 18, 4, 3], [0, 0, 0, 0], [0, 1], 2000 + 10 * (23 - 9)),
        ([15, 18, 12, 0], [0, 0, 0, 0], [1, 0], -2000 - 10 * (27 - 20)),
        ([10, 18, 10, 0], [0, 0, 0, 0], [0, 0], 0),
    ],
    ids=["partners count apart", "won", "ended by the losers", "level"],
)
def test_one_player_s_points_end_a_game_and_the_side_s_decide_it(before, after, won, paid):
    state = two_points_to_seat_1(before)
    assert (state.game_points, state.games, state.scores) == (after, won * 2, [-paid, paid] * 2)
    assert not state.finished


def test_a_match_of_games_ends_with_the_last_of_them():
    state = two_points_to_seat_1([0, 18, 0, 0], **{"match-games": 1})
    assert (state.ended_by, state.scores) == ("match-games", [-2200, 2200] * 2)


def test_a_bot_values_points_towards_a_game_but_less_than_the_game():
    short, won = (two_points_to_seat_1([0, own, 0, 19]) for own in (17, 18))
    assert 0 < short.payoff(1) == short.payoff(3) == -short.payoff(0) < won.payoff(1)


@pytest.mark.parametrize("needed", [0, 1, 2])
def test_counting_threes_agrees_with_the_search_for_groups(needed):
    hands = ENGINE.rules(BALIK_SATU | {"identical-sets": needed}).seated(4).hands
    kinds, chance = read_cards(["AS", "X1", "2S", "2H", "3D"], "kinds"), random.Random(1)

    def searched(hand):
        found = hands.arranged(hand)
        return not found.loose and found.identical_sets >= needed

    outcomes = set()
    for _ in range(60):
        hand = hand_of(chance.choices(kinds, k=8))
        wins = [searched(hand.plus(card)) for card in kinds]
        assert [hands.is_complete(hand.plus(card)) for card in kinds] == wins
        assert hands.lacks_one(hand) == any(wins)
        assert not (any(wins) and any(hands.is_far_off(hand.plus(card)) for card in kinds))
        outcomes.add(any(wins))
    assert outcomes == {False, True}
