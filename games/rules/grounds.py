"""Finding the claims and conventional answers behind the rules that an engine names."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from games.engine.core.adoption import claimed_as

T = TypeVar("T")


def named_in(by_rule: Mapping[str, T], rules: Iterable[str]) -> list[T]:
    """What each rule names, in order and once each. A table's slug names all its rows."""
    found: dict[str, T] = {}
    for rule in rules:
        if rule in by_rule:
            found[rule] = by_rule[rule]
        elif "/" not in rule:
            name = claimed_as(rule)
            found |= {each: by_rule[each] for each in by_rule if each.partition("/")[0] == name}
    return list(found.values())
