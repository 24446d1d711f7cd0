"""Well-known games play as their texts say. Seat 0 deals, and seat 1 is the eldest hand."""

import pytest

from games.engine.core.cards import code_of
from games.engine.core.chance import stream
from games.engine.core.errors import IllegalMoveError
from games.engine.core.events import EVERY_SEAT
from tests.games.engine.assemblies.trick_games import GAMES, match_at
from tests.games.engine.invariants import INVARIANTS
from tests.games.engine.tables import played_out

SHORT = {"match-end": "deals", "deal-limit": 2}
RANKS = "23456789TJQKA"


def now(*deal, **start):
    return match_at(*deal, **start).position(EVERY_SEAT)


def legal(*deal, **start):
    return set(now(*deal, **start)["legal"])


def gains(*deal, **start):
    return match_at(*deal, **start).state.deals[0]


def broken(*deal, **start):
    with pytest.raises(IllegalMoveError) as refusal:
        match_at(*deal, **start)
    return refusal.value.rules[0]


def small(size):
    return {"hand-size": size}


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_is_played_and_told(game):
    match = played_out(match_at(game))
    assert any(any(deal) for deal in match.state.deals)
    assert all(line["text"] and line["rules"] for line in match.report(1)["log"])


@pytest.mark.parametrize("game", GAMES)
def test_two_deals_hold_to_every_invariant(game):
    for check in INVARIANTS.values():
        check(match_at(game, changes=SHORT, seed=3))


def whist_by_suits(scores):
    """Each holds one suit, so the dealer's side has every trick and every honour."""
    hands = "|".join(" ".join(rank + suit for rank in RANKS) for suit in "SHDC")
    tricks = ["2H 2D 2C 2S", *(f"{r}S {r}H {r}D {r}C" for r in RANKS[1:])]
    return match_at("whist", hands, " ".join(tricks), scores=scores)


@pytest.mark.parametrize(("theirs", "value"), [(0, 3), (2, 2), (3, 1)])
def test_at_whist_tricks_go_out_before_honours_for_a_treble_a_double_or_a_single(theirs, value):
    table = whist_by_suits([0, theirs] * 2).position(0)
    assert table["deals"] == [{"points": [7, 0, 7, 0]}]
    assert (table["table"]["games"], table["scores"]) == ([1, 0, 1, 0], [0] * 4)
    assert table["table"]["rubber_points"] == [value, 0, value, 0]


@pytest.mark.parametrize(("score", "honours"), [(3, 2), (4, 0)])
def test_at_whist_three_honours_count_two_except_at_four(score, honours):
    hands, moves = "AS KS|2H 3H|QS 4H|JS 5H", "2H 4H 5H KS AS 3H QS JS"
    assert gains("whist", hands, moves, small(2), scores=[score, 0] * 2) == [honours, 0] * 2


def sweepstake(hands, moves):
    return match_at("hearts", hands, moves, small(2))


def test_at_hearts_two_who_are_clear_divide_the_pool():
    match = sweepstake("2H 3H|AS 4H|2S 5H|3S 4S", "AS 2S 3S 2H 4H 5H 4S 3H")
    assert match.state.deals == [[2, -1, -3, 2]]


def test_at_hearts_one_who_takes_every_heart_leaves_a_jack_that_two_cannot_divide():
    match = sweepstake("2H 3H|AS KS|2S 5H|3S 4H", "AS 2S 3S 2H KS 5H 4H 3H")
    assert (match.state.deals, match.state.pot) == ([[0, -4, 0, 0]], 4)
    for number in range(20):
        state = match.state.clone()
        state.play_deal_at_random(stream(number, "test", 0))
        assert len([gain for gain in state.deals[1] if gain > 0]) <= 1


def test_howell_s_settling_gives_each_a_counter_for_a_heart_not_held_less_three_for_one_held():
    found = gains("howells-hearts", "2H 3H|AS 4H|2S 5H|3S 4S", "AS 2S 3S 2H 4H 5H 4S 3H", small(2))
    assert found == [4 - held - 3 * held for held in (0, 1, 3, 0)]


EUCHRE = "7D 8D 9D TD QD|JS JC AS KS QS|7H 8H 9H TH AC|7C 8C 9C TC QC"


def euchre(moves, game="euchre"):
    return match_at(game, EUCHRE, moves, turned="7S")


