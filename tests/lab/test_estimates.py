"""The arithmetic of the intervals, against the same figures worked out the long way."""

from collections import Counter
from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from games.engine.bots.trial import by_lot
from games.engine.core.chance import stream
from games.lab.figures import figure
from games.lab.trials.sums import Estimate, Ratios, add, count
from games.lab.views.charts import Axis

#: Student's t at 97.5% for nine degrees of freedom, from the usual table.
T_9 = 2.262


def ratios_of(trials):
    sums = {}
    for trial in trials:
        count(sums, "m", *trial)
    return Ratios(sums["m"])


def test_a_difference_has_the_interval_of_the_paired_t_test():
    # Cushny and Peebles's hours of sleep, in tenths, as Student used them.
    first = [7, -16, -2, -12, -1, 34, 37, 8, 0, 20]
    second = [19, 8, 11, 1, -1, 44, 55, 16, 46, 34]
    found = ratios_of((a, 10, b, 10) for a, b in zip(first, second, strict=True)).difference()
    assert (found.value, found.low, found.high) == pytest.approx((1.58, 0.700, 2.460), abs=1e-3)


def test_a_ratio_of_unequal_trials_has_the_delta_methods_interval():
    chance = Random(1)
    trials = [(chance.randrange(200), chance.randrange(1, 60)) for _ in range(10)]
    ratio = sum(part for part, _ in trials) / sum(whole for _, whole in trials)
    residuals = [part - ratio * whole for part, whole in trials]
    margin = T_9 * stdev(residuals) / sqrt(10) / fmean(whole for _, whole in trials)
    found = ratios_of(trials).mean()
    assert (found.low, found.high) == pytest.approx((ratio - margin, ratio + margin), abs=1e-3)


@pytest.mark.parametrize(
    ("hits", "trials", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)]
)
def test_a_share_has_wilsons_interval(hits, trials, low, high):
    # Two of Newcombe's worked examples (1998).
    found = ratios_of((at < hits, 1) for at in range(trials)).share()
    assert (found.low, found.high) == pytest.approx((low, high), abs=1e-4)


def test_rotations_that_always_agree_count_as_one_deal():
    once, four_times = (ratios_of((n * (at < 60), n) for at in range(200)).share() for n in (1, 4))
    assert (four_times.low, four_times.high) == pytest.approx((once.low, once.high), abs=1e-3)


def test_sums_are_the_same_in_any_order_and_portions():
    trials = [(at * at, 3, -at, at) for at in range(20)]
    whole, portions = {}, {}
    for trial in trials:
        count(whole, "m", *trial)
    for start in (14, 0, 7):
        portion = {}
        for trial in trials[start : start + 7]:
            count(portion, "m", *trial)
        add(portions, portion)
    assert portions == whole


@pytest.mark.parametrize("moves", [[0, 1, 2, 3, 4], [64, 65, 2**40, 2**40 + 1, 2**61 + 2**40]])
def test_the_lot_falls_evenly_on_the_moves(moves):
    chance = stream(1, "test", 0)
    seen = Counter(by_lot(moves, chance.word()) for _ in range(10_000))
    # Chi-square for four degrees of freedom is above 18.47 once in a thousand.
    assert sum((seen[move] - 2_000) ** 2 / 2_000 for move in moves) < 18.47


def test_forbidding_a_move_that_was_not_chosen_leaves_the_choice():
    for luck in range(200):
        chosen = by_lot([3, 9, 20, 41], luck)
        assert chosen == 9 or by_lot([3, 20, 41], luck) == chosen


@pytest.mark.parametrize(
    ("estimate", "how", "words"),
    [
        (Estimate(0.5771, 0.561, 0.5923), (True,), ("57.7%", "56.1 to 59.2")),
        (Estimate(-0.0001, -0.02, 0.02), (True, True), ("+0.0 points", "−2.0 to +2.0")),
        (Estimate(1234.4, 1100, 1368.8), (), ("1,234", "1,100 to 1,369")),
        (Estimate(40, 40, 40), (), ("40", "no variation")),
    ],
)
def test_a_figure_has_the_places_that_its_interval_can_bear(estimate, how, words):
    assert figure(estimate, *how) == words


def test_an_axis_takes_in_zero_and_every_interval_at_round_ticks():
    axis = Axis.around([Estimate(0.7, 0.55, 0.86), Estimate(0.2, 0.1, 1.3)])
    assert [label for _, label in axis.ticks] == ["0", "0.5", "1", "1.5"]
    assert axis.place(0.75) == 50
