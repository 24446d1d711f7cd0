"""The groups that may be opened and added to, and the moves that do it."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import FULL_PACK, NO_CARDS, Card, Cards
from games.engine.old.melds import (
    Arrangement,
    arrange,
    held_in,
    longest_first,
    one_short,
    points_by_card,
    run_order,
    runs_in_one_suit,
    runs_of_at_least,
    sets_of,
    stretches,
    trios_in,
)
from games.engine.old.rami.rules import Rules
from games.engine.old.state import Move

# Above the draws and discards come the moves that add a card to a group, and above those the
# melds, each a flag over its cards. A meld that names a card twice has a flag that no group has.
ADD: Final = 0x1000
MELD: Final = 0x10000000000000
REPEATS: Final = 0x20000000000000


def adding(card: Card, place: i64) -> Move:
    return ADD + place * 64 + card


def card_added(move: Move) -> Card:
    return (move - ADD) % 64


def place_added_to(move: Move) -> i64:
    return (move - ADD) // 64


def cards_melded(move: Move) -> Cards:
    return move & FULL_PACK


class Groups:
    """Every group under these rules, with the cards that would lengthen it, worked out once."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.order = run_order(rules.ace_in_runs, rules.courts_in_runs)
        self.points = points_by_card(rules.card_points)
        self.shortest_runs = runs_in_one_suit(stretches(self.order, rules.shortest_run))
        runs = runs_of_at_least(rules.shortest_run, self.order)
        self.every = longest_first(set(sets_of(3) + sets_of(4) + runs))
        self.lengthened_by: dict[Cards, Cards] = dict.fromkeys(self.every, NO_CARDS)
        for group in self.every:
            for shorter in one_short(group):
                if shorter in self.lengthened_by:
                    self.lengthened_by[shorter] = self.lengthened_by[shorter] | (group ^ shorter)

    def is_group(self, cards: Cards) -> bool:
        return cards in self.lengthened_by

    def held_in(self, hand: Cards) -> list[Cards]:
        if not trios_in(hand) and not held_in(hand, self.shortest_runs):
            return []
        return held_in(hand, self.every)

    def arranged(self, hand: Cards, twins: Cards) -> Arrangement:
        """The groups to open so as to leave least in the hand."""
        return arrange(hand, twins, self.held_in(hand), self.points)
