"""Hands that have a name, and perhaps a rank or odds of their own. Each is a row of a table."""

from typing import Any, Final

from mypy_extensions import i64

from games.engine.core.cards import Card, Cards, holds, of_ranks

#: What a row says of the hand's standing.
BY_PIPS: Final = "by-pips"
RANKED: Final = "ranked"
NATURAL: Final = "natural"
NATURAL_EVEN_IF_DRAWN: Final = "natural-even-if-drawn"
MAY_BE_THROWN: Final = "may-be-thrown"
OUT_OF_PLAY: Final = "out"
NATURALS: Final = (NATURAL, NATURAL_EVEN_IF_DRAWN)
CARD_COLUMNS: Final = ("first-card", "second-card", "third-card")


class NamedHand:
    """`rule` is the claim that names it. `strength` is 0 until the ranking gives it a place."""

    def __init__(self, row: dict[str, Any], rule: str, hand_size: i64, best: i64) -> None:
        self.rule = rule
        self.word: str = row.get("word", row["name"].replace("-", " "))
        self.standing: str = row["standing"]
        self.is_natural = self.standing in NATURALS
        self.as_dealt: bool = self.standing == NATURAL or row.get("made") == "as-dealt"
        self.size: i64 = hand_size if self.as_dealt else i64(row.get("size", 0))
        self.cards: list[Cards] = [of_ranks(row[name]) for name in CARD_COLUMNS if name in row]
        self.counts: list[i64] = row.get("counts", []) + [best - n for n in row.get("short-by", [])]
        self.sums: list[i64] = row.get("sums", [])
        self.place: i64 = row.get("place", 0)
        self.odds: i64 = row.get("odds", 1)
        self.cancels: bool = row.get("cancels", False)
        self.takes_pot: bool = row.get("takes-pot", False)
        self.strength: i64 = 0

    @property
    def is_only_a_name(self) -> bool:
        return self.standing == BY_PIPS and self.odds == 1 and not (self.cancels or self.takes_pot)

    def fits(self, hand: list[Card], count: i64, total: i64) -> bool:
        """`count` is as the game counts, and `total` the plain sum of the pips."""
        if self.size and len(hand) != self.size:
            return False
        if (self.counts and count not in self.counts) or (self.sums and total not in self.sums):
            return False
        return self._has_cards(hand, 0)

    def _has_cards(self, hand: list[Card], found: i64) -> bool:
        if found == len(self.cards):
            return True
        for at in range(len(hand)):
            is_wanted = holds(self.cards[found], hand[at])
            if is_wanted and self._has_cards(hand[:at] + hand[at + 1 :], found + 1):
                return True
        return False
