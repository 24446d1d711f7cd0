"""Every hand of Gile alla Greca, at the piccolo and at the punto."""

from typing import Any

from games.engine.core.cards import Cards, gathered, rank_of, spread
from games.engine.odds.samples import Sample, by_ranks, by_suit_lengths
from games.engine.odds.tables import Table, tabulated
from games.engine.old.base import Engine
from games.engine.old.gile.hands import pair_in, piccolo_of, punto_of
from games.engine.old.gile.rules import HAND_SIZE, Rules
from games.engine.old.gile.words import is_gilon, label
from games.engine.old.italian_words import RANK_NAMES
from games.engine.old.state import CARDS_BY_CODE

_DEALT = ("pack", "removed-ranks", "hand-size")
_PICCOLO_RULES = (*_DEALT, "piccolo", "top-ranks", "lower-ranks", "gilon", "piccolo-third-card")
_PUNTO_RULES = (*_DEALT, "punto", "card-points", "punto-limit", "punto-over-limit")


def tables(engine: Engine[Any], rules: Rules) -> list[Table]:
    return [_piccolo(rules), _punto(rules)]


def _piccolo(rules: Rules) -> Table:
    found, labels = [], {}
    for hand, ways in map(_as_cards, by_ranks(HAND_SIZE, ())):
        value, name = piccolo_of(hand, rules), _pair_label(hand, rules)
        found.append((value, name, ways))
        if not is_gilon(hand):
            labels[value] = name
    return tabulated("piccolo", _PICCOLO_RULES, found, labels)


def _punto(rules: Rules) -> Table:
    hands = map(_as_cards, by_suit_lengths(HAND_SIZE))
    counts = [(punto_of(hand, rules), ways) for hand, ways in hands]
    return tabulated("punto", _PUNTO_RULES, [(n, f"punto {n}", ways) for n, ways in counts])


def _as_cards(sample: Sample) -> tuple[Cards, int]:
    codes, ways = sample
    return gathered([CARDS_BY_CODE[code] for code in codes]), ways


def _pair_label(hand: Cards, rules: Rules) -> str:
    name = label(hand, rules).partition(";")[0]
    pair = pair_in(hand)
    if pair and rules.piccolo_third_card and not is_gilon(hand):
        return f"{name}, with the {RANK_NAMES[rank_of(spread(hand & ~pair)[0])]}"
    return name
