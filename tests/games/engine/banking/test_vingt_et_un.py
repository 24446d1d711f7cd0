"""Foster's Vingt-et-un (pp. 517-519). Seat 0 holds the bank."""

import pytest

from games.engine.core.chance import stream
from games.engine.core.events import EVERY_SEAT
from games.engine.odds import NotCountedError, tables_for
from tests.games.engine.banking.playing import VINGT_ET_UN, deal, log, payments, refusal
from tests.games.engine.tables import claims_of, engine_of, rules_of


def test_no_claim_is_idle_and_only_the_limit_is_the_archive_s_own():
    claims = [claim for claim in claims_of(VINGT_ET_UN) if claim["adopted"]]
    assert {c["parameter"] for c in claims} & set(rules_of(VINGT_ET_UN).survey.idle) == set()
    assert [c["parameter"] for c in claims if c["basis"] == "editorial"] == ["stake-limit"]


def test_a_natural_is_announced_to_all_as_a_natural():
    match = deal("9C 7D|AS KH|5S 6S", moves="bet 1,bet 1")
    assert "Seat 1 shows the ace of spades and king of hearts at once: 21, natural." in log(
        match, 2
    )
    assert match.state.to_move == 2


@pytest.mark.parametrize(
    ("hands", "drawn", "moves", "paid"),
    [
        ("AS KH|KS QS|AH TC", "", "bet 3,bet 2", [6, -6, 0]),
        ("KS QS|AH TC", "", "bet 3", [-6, 6]),
        ("KS 5S|AH TC|KD 9D", "6S", "bet 3,bet 2,stand,draw,stand", [-4, 6, -2]),
        ("KS 9S|KH 5H", "6H", "bet 3,draw,stand,stand", [-3, 3]),
        (
            "KS 9S|KH 9H|KD 8D|KC QC",
            "",
            "bet 1,bet 2,bet 4,stand,stand,stand,stand",
            [-2, 0, -2, 4],
        ),
        ("KS 6S|KH 6H|2D 3D", "QH QS", "bet 3,bet 2,draw,stand,draw", [1, -3, 2]),
    ],
    ids=[
        "the dealer's natural is paid double, except by another",
        "a player's natural is paid double",
        "a natural beats a drawn 21, which wins single",
        "a player's drawn 21 wins single",
        "level, lower and higher",
        "a dealer who goes over pays only those who are left",
    ],
)
def test_what_is_paid(hands, drawn, moves, paid):
    assert payments(hands, drawn, moves) == paid


def test_the_dealer_does_not_draw_when_every_player_has_gone_over():
    assert payments("2S 3S|KH 6H", "QH", "bet 2,draw") == [2, -2]


def test_drawn_cards_are_seen_by_all_and_dealt_cards_by_their_holder():
    match = deal("9C 7D|2H 3H", "4S", "bet 1,draw")
    assert match.report(0)["table"]["face_up"] == [[], ["4S"]]
    assert "Seat 1 draws the four of spades, face up." in log(match, 0)
    assert "of hearts" not in log(match, 0)


def test_no_card_is_drawn_to_twenty_one_unless_the_ace_may_be_counted_down():
    hands, drawn, moves = "9C 7D|AH 4H", "6S", "bet 1,draw"
    assert refusal(deal(hands, drawn, moves), "draw") == "draw-at-target"
    rival = {"draw-at-target": "with-an-ace-counted-high"}
    assert "draw" in deal(hands, drawn, moves, rival).report(1)["legal"]


@pytest.mark.parametrize(
    ("move", "rule"),
    [("bet 6", "stake-limit"), ("stake 1 1", "two-stakes"), ("draw", "stakes-placed")],
)
def test_a_stake_comes_first_and_is_one_sum_within_the_limit(move, rule):
    assert refusal(deal("9C 7D|2H 3H"), move) == rule


def test_by_the_old_rule_only_an_unmatched_natural_takes_the_bank():
    old = {"next-dealer": "holder-of-natural"}
    assert deal("9C 8D|KH 9H|AS KS", "", "bet 1,bet 1,stand,stand", old).state.dealer == 2
    assert deal("AC KD|KH 9H|AS KS", "", "bet 1,bet 1", old).state.dealer == 0
    assert deal("9C 8D|KH 9H|QS KS", "", "bet 1,bet 1,stand,stand,stand", old).state.dealer == 0


def test_under_the_rival_reading_any_natural_ends_the_drawing():
    rival = {"players-natural": "hands-compared"}
    assert payments("9C 8D|AS KS|2H 3H", "", "bet 1,bet 3", rival) == [1, 2, -3]


def test_one_who_will_not_double_gives_up_the_stake_and_the_hand():
    rival = {"stakes-placed": "after-first-card", "dealer-doubles": "may-be-refused"}
    assert deal("9C 8D|KH 9H|QS KS", changes=rival).report(1)["hands"][1] == ["KH"]
    moves = "bet 2,bet 3,double,accept,decline,stand,stand"
    assert payments("9C 8D|KH 9H|QS KS", "", moves, rival) == [-1, 4, -3]


def test_a_pool_is_fed_by_going_over_and_by_ties():
    rows = [c["value"] for c in claims_of(VINGT_ET_UN) if c["parameter"] == "side-payments"]
    match = deal("9C 8D|KH 6H|9S 8S", "QH", "bet 2,bet 2,draw,stand,stand", {"side-payments": rows})
    assert (match.state.deals[0], match.state.pot) == ([-1 + 2, -1 - 2 - 1, -1 - 1], 5)


def test_an_empty_pack_is_made_up_from_the_hands_thrown_in():
    small = {"removed-ranks": list("A3456789TJQ"), "players": 3}
    match = deal("2S 2H|KS KH|2D 2C", "KD KC", "bet 1,bet 1,draw,draw,draw", small)
    assert "The 3 cards that were thrown in are shuffled" in log(match, 0)
    assert match.report(0)["table"]["last_deal"]["held"] == [2, 0, 4]


def test_no_sample_hides_a_natural_or_a_hand_that_could_not_have_drawn():
    match = deal("9C 7D|2H 3H|4D 4C", "KS 5S", "bet 1,bet 1,draw,draw,stand")
    for number in range(60):
        hands = match.state.view(2).sample(stream(0, "test", number)).view(EVERY_SEAT).hands()
        assert match.engine.evaluate(match.rules, hands[0]).measures["total"] < 21
        assert hands[1][2:] == ["KS", "5S"]
        assert sum(1 if code[0] == "A" else int(code[0]) for code in hands[1][:2]) <= 6


def test_sixty_four_hands_in_1326_are_naturals():
    totals = tables_for(engine_of(VINGT_ET_UN), rules_of(VINGT_ET_UN))[0]
    assert (totals.rows[0].label, totals.rows[0].count) == ("21, natural", 4 * 16)
    assert totals.total == 52 * 51 // 2


def test_the_odds_count_every_copy_of_a_card():
    totals = tables_for(engine_of(VINGT_ET_UN), rules_of(VINGT_ET_UN, {"pack-copies": 6}))[0]
    assert (totals.count_of(21), totals.total) == (24 * 96, 312 * 311 // 2)


def test_hands_that_are_too_many_to_count_are_refused_with_the_cause():
    with pytest.raises(NotCountedError, match="too many to count") as error:
        tables_for(engine_of(VINGT_ET_UN), rules_of(VINGT_ET_UN, {"hand-size": 13}))
    assert error.value.rules[0] == "hand-size"