def test_at_euchre_the_turned_suit_is_ordered_up_or_else_another_is_named():
    assert set(euchre("").position(1)["legal"]) == {"pass", "bid order"}
    second_round = euchre("pass, pass, pass, pass").position(1)["legal"]
    assert second_round == ["pass", "bid make H", "bid make D", "bid make C"]
    assert euchre("pass, " * 8).state.dealer == 1


def test_at_euchre_the_left_bower_is_a_trump_and_no_club():
    after = euchre("bid order, together, discard 7D, JC").position(EVERY_SEAT)
    assert after["hands"][1] == ["JS", "AS", "KS", "QS"]
    assert "7H" in after["legal"]
    assert "7S" in after["hands"][0]


def test_at_euchre_a_lone_march_scores_four_and_the_partner_plays_no_card():
    tricks = "JS 7H 7S JC 8H 8D AS 9H 9D KS TH TD QS AC QD"
    assert euchre(f"bid order, alone, discard 7D, {tricks}").state.deals == [[0, 4, 0, 4]]


def test_at_euchre_a_dealer_whose_partner_goes_alone_leaves_the_turned_card_and_is_euchred():
    tricks = "JS 7H 7C JC 8H 8C AS 9H 9C KS TH TC QS AC QC"
    assert euchre(f"pass, bid order, alone, {tricks}").state.deals == [[0, 2, 0, 2]]


def test_a_dealer_who_is_stuck_must_name_a_suit():
    assert broken("open-spiel-euchre", None, "pass, " * 8) == "all-pass"


QUADRILLE = (
    "KS QS JS 7S 6S 5S 4S 3S 2S 7H|AS AC KH QH JH AH 2H 3H 4H 2D"
    "|KD QD JD AD 3D 4D 5D 6D 7D 5H|KC QC JC 7C 6C 5C 4C 3C 2C 6H"
)


def test_at_quadrille_one_who_asked_leave_has_the_preference_in_playing_alone():
    moves = "bid leave, bid sans-appeller, bid sans-appeller"
    assert now("quadrille", QUADRILLE, moves)["table"]["declarer"] == 1


def test_at_quadrille_spadill_is_forced_and_calls_a_king_that_is_no_trump():
    moves = "pass, pass, pass, pass, trump H"
    assert legal("quadrille", QUADRILLE, moves) == {"call KS", "call KD", "call KC"}


def test_at_quadrille_the_friend_is_unknown_until_the_king_falls():
    match = match_at("quadrille", QUADRILLE, "bid leave, pass, pass, pass, trump H, call KD, 2D")
    view = match.state.view(3)
    samples = [view.sample(stream(number, "test", 0)) for number in range(30)]
    holders = {s for each in samples for s in range(4) if "KD" in each.view(s).hands()[s]}
    assert (view.table()["side"], holders) == ([1], {0, 1, 2})
    match.play("KD")
    assert match.position(3)["table"]["side"] == [1, 2]


# All stake 1, so the beast is 4. Two opponents each have 1 for the game and 2 for consolation.
@pytest.mark.parametrize(
    ("bids", "ombre", "friend"),
    [("bid leave, pass, pass, pass", 4 + 6, 0), ("pass, " * 4, 2 + 3, 2 + 3)],
)
def test_at_quadrille_an_ombre_short_of_three_is_beasted_alone_unless_forced(bids, ombre, friend):
    hands, moves = "7H|AS|KD|2C", f"{bids}, trump C, call KD, AS KD 2C 7H"
    assert gains("quadrille", hands, moves, small(1)) == [3 - 1, -1 - ombre, -1 - friend, 3 - 1]


def passing(moves, hands="2C AH KH|3H 2S QS|4H 3C 2D|5H 4C 3D", places=0):
    changes = small(3) | {"cards-passed": 1, "passed-to": [places]}
    return match_at("open-spiel-hearts", hands, moves, changes)


def test_passed_cards_are_known_to_giver_and_taker_and_the_two_of_clubs_opens():
    match = passing("give 3H, give 4H, give 5H, give 2C", places=1)
    assert (match.state.to_move, match.position(1)["legal"]) == (1, ["2C"])
    samples = [match.state.view(1).sample(stream(number, "test", 0)) for number in range(20)]
    assert all("3H" in each.view(2).hands()[2] for each in samples)


