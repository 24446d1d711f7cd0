"""Where the unseen cards can be, given all that the table has seen.

Once the discards have been shuffled into a new stock, the table knows much: which cards went in,
and how many of them each seat has drawn and not thrown again.
"""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from games.engine.core.cards import Card
from games.engine.core.chance import Generator
from games.engine.core.events import Seat

DREW: Final = 0
TOOK: Final = 1
SHOWED: Final = 2
SHUFFLED_IN: Final = 3
TURNED: Final = 4


@mypyc_attr(acyclic=True)
class Sighting:
    """A seat drew a card unseen, took one in sight or showed one; or the stock lost or got one."""

    def __init__(self, kind: i64, seat: Seat, card: Card) -> None:
        self.kind = kind
        self.seat = seat
        self.card = card


class _Batch:
    """Cards that were shuffled together and not seen since, and how many each seat holds."""

    def __init__(self, cards: list[Card], held: list[i64]) -> None:
        self.cards = cards
        self.held = held


class Unseen:
    """`taken` has the cards that each seat is known to hold. The stock is of the last batch."""

    def __init__(self, pack: list[Card], dealt: list[i64], sightings: list[Sighting]) -> None:
        self.players: i64 = len(dealt)
        self.taken: list[list[Card]] = [[] for _seat in dealt]
        self.last_shuffled = pack.copy()
        self.batches = [_Batch(pack.copy(), dealt.copy())]
        shuffling = False
        for seen in sightings:
            if seen.kind == DREW:
                held = self.batches[-1].held
                held[seen.seat] = held[seen.seat] + 1
            elif seen.kind == TOOK:
                self.taken[seen.seat].append(seen.card)
            elif seen.kind == SHOWED:
                self.find(seen.seat, seen.card)
            elif seen.kind == TURNED:
                self.batches[-1].cards.remove(seen.card)
                self.last_shuffled.remove(seen.card)
            else:
                if not shuffling:
                    self.batches.append(_Batch([], [0] * self.players))
                    self.last_shuffled = []
                self.batches[-1].cards.append(seen.card)
                self.last_shuffled.append(seen.card)
            shuffling = seen.kind == SHUFFLED_IN

    def find(self, seat: Seat, card: Card) -> None:
        """Account for a card that proves to have been in this seat's hand."""
        if card in self.taken[seat]:
            self.taken[seat].remove(card)
            return
        sources = [batch for batch in self.batches if batch.held[seat] and card in batch.cards]
        batch = sources.pop()
        # With several packs it may be any copy. The batches are then treated as one, which
        # forgets a little and rules out nothing that is possible.
        for older in sources:
            self.batches.remove(older)
            batch.cards.extend(older.cards)
            batch.held = [batch.held[each] + older.held[each] for each in range(self.players)]
        batch.cards.remove(card)
        batch.held[seat] = batch.held[seat] - 1

    def deal(self, stock_size: i64, chance: Generator) -> tuple[list[list[Card]], list[Card]]:
        """The cards of each hand that have not been found, and the stock."""
        hands = [taken.copy() for taken in self.taken]
        stock: list[Card] = []
        for batch in self.batches:
            cards = batch.cards.copy()
            chance.shuffle(cards)
            if batch is self.batches[-1]:
                stock = self._stock_from(cards, stock_size)
                chance.shuffle(cards)
            for seat in range(self.players):
                hands[seat].extend([cards.pop() for _card in range(batch.held[seat])])
        return hands, stock

    def _stock_from(self, cards: list[Card], size: i64) -> list[Card]:
        stock: list[Card] = []
        for card in cards.copy():
            if len(stock) < size and stock.count(card) < self.last_shuffled.count(card):
                stock.append(card)
                cards.remove(card)
        return stock
