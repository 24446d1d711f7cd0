"""What is known of where the cards lie, as a witnessed deal goes on."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from games.engine.core.cards import PACK_SIZE, Card, Cards, gathered, holds, spread


class Ledger:
    """A seat has the cards in `held`, and as many more as `blind` says, which nobody saw.

    `placed` counts each card whose place is known, the table included. `blind_since` is the
    number of moves after which a seat last got a card unseen.
    """

    def __init__(
        self,
        pack: Cards,
        copies: int,
        held: list[list[Card]],
        sizes: list[int],
        stock: list[Card | None],
    ) -> None:
        self.pack, self.copies = pack, copies
        self.held = held
        self.blind = [size - len(cards) for size, cards in zip(sizes, held, strict=True)]
        self.stock = stock
        self.placed = Counter(card for card in chain(*held, stock) if card is not None)
        self.blind_since = [0] * len(held)

    def unplaced(self) -> Cards:
        return gathered(card for card in spread(self.pack) if self.placed[card] < self.copies)

    def reveal(self, seat: int, card: Card) -> bool:
        """Take it for one of the seat's unseen cards, unless it cannot be."""
        if not (self.blind[seat] and holds(self.pack, card) and self.placed[card] < self.copies):
            return False
        self.held[seat].append(card)
        self.blind[seat] -= 1
        self.placed[card] += 1
        return True

    def holder(self, card: Card) -> int | None:
        return next((seat for seat, cards in enumerate(self.held) if card in cards), None)

    def draw(self, seat: int, number: int, moves_made: int) -> bool:
        """Says whether all the cards drawn were seen."""
        drawn, self.stock = self.stock[:number], self.stock[number:]
        self.held[seat] += [card for card in drawn if card is not None]
        if None in drawn:
            self.blind[seat] += drawn.count(None)
            self.blind_since[seat] = moves_made
        return None not in drawn

    def restock(self, discards: Iterable[Card]) -> None:
        shuffled = list(discards)
        self.placed.subtract(shuffled)
        self.stock = [None] * len(shuffled)

    def stand_ins(self, seat: int, number: int, first: Card = 0) -> list[Card]:
        """Cards that the seat is not known to hold, to make up a number for the engine."""
        # A stride that shares no factor with the pack meets every card, and makes no run.
        cards = ((first + 17 * step) % PACK_SIZE for step in range(PACK_SIZE))
        return [card for card in cards if card not in self.held[seat]][:number]

    def made_up(self, seat: int, first: Card = 0) -> list[Card]:
        blind = self.blind[seat]
        return self.held[seat] + (self.stand_ins(seat, blind, first) if blind else [])
