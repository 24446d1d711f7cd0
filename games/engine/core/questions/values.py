"""The kinds of value that answer a parameter, each read into one canonical JSON form."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from games.engine.core.cards import RANKS
from games.engine.core.errors import quoted
from games.engine.core.notation import CARDS_BY_CODE, in_words

Row = dict[str, Any]
Value = bool | int | str | list[Any] | Row

BOOLEAN = "boolean"
INTEGER = "integer"
RANGE = "range"
CHOICE = "choice"
RANK_SET = "rank-set"
RANK_ORDER = "rank-order"
RANK_POINTS = "rank-points"
RANKING = "ranking"
PACKETS = "packets"
NUMBERS = "numbers"
CARD_SET = "card-set"
CARD_ORDER = "card-order"
CARD_POINTS = "card-points"
CHOICE_SET = "choice-set"
CHOICE_ORDER = "choice-order"
#: The slug of a `Pack`.
PACK = "pack"
#: These two are for columns: a word that a move can contain, and any short text.
NAME = "name"
TEXT = "text"
#: These two are read by their question's columns.
ROW = "row"
TABLE = "table"

LARGEST_NUMBER = 1_000_000
MOST_NUMBERS = 30
LONGEST_TEXT = 60
LONGEST_SLUG = 120
_SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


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


def _numbers(value: object, choices: Sequence[str]) -> list[int]:
    if not isinstance(value, list) or not 0 < len(value) <= MOST_NUMBERS:
        raise ValueError(f"must be a list of 1 to {MOST_NUMBERS} numbers, not {quoted(value)}")
    return [_integer(number, ()) for number in value]


def _packets(value: object, choices: Sequence[str]) -> int | list[int]:
    """One number, or a number for each time round, of which the last is repeated."""
    sizes = _numbers(value if isinstance(value, list) else [value], ())
    while sizes[-1:] == sizes[-2:-1]:
        sizes.pop()
    return sizes if len(sizes) > 1 else sizes[0]


def _card_order(value: object, choices: Sequence[str]) -> list[str]:
    if not isinstance(value, list):
        raise ValueError(f'must be a list of cards, such as ["2C", "QS"], not {quoted(value)}')
    for code in value:
        if not isinstance(code, str) or code not in CARDS_BY_CODE:
            raise ValueError(f"must name cards by rank and suit, as in QS, not {quoted(code)}")
    return _once_each(list(value))


def _card_set(value: object, choices: Sequence[str]) -> list[str]:
    return sorted(_card_order(value, ()), key=CARDS_BY_CODE.__getitem__)


def _card_points(value: object, choices: Sequence[str]) -> dict[str, int]:
    if not isinstance(value, dict):
        raise ValueError(f'must map cards to points, as in {{"QS": 13}}, not {quoted(value)}')
    return {code: _integer(value[code], ()) for code in _card_set(list(value), ())}


def _choice_order(value: object, choices: Sequence[str]) -> list[str]:
    if not isinstance(value, list):
        raise ValueError(f"must be a list of its choices, not {quoted(value)}")
    return _once_each([_choice(item, choices) for item in value])


def _choice_set(value: object, choices: Sequence[str]) -> list[str]:
    return sorted(_choice_order(value, choices), key=choices.index)


def _slug(value: object, choices: Sequence[str], longest: int = LONGEST_SLUG) -> str:
    if not isinstance(value, str) or len(value) > longest or not _SLUG.fullmatch(value):
        raise ValueError(
            f"must be up to {longest} small letters and digits, with hyphens between words, "
            f"not {quoted(value)}"
        )
    return value


def _name(value: object, choices: Sequence[str]) -> str:
    return _slug(value, (), LONGEST_TEXT // 2)


def _text(value: object, choices: Sequence[str]) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else ""
    if not 0 < len(text) <= LONGEST_TEXT or not text.isprintable():
        raise ValueError(f"must be a text of 1 to {LONGEST_TEXT} letters, not {quoted(value)}")
    return text


READERS: dict[str, Callable[[Any, Sequence[str]], Value]] = {
    BOOLEAN: _boolean,
    INTEGER: _integer,
    RANGE: _range,
    CHOICE: _choice,
    RANK_SET: _rank_set,
    RANK_ORDER: _rank_order,
    RANK_POINTS: _rank_points,
    RANKING: _ranking,
    PACKETS: _packets,
    NUMBERS: _numbers,
    CARD_SET: _card_set,
    CARD_ORDER: _card_order,
    CARD_POINTS: _card_points,
    CHOICE_SET: _choice_set,
    CHOICE_ORDER: _choice_order,
    PACK: _slug,
    NAME: _name,
    TEXT: _text,
}


def read_value(kind: str, value: object, choices: Sequence[str] = ()) -> Value:
    """The canonical form of a value. Raises `ValueError` with a phrase that follows its name."""
    return READERS[kind](value, choices)
