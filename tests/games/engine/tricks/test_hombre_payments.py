"""Who pays whom at Hombre. Seat 1 is the hombre, and each sum is worked out from the texts.

Amaro's first pot is 3 × 9 = 27. Cotton's is 3 × 12 and the eldest's 1, so 37, or 38 with a card
taken in; the hombre has then staked 13 or 14, and each opponent 12.
"""

import pytest

from games.engine.core.errors import IllegalMoveError, ImpossibleRulesError, InvalidRecordError
from tests.games.engine.tables import match_of, random_moves, rules_of
from tests.games.engine.tricks.hombre_deals import THREE_MATADORS, WITH_A_GAP, scripted

IBERIA, ENGLAND = "hombre-iberia", "ombre-england"
FIVE, FOUR, ALL = "111112200", "111122200", "111111111"
LEVEL, CODILLE = "111222000", "111222200"


def dealt(variant, winners, first_tricks=(), changes=None, scores=None, **how):
    start, moves = scripted(winners, first_tricks, overcalls=variant == ENGLAND, **how)
    return match_of(variant, changes, start=start | {"scores": scores}, moves=moves)


def net(*deal, **how):
    return dealt(*deal, **how).state.deals[0]


def test_a_win_tomando_takes_the_pot_and_nothing_for_matadors():
    assert net(IBERIA, FIVE, THREE_MATADORS, takes_in=True) == [-9, 27 - 9, -9]


@pytest.mark.parametrize("matadors", range(4))
def test_a_win_sem_tomar_brings_twelve_and_one_for_each_matador_from_each_opponent(matadors):
    each = 12 + matadors
    assert net(IBERIA, FIVE, THREE_MATADORS[:matadors]) == [-9 - each, 2 * each - 9, -9 - each]


def test_on_the_rival_reading_a_win_sem_tomar_takes_the_pot_too():
    assert net(IBERIA, FIVE, changes={"standing-takes-pot": True}) == [-21, 24 + 27 - 9, -21]


def test_a_loser_tomando_doubles_the_pot_which_no_opponent_takes():
    match = dealt(IBERIA, CODILLE, takes_in=True)
    table = match.report(0)["table"]
    assert match.state.deals == [[-9, -9 - 27, -9]]
    assert (table["last_deal"]["outcome"], table["pot"]) == ("lost", 2 * 27 + 27)


def test_a_loser_sem_tomar_also_pays_each_opponent_double():
    each = 2 * (12 + 1)
    assert net(IBERIA, LEVEL, THREE_MATADORS[:1]) == [each - 9, -9 - 27 - 2 * each, each - 9]


def test_with_the_cases_read_the_other_way_it_is_the_loser_tomando_who_pays_double():
    changes = {"hombre-forfeit": "taking-in", "starting-chips": 200}
    assert net(IBERIA, LEVEL, changes=changes) == [-9, -36, -9]
    assert net(IBERIA, LEVEL, changes=changes, takes_in=True) == [54 - 9, -36 - 108, 54 - 9]


def test_amaro_s_vale_brings_half_the_pot_rounded_down_from_each_opponent():
    assert net(IBERIA, ALL, takes_in=True) == [-9 - 13, 18 + 26, -9 - 13]


@pytest.mark.parametrize(
    ("changes", "each", "pot"),
    [
        ({}, 12 + 13, 27),
        ({"sweep-and-premium": False}, 13, 27),
        ({"sweep-takes-pot": False}, 25, 0),
    ],
)
def test_each_reading_of_the_vale_sem_tomar(changes, each, pot):
    assert net(IBERIA, ALL, changes=changes) == [-9 - each, pot + 2 * each - 9, -9 - each]


@pytest.mark.parametrize(
    ("reading", "tomando", "sem_tomar"),
    [("always", "won", "won"), ("taking-in", "won", "lost"), ("never", "lost", "lost")],
)
def test_each_reading_of_four_tricks_against_three_and_two(reading, tomando, sem_tomar):
    matches = [dealt(IBERIA, FOUR, (), {"four-tricks-win": reading}, takes_in=t) for t in (1, 0)]
    outcomes = [match.report(0)["table"]["last_deal"]["outcome"] for match in matches]
    assert outcomes == [tomando, sem_tomar]


@pytest.mark.parametrize(
    ("winners", "outcome", "payments"),
    [
        (FIVE, "won", [-12, 38 - 14, -12]),
        (FOUR, "won", [-12, 38 - 14, -12]),
        (LEVEL, "repuesto", [-12, -14 - 38, -12]),
        ("111122220", "repuesto", [-12, -14 - 38, -12]),
        ("122220000", "repuesto", [-12, -14 - 38, -12]),
        (CODILLE, "codille", [-12, -14 - 38, 38 - 12]),
        ("112220000", "codille", [38 - 12, -14 - 38, -12]),
    ],
)
def test_cotton_s_three_endings(winners, outcome, payments):
    match = dealt(ENGLAND, winners, takes_in=True)
    table = match.report(0)["table"]
    assert (table["last_deal"]["outcome"], match.state.deals) == (outcome, [payments])
    assert table["pot"] == {"won": 0, "codille": 38, "repuesto": 76}[outcome] + 37