def test_no_point_is_thrown_on_the_first_trick_and_hearts_wait_to_be_broken():
    assert passing("2C").position(1)["legal"] == ["2S"]
    assert passing("2C 2S 3C 4C").position(3)["legal"] == ["3D"]


def test_shooting_the_moon_gives_each_of_the_others_twenty_six():
    match = passing("2C 2S 3C 4C 3D AH QS 2D 5H 2H 3H 4H", "2C AH 2H|3H 2S QS|4H 3C 2D|5H 4C 3D")
    assert match.state.deals == [[26, 26, 26, 0]]
    assert match.state.payoff(3) == 3 * 26


def test_at_oh_hell_the_dealer_may_not_make_the_bids_add_up_and_an_exact_bid_earns_ten():
    hands, changes = "2S|AS|3S", small(1)
    assert legal("open-spiel-oh-hell", hands, "bid 1, bid 0", changes) == {"bid 1"}
    moves = "bid 1, bid 0, bid 1, AS 3S 2S"
    assert gains("open-spiel-oh-hell", hands, moves, changes) == [0, 11, 10]


def test_at_solo_whist_the_eldest_may_accept_after_passing_and_a_lone_proposer_may_raise():
    moves = "pass, bid proposal, pass, pass"
    assert legal("solo-whist", None, moves) == {"pass", "accept"}
    assert now("solo-whist", None, f"{moves}, accept")["table"]["side"] == [1, 2]
    assert "bid solo" in legal("solo-whist", None, f"{moves}, pass")


def test_at_solo_whist_a_spread_lies_open_after_one_trick_and_is_lost_with_the_first_it_takes():
    hands, moves = (
        "2S 2H 2D|3S AH 3D|AS 3H 4D|4S 4H 5D",
        "bid spread, pass, pass, pass, 3S AS 4S 2S",
    )
    assert match_at("solo-whist", hands, moves, small(3)).position(3)["hands"][1] == ["AH", "3D"]
    assert gains("solo-whist", hands, f"{moves} 3H 4H 2H AH", small(3)) == [30, -90, 30, 30]


def test_at_napoleon_the_first_lead_makes_trumps_and_a_nap_wins_ten():
    hands = "AH KH QH JH TH|2S 3S 4S 5S 6S"
    assert gains("napoleon", hands, "bid nap, 2S AH 3S KH 4S QH 5S JH 6S TH") == [-10, 10]


def test_a_widow_that_was_shown_is_sampled_only_in_the_declarer_s_hand_or_discards():
    match = match_at("frog", None, "bid frog, pass, pass", players=3, stock=["AS", "TS", "KS"])
    for _ in range(3):
        match.play(match.position(1)["legal"][-1])
    for number in range(10):
        zones = match.state.view(2).sample(stream(number, "test", 0)).zones()
        theirs = {code_of(card) for zone in zones if zone.owner == 1 for card in zone.cards}
        assert {"AS", "TS", "KS"} <= theirs


@pytest.mark.parametrize(("game", "total"), [("frog", 120), ("calabrasella", 35)])
def test_the_cards_out_of_play_bring_a_deal_to_its_full_count(game, total):
    for seed in range(4):
        match = match_at(
            game, None, f"bid {GAMES[game]['contracts'][0]['name']}", players=3, seed=seed
        )
        match.state.play_deal_at_random(stream(seed, "test", 0))
        last = match.position(0)["table"]["last_deal"]
        assert last["points"][last["declarer"]] + last["points"][last["declarer"] - 1] == total


def sixty_six(moves):
    hands = "9H JH 9D JD 9C JC|KS QS 9S AH AD AC"
    return match_at("sixty-six", hands, moves, turned="AS", stock=["TC", "TD"])


def test_at_sixty_six_a_marriage_binds_the_lead_and_counts_once_a_trick_is_won():
    match = sixty_six("marry S")
    assert {"KS", "QS"} == {move for move in match.position(1)["legal"] if move.isupper()}
    assert match.position(1)["table"]["points"] == [0, 0]
    assert sixty_six("marry S, KS 9H").position(1)["table"]["points"] == [0, 44]


