"""Pearson's test, at the level of one in a thousand."""

from statistics import NormalDist

FEWEST_EXPECTED = 5


def critical(freedom):
    """By the approximation of Wilson and Hilferty, which errs on the high side for few degrees."""
    spread = 2 / (9 * freedom)
    return freedom * (1 - spread + NormalDist().inv_cdf(0.999) * spread**0.5) ** 3


def fits(seen, weights):
    """Whether counts fit these weights. Cells that expect too few are pooled with the next."""
    if not set(seen) <= set(weights):
        return False
    scale = sum(seen.values()) / sum(weights.values())
    cells = [(0, 0.0)]
    for key in sorted(weights, key=weights.get):
        observed, expected = cells.pop() if cells[-1][1] < FEWEST_EXPECTED else (0, 0.0)
        cells.append((observed + seen.get(key, 0), expected + weights[key] * scale))
    if len(cells) == 1:
        raise ValueError("Too few were drawn to test anything.")
    statistic = sum((observed - expected) ** 2 / expected for observed, expected in cells)
    return statistic < critical(len(cells) - 1)
