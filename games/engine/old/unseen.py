"""Where the unseen cards of a drawing game can be, given all that the table has seen.

Once the discards have been shuffled into a new stock, the table knows much: which cards went in,
and how many of them each seat has drawn and not thrown again.
"""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from games.engine.core.cards import PACK_SIZE, Card
from games.engine.core.chance import Generator
from games.engine.old.state import Seat

DREW: Final = 0
TOOK: Final = 1
SHOWED: Final = 2
SHUFFLED_IN: Final = 3


@mypyc_attr(acyclic=True)
class Sighting:
    """A seat drew `number` cards unseen, took a discard or showed a card; or a card went back."""

    def __init__(self, kind: i64, seat: Seat, card: Card, number: i64) -> None:
        self.kind = kind
        self.seat = seat
        self.card = card
        self.number = number


class _Batch:
    """Cards that were shuffled together and not seen since, and how many each seat holds."""

    def __init__(self, cards: list[Card], players: i64) -> None:
        self.cards = cards
        self.held: list[i64] = [0] * players


class Unseen:
    """`taken` has the discards that each seat is known to hold. The stock is of the last batch."""

    def __init__(self, sightings: list[Sighting], players: i64, packs: i64) -> None:
        self.players = players
        self.taken: list[list[Card]] = [[] for _ in range(players)]
        self.last_shuffled: list[Card] = [place % PACK_SIZE for place in range(PACK_SIZE * packs)]
        self.batches = [_Batch(self.last_shuffled.copy(), players)]
        shuffling = False
        for seen in sightings:
            if seen.kind == DREW:
                held = self.batches[-1].held
                held[seen.seat] = held[seen.seat] + seen.number
            elif seen.kind == TOOK:
                self.taken[seen.seat].append(seen.card)
            elif seen.kind == SHOWED:
                self.find(seen.seat, seen.card)
            else:
                if not shuffling:
                    self.batches.append(_Batch([], players))
                    self.last_shuffled = []
                self.batches[-1].cards.append(seen.card)
                self.last_shuffled.append(seen.card)
            shuffling = seen.kind == SHUFFLED_IN

    def size_of(self, seat: Seat) -> i64:
        return len(self.taken[seat]) + sum([batch.held[seat] for batch in self.batches])

    def find(self, seat: Seat, card: Card) -> None:
        """Account for a card that proves to have been in this seat's hand."""
        if card in self.taken[seat]:
            self.taken[seat].remove(card)
            return
        sources = [batch for batch in self.batches if batch.held[seat] and card in batch.cards]
        batch = sources.pop()
        # With two packs it may be either copy. The two batches are then treated as one, which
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
                hands[seat].extend([cards.pop() for _ in range(batch.held[seat])])
        return hands, stock

    def _stock_from(self, cards: list[Card], size: i64) -> list[Card]:
        stock: list[Card] = []
        for card in cards.copy():
            if len(stock) < size and stock.count(card) < self.last_shuffled.count(card):
                stock.append(card)
                cards.remove(card)
        return stock
