"""95% confidence intervals."""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import NormalDist, fmean, stdev

Z = NormalDist().inv_cdf(0.975)
#: Student's t for one to four degrees of freedom, where the series below is too rough.
_FEW_DEGREES = (12.706, 4.303, 3.182, 2.776)


def mean_and_margin(sample: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of Student's interval."""
    if len(sample) < 2:
        return fmean(sample), inf
    return fmean(sample), student(len(sample) - 1) * stdev(sample) / sqrt(len(sample))


def wilson(wins: float, trials: float) -> tuple[float, float]:
    centre = wins + Z**2 / 2
    margin = Z * sqrt(wins * (trials - wins) / trials + Z**2 / 4)
    return (centre - margin) / (trials + Z**2), (centre + margin) / (trials + Z**2)


def student(degrees: int) -> float:
    """How many standard errors reach to each end of the interval."""
    if degrees <= len(_FEW_DEGREES):
        return _FEW_DEGREES[degrees - 1]
    return (
        Z
        + (Z**3 + Z) / (4 * degrees)
        + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * degrees**2)
        + (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / (384 * degrees**3)
    )
