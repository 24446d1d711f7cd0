"""Hands that stand for others, so that few need be valued, each with how many it stands for."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, combinations_with_replacement, permutations, product
from math import comb, prod

from games.engine.core.cards import RANKS, SUITS

Sample = tuple[list[str], int]


def with_ranks(ranks: Iterable[str]) -> Sample:
    """One hand for all that have these ranks, whatever their suits."""
    held = Counter(ranks)
    codes = [rank + suit for rank, times in held.items() for suit in SUITS[:times]]
    return codes, prod(comb(len(SUITS), times) for times in held.values())


def by_ranks(size: int, removed_ranks: Iterable[str]) -> Iterator[Sample]:
    """Every hand of up to four cards, for a game in which suits do not count."""
    kept = [rank for rank in RANKS if rank not in removed_ranks]
    return map(with_ranks, combinations_with_replacement(kept, size))


def by_suit_lengths(size: int) -> Iterator[Sample]:
    """Every hand from the full pack, for a game in which no suit is above another."""
    for lengths in combinations_with_replacement(range(size + 1), len(SUITS)):
        if sum(lengths) != size:
            continue
        arrangements = len(set(permutations(lengths)))
        holdings = [
            combinations([rank + suit for rank in RANKS], length)
            for suit, length in zip(SUITS, lengths, strict=True)
        ]
        for suits in product(*holdings):
            yield [code for suit in suits for code in suit], arrangements
