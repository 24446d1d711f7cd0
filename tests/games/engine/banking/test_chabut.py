"""The play of main chabut. Seat 0 deals, so seat 1 is the first to draw."""

import pytest

from games.engine.core.cards import code_of
from games.engine.core.chance import stream
from games.engine.core.errors import IllegalMoveError, ImpossibleRulesError, InvalidRecordError
from games.engine.core.events import EVERY_SEAT
from games.models import EVIDENCE
from tests.games.engine.tables import claims_of, engine_of, match_of, rules_of

LONG, SHORT = "chabut-31", "chabut-21"
SKEAT_LONG, SKEAT_SHORT = "chabut-31-selangor", "chabut-21-selangor"
BLIT_KECHIL = {"rule": "near-target", "within": 5}
#: Leaves sixteen cards, of which six keels take twelve.
SMALL_PACK = {"removed-ranks": list("56789TJQK")}


def deal(hands, drawn="", moves="", variant=LONG, changes=None):
    """`drawn` is in the order in which the cards will be drawn."""
    keels = [hand.split() for hand in hands.split("|")]
    start = {"hands": keels, "stock": drawn.split()[::-1]}
    return match_of(variant, changes, players=len(keels), start=start, moves=moves.split())


def payments(*args, **kwargs):
    return deal(*args, **kwargs).state.deals[0]


def refusal(match, move):
    with pytest.raises(IllegalMoveError) as error:
        match.play(move)
    return error.value.rules[0]


def log(match, seat):
    return " ".join(line["text"] for line in match.report(seat)["log"])


def test_cards_come_from_the_bottom_of_the_pack():
    match = match_of(LONG, seed=3)
    *rest, bottom = match.state.stock
    match.play("draw")
    assert match.state.seats.hands[1][-1] == bottom
    assert match.state.stock == rest


def test_a_whole_stock_is_given_top_card_first_and_drawn_from_its_end():
    hands = [["AS", "AH"], ["AD", "AC"]]
    stock = [rank + suit for rank in "KQJ98765432" for suit in "SHDC"]
    match = match_of(LONG, players=2, start={"hands": hands, "stock": stock})
    assert [code_of(card) for card in match.state.stock] == stock
    match.play("draw")
    assert match.report(1)["hands"][1] == ["AD", "AC", "2C"]


def test_part_of_a_stock_lies_at_the_bottom_and_fixes_the_first_draws():
    start = {"hands": [None, ["2S", "2H"]], "stock": ["5D", "4D", "3D"]}
    match = match_of(LONG, players=2, start=start, moves=["draw"] * 3)
    assert match.report(1)["hands"][1] == ["2S", "2H", "3D", "4D", "5D"]


def test_a_named_keel_is_told_to_its_holder_and_to_the_rest_once_it_is_shown():
    match = deal("9S 8S|KH AH", "2S")
    assert "lunas nikah" in log(match, 1)
    assert "lunas nikah" in log(match, EVERY_SEAT)
    assert "lunas nikah" not in log(match, 0)
    for move in ("draw", "pass", "pass"):
        match.play(move)
    assert "The keel was lunas nikah" in log(match, 0)


def test_nothing_that_another_seat_is_told_depends_on_a_hidden_hand():
    mata = deal("9S 8S|KH AH", "QH", "draw pass")
    blit = deal("9S 8S|9H 8H", "9D", "draw pass")
    assert "masok mata" in log(mata, 1)
    assert "blit kechil" in log(blit, 1)
    assert mata.report(0) == blit.report(0)


def test_a_player_draws_until_passing_unless_a_turn_is_one_card():
    assert deal("9S 8S|2H 3H", "4H", "draw").state.to_move == 1
    assert (
        deal("9S 8S|2H 3H", "4H", "draw", changes={"draws-per-turn": "one-card"}).state.to_move == 0
    )


def test_the_highest_total_takes_a_stake_from_everyone():
    assert payments("9S 8S|KH QH|KD 9D", "", "pass pass pass", changes={"stake": 3}) == [-3, 6, -3]


def test_masok_mata_beats_an_earlier_blit_besar():
    assert payments("KS AS|KH QH", "JH QS", "draw pass draw pass") == [1, -1]


