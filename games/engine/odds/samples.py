"""Hands that stand for others, so that few need be valued, each with how many it stands for."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from math import comb

from games.engine.core.cards import Card, code_of
from games.engine.core.dealing import Dealing
from games.engine.odds.tables import NotCountedError

Sample = tuple[list[str], int]
#: The most hands that are valued for one table, since a page waits for it.
MOST_SAMPLES = 25_000


def check_countable(samples: int, dealing: Dealing) -> None:
    """Refuse to value so many hands one by one."""
    if samples > MOST_SAMPLES:
        raise NotCountedError(
            f"Hands of {dealing.hand_size} from {dealing.size} cards are too many to count: "
            f"{samples:,} would have to be valued, and the limit is {MOST_SAMPLES:,}.",
            ["hand-size", "removed-ranks", "pack"],
        )


def by_likeness(dealing: Dealing, likeness: Callable[[Card], Hashable]) -> Iterator[Sample]:
    """Every hand that can be dealt, in a game where cards of equal `likeness` are worth the same.

    With `rank_of`, suits do not count. Raises `NotCountedError` at once if there are too many.
    """
    alike: defaultdict[Hashable, list[str]] = defaultdict(list)
    for card in dealing.every_card():
        alike[likeness(card)].append(code_of(card))
    groups = list(alike.values())
    check_countable(_choices([len(group) for group in groups], dealing.hand_size), dealing)
    return _hands(groups, dealing.hand_size)


def _choices(sizes: list[int], cards: int) -> int:
    """How many ways there are to say how many of so many cards come from each group."""
    ways = [1] + [0] * cards
    for size in sizes:
        ways = [sum(ways[max(0, held - size) : held + 1]) for held in range(cards + 1)]
    return ways[cards]


def _hands(groups: list[list[str]], size: int) -> Iterator[Sample]:
    if not size:
        yield [], 1
        return
    for at, group in enumerate(groups):
        for taken in range(1, min(size, len(group)) + 1):
            for codes, ways in _hands(groups[at + 1 :], size - taken):
                yield group[:taken] + codes, ways * comb(len(group), taken)
