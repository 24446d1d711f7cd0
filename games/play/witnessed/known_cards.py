"""What is known of where the cards lie, as a witnessed deal goes on."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, count, cycle, islice
from math import gcd

from games.engine.core.cards import Card, Cards, gathered, holds, spread


class Ledger:
    """A seat has the cards in `held`, and as many more as `blind` says, which nobody saw.

    `placed` counts each card whose place is known, the table included. `blind_since` is the
    number of moves after which a seat last got a card unseen. `stock` is in the order of drawing.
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

    def take_from_stock(self, number: int) -> list[Card | None]:
        taken, self.stock = self.stock[:number], self.stock[number:]
        return taken

    def draw(self, seat: int, number: int, moves_made: int) -> bool:
        """Says whether all the cards drawn were seen."""
        drawn = self.take_from_stock(number)
        self.held[seat] += [card for card in drawn if card is not None]
        if None in drawn:
            self.blind[seat] += drawn.count(None)
            self.blind_since[seat] = moves_made
        return None not in drawn

    def restock(self, discards: Iterable[Card]) -> None:
        shuffled = list(discards)
        self.placed.subtract(shuffled)
        self.stock = [None] * len(shuffled)

    def stand_ins(self, seat: int, number: int, first: int = 0) -> list[Card]:
        """Cards that the seat is not known to hold, to make up a number for the engine."""
        cards = [card for card in self._scattered(first) if card not in self.held[seat]]
        return list(islice(cycle(cards or self.held[seat]), number))

    def made_up(self, seat: int, first: int = 0) -> list[Card]:
        blind = self.blind[seat]
        return self.held[seat] + (self.stand_ins(seat, blind, first) if blind else [])

    def filled(self, first: int = 0) -> tuple[list[list[Card]], list[Card]]:
        """The hands and the stock, with a card whose place is unknown for each that was not seen.

        Each value of `first` gives other stand-ins.
        """
        kinds = self._scattered(first)
        spare = (c for copy in range(self.copies) for c in kinds if self.placed[c] <= copy)
        pool = chain(spare, cycle(kinds))
        hands = [[*held, *islice(pool, self.blind[seat])] for seat, held in enumerate(self.held)]
        return hands, [next(pool) if card is None else card for card in self.stock]

    def _scattered(self, first: int) -> list[Card]:
        """A stride that shares no factor with the pack meets every card, and makes no run."""
        kinds = spread(self.pack)
        stride = next(each for each in count(len(kinds) // 3) if gcd(each, len(kinds)) == 1)
        return [kinds[(first + stride * step) % len(kinds)] for step in range(len(kinds))]
