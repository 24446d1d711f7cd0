"""The kinds of value that answer a parameter, each read into one canonical JSON form."""

from collections.abc import Callable, Sequence
from typing import Any

from games.engine.cards import RANKS
from games.engine.errors import quoted
from games.engine.notation import in_words

Value = bool | int | str | list[Any] | dict[str, int]

BOOLEAN = "boolean"
INTEGER = "integer"
RANGE = "range"
CHOICE = "choice"
RANK_SET = "rank-set"
RANK_ORDER = "rank-order"
RANK_POINTS = "rank-points"
RANKING = "ranking"

LARGEST_NUMBER = 1_000_000


def is_whole(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def _boolean(value: object, choices: Sequence[str]) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"must be true or false, not {quoted(value)}")
    return value


def _integer(value: Any, choices: Sequence[str]) -> int:
    if not is_whole(value) or abs(value) > LARGEST_NUMBER:
        raise ValueError(f"must be a whole number of at most a million, not {quoted(value)}")
    return int(value)


def _range(value: object, choices: Sequence[str]) -> int | list[int | None]:
    """One number, or the fewest and the most. A most of null is as many as the pack serves."""
    if not isinstance(value, list):
        return _integer(value, choices)
    if len(value) != 2:
        raise ValueError(f"must be a number, or the fewest and the most, not {quoted(value)}")
    fewest, most = _integer(value[0], ()), None if value[1] is None else _integer(value[1], ())
    if most is not None and most < fewest:
        raise ValueError(f"must give the fewest first, not {quoted(value)}")
    return fewest if most == fewest else [fewest, most]


def _choice(value: object, choices: Sequence[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        allowed = in_words([quoted(choice) for choice in choices], "or")
        raise ValueError(f"must be {allowed}, not {quoted(value)}")
    return value


def _rank(value: object) -> str:
    rank = str(value) if is_whole(value) else value
    rank = "T" if rank == "10" else rank
    if not isinstance(rank, str) or len(rank) != 1 or rank not in RANKS:
        raise ValueError(f"must name ranks ({' '.join(RANKS)}), not {quoted(value)}")
    return rank


def _once_each(items: list[str]) -> list[str]:
    seen: set[str] = set()
    for item in items:
        if item in seen:
            raise ValueError(f"names {quoted(item)} twice")
        seen.add(item)
    return items


def _rank_order(value: object, choices: Sequence[str]) -> list[str]:
    if not isinstance(value, list):
        raise ValueError(f'must be a list of ranks, such as ["9", "A"], not {quoted(value)}')
    return _once_each([_rank(item) for item in value])


def _rank_set(value: object, choices: Sequence[str]) -> list[str]:
    return sorted(_rank_order(value, choices), key=RANKS.index)


def _rank_points(value: object, choices: Sequence[str]) -> dict[str, int]:
    if not isinstance(value, dict):
        raise ValueError(f'must map ranks to points, as in {{"A": 4}}, not {quoted(value)}')
    ranks = _once_each([_rank(rank) for rank in value])
    points = dict(zip(ranks, (_integer(number, ()) for number in value.values()), strict=True))
    return dict(sorted(points.items(), key=lambda pair: (-pair[1], -RANKS.index(pair[0]))))


def _ranking(value: object, choices: Sequence[str]) -> list[list[str]]:
    if not isinstance(value, list) or not all(isinstance(tier, list) and tier for tier in value):
        raise ValueError(
            f"must be a list of tiers, best first, each a list of equals, not {quoted(value)}"
        )
    _once_each([_choice(item, choices) for tier in value for item in tier])
    return [list(tier) for tier in value]


READERS: dict[str, Callable[[Any, Sequence[str]], Value]] = {
    BOOLEAN: _boolean,
    INTEGER: _integer,
    RANGE: _range,
    CHOICE: _choice,
    RANK_SET: _rank_set,
    RANK_ORDER: _rank_order,
    RANK_POINTS: _rank_points,
    RANKING: _ranking,
}


def read_value(kind: str, value: object, choices: Sequence[str] = ()) -> Value:
    """The canonical form of a value. Raises `ValueError` with a phrase that follows its name."""
    return READERS[kind](value, choices)