def test_at_sixty_six_the_nine_takes_the_turned_card_and_closing_brings_the_duty_to_follow():
    assert "9D" in sixty_six("AH").position(0)["legal"]
    assert set(sixty_six("close, AH").position(0)["legal"]) == {"9H", "JH"}
    assert "swap" not in sixty_six("").position(1)["legal"]
    assert "AS" in sixty_six("AH 9H, swap").position(1)["hands"][1]


def test_at_sixty_six_going_out_before_the_other_has_a_trick_scores_three():
    assert sixty_six("AH JH AD JD, marry S").state.deals == [[0, 3]]


ECARTE = "7H 8H 7D AS KS|7S 8S 9S AH KD"


def test_at_ecarte_the_king_is_marked_and_one_who_stands_and_fails_loses_two():
    moves = "play, KD 7D AH 7H 7S KS AS 8S 8H 9S"
    assert gains("ecarte", ECARTE, moves, turned="TS") == [1, 1]
    weak = "AH KH QH AS KS|7S 8S 9S 7H 8H"
    assert gains("ecarte", weak, "play, 7H AH KH 8H QH 7S 8S AS KS 9S", turned="TS") == [1 + 2, 0]


def test_at_ecarte_the_proposer_must_change_a_card_and_may_then_propose_again():
    assert "draw" not in legal("ecarte", ECARTE, "propose, accept")
    assert legal("ecarte", ECARTE, "propose, accept, discard 7S, draw, draw") == {"play", "propose"}


def test_at_all_fours_the_cards_are_run_to_another_suit_and_a_jack_turned_scores():
    stock = ["2S", *[rank + "H" for rank in "234567"], "3S", *[r + "D" for r in "234567"], "JC"]
    match = match_at("all-fours", None, "propose, refuse", stock=stock)
    table = match.position(0)["table"]
    assert (table["trump"], table["held"], match.state.gains) == ("C", [12, 12], [1, 0])


def test_at_all_fours_high_low_jack_and_game_are_counted_out_in_order():
    deal = ("all-fours", "JS 2S|AS TH", "play, AS JS TH 2S", small(2))
    assert gains(*deal, turned="9S") == [2, 2]
    assert gains(*deal, turned="9S", scores=[6, 6]) == [0, 1]


def test_at_spoil_five_one_may_trump_though_able_to_follow_and_may_renege_the_five():
    hands = "5S 2H 3C|JS KH 2C"
    assert legal("spoil-five", hands, "KH", small(3), turned="9S") == {"5S", "2H"}
    assert legal("spoil-five", hands, "JS", small(3), turned="9S") == {"5S", "2H", "3C"}


def test_at_rams_all_play_for_a_simple_pool_and_each_trick_takes_a_fifth():
    hands = "7H 8H 9H TH JH|AS KS QS JS TS|7D 8D 9D TD JD"
    assert legal("rams", hands, turned="7S") == {"play", "spare"}
    tricks = " ".join(f"{a}S {b}D {b}H" for a, b in zip("AKQJT", "789TJ", strict=True))
    assert gains("rams", hands, f"play, play, play, pass, {tricks}", turned="7S") == [-10, 5, -5]


def test_at_putt_trick_and_tie_wins_nothing_and_a_putt_refused_gives_one():
    hands = "3S 4H KD|4S 2H KC"
    assert gains("putt", hands, "propose, accept, 4S 3S 4H 2H KC KD") == [0, 0]
    assert gains("putt", hands, "propose, refuse") == [0, 1]


def test_at_german_whist_the_winner_takes_the_card_that_is_shown():
    match = match_at("german-whist", "2H|AH", "AH 2H", small(1), turned="9S", stock=["3C", "4D"])
    after = match.position(EVERY_SEAT)
    assert after["hands"] == [["3C"], ["9S"]]
    assert (after["table"]["turned"], after["table"]["trump"]) == ("4D", "S")


def test_two_at_bisca_draw_the_whole_pack():
    deals = played_out(match_at("bisca-for-two")).state.deals
    assert {sum(deal) for deal in deals} == {60 + 24}


def test_of_two_equal_cards_from_a_doubled_pack_the_first_wins():
    changes = small(2) | {"pack-copies": 2, "drawing": False}
    after = now("german-whist", "AH 2C|AH 3C", "AH AH", changes, turned="9S")
    assert (after["to_move"], after["hands"][0]) == (1, ["2C"])