def test_masok_mata_may_draw_again_only_by_counting_an_ace_lower():
    assert refusal(deal("9S 8S|KH QH", "9H 2H", "draw draw"), "draw") == "draw-at-target"
    assert "draw" in deal("9S 8S|KH QH", "AH", "draw").report(1)["legal"]


def test_a_hand_over_the_target_is_thrown_in_unseen_and_loses_to_anything():
    match = deal("2S 3S|KH QH", "JH 2H", "draw draw")
    assert match.report(0)["table"]["status"] == ["drawing", "mati"]
    match.play("pass")
    assert match.state.deals == [[1, -1]]
    assert match.report(0)["table"]["last_deal"]["hands"] == [["2S", "3S"], None]
    assert match.report(1)["table"]["last_deal"]["hands"][1] == ["KH", "QH", "JH", "2H"]


def test_nobody_pays_when_all_are_mati():
    assert payments("KS QS|KH QH", "JH JS", "draw draw", SHORT) == [0, 0]


@pytest.mark.parametrize(("variant", "draws"), [(LONG, 5), (SHORT, 3), (SKEAT_LONG, 5)])
def test_the_limit_on_cards_counts_the_keel(variant, draws):
    match = deal("9S 8S|2S 2H", "2D 2C 3S 3H 3D", "draw " * draws, variant)
    assert refusal(match, "draw") == "card-limit"


@pytest.mark.parametrize(("variant", "net"), [(LONG, [1, -1]), (SKEAT_LONG, [-1, 1])])
def test_masok_daun_beats_masok_mata_for_winstedt_but_not_for_skeat(variant, net):
    moves = "draw pass " + "draw " * 5 + "pass"
    assert payments("2S 2H|KH QH", "AH 2D 2C 3S 3H 3D", moves, variant) == net


def test_the_lower_of_two_masok_daun_wins():
    moves = "draw draw draw pass " * 2
    assert payments("2S 2H|4S 4H", "4D 4C 3S 2D 2C 3H", moves, SHORT) == [1, -1]


def test_the_first_to_pass_wins_a_tie():
    match = deal("KS 9S|2H 3H|KD 9D|KC 9C", "", "pass pass pass pass")
    assert match.state.deals == [[-1, -1, 3, -1]]
    assert "Seats 0, 2 and 3 hold equal hands, and seat 2 passed first." in log(match, 0)


def test_a_tie_goes_by_the_order_of_passing_and_not_of_seats():
    changes = {"draws-per-turn": "one-card"}
    assert payments("KS 9S|KH 5H", "4H", "draw pass pass", changes=changes) == [1, -1]


def test_two_masok_mata_are_a_tie_like_any_other():
    assert payments("KS AS|KH AH", "", "pass pass", SHORT) == [-1, 1]
    assert payments("KS AS|KH AH", "", "pass pass", SHORT, {"ties": "stand-off"}) == [0, 0]


def test_under_a_bank_each_hand_meets_the_dealer_s_alone():
    hands, moves = "KS 8S|KH QH|KD 9D|KC 7C", "pass pass pass pass"
    assert payments(hands, "", moves, changes={"settlement": "bank"}) == [-1, 1, 1, -1]


def test_showing_before_the_rest_have_finished_pays_all_round():
    match = deal("KS QS|KH 5H|KD 6D", "2D", "pass show draw")
    assert match.report(0)["table"]["shown"] == [None, None, ["KD", "6D", "2D"]]
    assert refusal(match, "show") == "early-showing"
    match.play("pass")
    match.play("pass")
    assert match.state.deals == [[2 + 1, -1 + 1, -1 - 2]]


def test_a_hand_shown_too_soon_can_still_win():
    assert payments("2S 3S|KH QH|KD 6D", "", "show pass pass pass") == [-1 + 1, 2 - 2, -1 + 1]


def test_showing_costs_nothing_once_the_rest_have_finished():
    assert payments("KS QS|KH 5H", "", "pass show pass") == [1, -1]


@pytest.mark.parametrize("variant", [SKEAT_LONG, SKEAT_SHORT])
def test_skeat_s_game_has_no_early_showing(variant):
    assert refusal(match_of(variant), "show") == "showing-penalty"