def test_cotton_s_premium_for_not_taking_in_is_a_greater_counter_either_way():
    assert net(ENGLAND, FIVE) == [-24, 37 - 13 + 24, -24]
    assert net(ENGLAND, LEVEL) == [0, -13 - 37 - 24, 0]


@pytest.mark.parametrize(
    ("first_tricks", "changes", "greater_counters"),
    [
        (THREE_MATADORS[:2], {}, 0),
        (THREE_MATADORS, {}, 3),
        ([*THREE_MATADORS, "KS QS AH"], {}, 4),
        (WITH_A_GAP, {}, 3),
        (WITH_A_GAP, {"matador-count": "broken-run"}, 4),
    ],
)
def test_cotton_pays_for_all_three_matadors_and_their_run(first_tricks, changes, greater_counters):
    each = 12 * greater_counters
    found = net(ENGLAND, ALL, first_tricks, changes, takes_in=True)
    assert found == [-12 - each, 24 + 2 * each, -12 - each]


@pytest.mark.parametrize(
    ("winners", "declared", "changes", "each"),
    [
        (ALL, True, {}, 12),
        (ALL, False, {}, 0),
        ("111111110", True, {}, 0),
        ("111111110", True, {"vole-failed": "pays-the-same"}, -12),
    ],
)
def test_cotton_s_vole_is_paid_only_if_declared_and_made(winners, declared, changes, each):
    found = net(ENGLAND, winners, (), changes, takes_in=True, vole=declared)
    assert found == [-12 - each, 24 + 2 * each, -12 - each]


def test_a_renounce_is_refused_or_where_it_may_stand_doubles_the_stake():
    start, moves = scripted(FIVE)
    # Seat 2 throws a club on the first heart, and so has a heart left for the last club.
    heart, club = moves.index("2H"), moves.index("2C")
    moves[heart], moves[club] = "2C", "2H"
    with pytest.raises(IllegalMoveError, match="fine for such a renounce"):
        match_of(ENGLAND, start=start, moves=moves)
    match = match_of(ENGLAND, {"renounce-prevented": False}, start=start, moves=moves)
    assert match.state.deals == [[-24, 48, -24 - 37]]
    assert match.report(0)["table"]["pot"] == 37 + 37


def test_one_who_cannot_pay_gives_what_there_is_and_the_last_pot_is_shared():
    # Seat 1 has 30, stakes 9, and can put in only 21 of the 27. The 48 are shared.
    match = dealt(IBERIA, LEVEL, scores=[35, -70, 35], takes_in=True)
    assert (match.state.finished, match.state.deals) == (True, [[16 - 9, 16 - 30, 16 - 9]])
    assert match.report(0)["table"]["chips"] == [142, 16, 142]
    with pytest.raises(IllegalMoveError) as error:
        match.play("pass")
    assert error.value.rules == ["out-of-chips"]


def test_opponents_share_a_short_forfeit_and_the_odd_chips_go_to_those_after_the_dealer():
    # Seat 1 has 47, and 11 after the stake and the pot: 5 for each opponent, and 1 over.
    assert net(IBERIA, LEVEL, scores=[0, -53, 53]) == [18 + 5 - 9, 18 - 46, 18 + 5 - 9]
    # Here the pot is 27 + 20, so two chips are over.
    assert net(IBERIA, LEVEL, scores=[0, -71, 71], takes_in=True) == [15 - 9, 16 - 29, 16 - 9]


def test_a_match_of_nine_deals_ends_with_everything_shared_back():
    state = match_of(ENGLAND, moves=["pass"] * 27).state
    assert (state.finished, len(state.deals), state.scores) == (True, 9, [0, 0, 0])


@pytest.mark.parametrize(
    ("variant", "changes", "on_the_table"),
    [(IBERIA, {}, 300), (ENGLAND, {}, 3600), (ENGLAND, {"renounce-prevented": False}, 3600)],
)
def test_the_pot_never_outgrows_the_chips_on_the_table(variant, changes, on_the_table):
    for seed in range(5):
        for match in random_moves(match_of(variant, changes | {"match-rounds": 10}, seed=seed)):
            chips = [match.state.chips(seat) for seat in range(3)]
            assert min(chips) >= 0
            assert match.state.pot + sum(chips) == on_the_table
        assert sum(match.state.scores) == 0


def test_a_match_cannot_begin_with_a_player_who_cannot_stake():
    assert match_of(IBERIA, start={"scores": [0, -91, 91]}).report(0)["table"]["chips"][1] == 0
    with pytest.raises(InvalidRecordError, match="at least -91"):
        match_of(IBERIA, start={"scores": [0, -92, 92]})
    with pytest.raises(ImpossibleRulesError) as error:
        rules_of(IBERIA, {"starting-chips": 8})
    assert error.value.rules == ["starting-chips", "stake"]