def test_any_total_may_pass_unless_the_rival_sets_a_lowest():
    changes = {"lowest-stand": BLIT_KECHIL}
    assert "pass" in deal("9S 8S|2H 3H").report(1)["legal"]
    assert refusal(deal("9S 8S|KH QH", "5H", "draw", changes=changes), "pass") == "lowest-stand"
    assert "pass" in deal("9S 8S|KH QH", "6H", "draw", changes=changes).report(1)["legal"]


@pytest.mark.parametrize(
    ("variant", "most"), [(LONG, 9), (SHORT, 7), (SKEAT_LONG, 9), (SKEAT_SHORT, 7)]
)
def test_nine_may_play_to_thirty_one_and_seven_to_twenty_one(variant, most):
    assert len(match_of(variant, players=most).state.seats.hands) == most
    with pytest.raises(InvalidRecordError, match=f"2 to {most} players") as error:
        match_of(variant, players=most + 1)
    assert error.value.rules[0] == "players"


def test_a_table_with_no_limit_seats_as_many_as_can_have_a_keel():
    assert rules_of(LONG, {"players": [2, None]}).seats == range(2, 48 // 2 + 1)
    with pytest.raises(ImpossibleRulesError, match="removed-ranks"):
        rules_of(LONG, SMALL_PACK | {"players": 9})


def greedy(match):
    """Everyone draws while able, up to the end of the pack or of the deal."""
    while match.state.stock and not match.state.deals:
        match.play(match.report(EVERY_SEAT)["legal"][0])
    return match


def test_nine_players_can_use_up_the_pack():
    assert any(not greedy(match_of(LONG, players=9, seed=seed)).state.stock for seed in range(9))


@pytest.mark.parametrize("lowest", [{"rule": "any-total"}, BLIT_KECHIL])
def test_when_the_pack_runs_out_the_hands_stand(lowest):
    hands = "AS 2S|4S 4H|AH 2H|AD 2D|AC 2C|3S 3H"
    changes = SMALL_PACK | {"lowest-stand": lowest}
    match = deal(hands, "4D 4C 3D 3C", "draw " * 4, changes=changes)
    assert refusal(match, "draw") == "stock-out"
    for _ in range(6):
        match.play("pass")
    assert match.state.deals == [[-1, 5, -1, -1, -1, -1]]


def test_under_the_rival_a_card_wanted_from_an_empty_pack_voids_the_deal():
    match = match_of(LONG, SMALL_PACK | {"stock-out": "deal-void"}, players=6, moves=["draw"] * 5)
    assert match.state.deals == [[0] * 6]
    assert match.state.dealer == 1


def lowest_count(hand):
    return sum({"A": 1, "J": 10, "Q": 10, "K": 10}.get(code[0]) or int(code[0]) for code in hand)


@pytest.mark.parametrize("seed", range(6))
def test_a_sample_of_a_crowded_table_has_only_hands_that_could_have_been_so_played(seed):
    match = match_of(LONG, {"lowest-stand": BLIT_KECHIL}, players=9, seed=seed)
    while match.state.stock and match.state.to_move != 0:
        legal = match.report(EVERY_SEAT)["legal"]
        match.play("pass" if "pass" in legal and match.state.to_move % 2 else legal[0])
    statuses = match.report(0)["table"]["status"]
    assert {"mati", "passed"} <= set(statuses)
    for number in range(5):
        twin = match.state.view(0).sample(stream(seed, "test", number))
        for hand, status in zip(twin.view(EVERY_SEAT).hands(), statuses, strict=True):
            assert (lowest_count(hand) > 31) == (status == "mati")
            assert lowest_count(hand[:-1]) < 31
            if status == "passed" and len(hand) < 7:
                assert match.engine.evaluate(match.rules, hand).measures["total"] >= 26


@pytest.mark.parametrize("variant", [LONG, SHORT, SKEAT_LONG, SKEAT_SHORT])
def test_only_skeat_s_games_have_a_guess_at_their_core(variant):
    """He does not say against whom a hand is measured."""
    core = {each.name for each in engine_of(variant).questions.values() if each.core}
    bases = {c["basis"] for c in claims_of(variant) if c["adopted"] and c["parameter"] in core}
    assert bases.issubset(EVIDENCE) == (variant in (LONG, SHORT))
