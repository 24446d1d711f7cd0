"""Play by drawing and discarding: the stock, the discards, and hands from one pack or two."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import (
    FULL_PACK,
    NO_CARD,
    NO_CARDS,
    PACK_SIZE,
    Card,
    Cards,
    count,
    holds,
    only,
    spread,
)
from games.engine.core.chance import shuffled, stream
from games.engine.old.dealing import deal
from games.engine.old.state import NOBODY, Event, Move, Seat, State
from games.engine.old.unseen import DREW, SHOWED, SHUFFLED_IN, TOOK, Sighting

# A discard is the card itself, and taking n discards is DRAW + n.
DRAW: Final = 64
TAKE: Final = 65


class DrawState(State):
    """`twins` has the cards that a seat holds twice. The last of `discards` lies on top.

    `sightings` is all that the whole table has seen of this deal, and `turns` counts its
    finished turns.
    """

    def __init__(self, players: i64, seed: int, packs: i64, taking: str) -> None:
        super().__init__(players, seed)
        self.packs = packs
        self.taking = taking
        self.hands: list[Cards] = []
        self.twins: list[Cards] = []
        self.stock: list[Card] = []
        self.discards: list[Card] = []
        self.sightings: list[Sighting] = []
        self.turns: i64 = 0
        self.must_draw = True

    def deal_to(
        self, order: list[Seat], hands: list[list[Card]], top_of_stock: list[Card], size: i64
    ) -> None:
        """Deal singly around whatever cards are already placed. The dealer has the first turn."""
        cards = shuffled(FULL_PACK, self.seed, len(self.deals), self.packs)
        self.stock = deal(cards, hands, top_of_stock, order, size, 1)
        self.hands = [NO_CARDS] * self.players
        self.twins = [NO_CARDS] * self.players
        self.discards = []
        self.sightings = [Sighting(DREW, seat, NO_CARD, size) for seat in order]
        for seat in order:
            for card in hands[seat]:
                self.give(seat, card)
        self.turns = 0
        self.must_draw = True
        self.to_move = self.dealer

    def cards_of(self, seat: Seat) -> list[Card]:
        return sorted(spread(self.hands[seat]) + spread(self.twins[seat]))

    def size_of(self, seat: Seat) -> i64:
        return count(self.hands[seat]) + count(self.twins[seat])

    def give(self, seat: Seat, card: Card) -> None:
        self.twins[seat] = self.twins[seat] | (self.hands[seat] & only(card))
        self.hands[seat] = self.hands[seat] | only(card)

    def show(self, seat: Seat, card: Card) -> None:
        """Take a card out of a hand, in sight of all."""
        if holds(self.twins[seat], card):
            self.twins[seat] = self.twins[seat] ^ only(card)
        else:
            self.hands[seat] = self.hands[seat] ^ only(card)
        self.sightings.append(Sighting(SHOWED, seat, card, 1))

    def most_taken(self) -> i64:
        if self.taking == "several":
            return len(self.discards)
        return 1 if self.taking == "top-card" and self.discards else 0

    def draws(self) -> list[Move]:
        return [DRAW + taken for taken in range(self.most_taken() + 1)]

    def turn_refusal(self, move: Move) -> Event | None:
        """Why this draw, or this discard, may not be made."""
        seat = self.to_move
        if self.must_draw != (move >= DRAW):
            kind = "must-draw" if self.must_draw else "must-discard"
            return Event(kind, seat, ["draw-and-discard"])
        if move < DRAW:
            if 0 <= move < PACK_SIZE and holds(self.hands[seat], move):
                return None
            return Event("not-held", seat, ["draw-and-discard"], [move])
        if move - DRAW > self.most_taken():
            return Event("may-not-take", seat, ["taking-discards"], None, [len(self.discards)])
        return None

    def draw(self, seat: Seat, move: Move) -> None:
        self.must_draw = False
        if move != DRAW:
            self._take(seat, move - DRAW)
            return
        if not self.stock:
            self._restock()
        card = self.stock.pop(0)
        self.give(seat, card)
        self.sightings.append(Sighting(DREW, seat, NO_CARD, 1))
        if self.log is not None:
            why = ["draw-and-discard", "draw-from"]
            if not self.turns:
                why.insert(0, "first-turn")
            self.log.append(Event("draw", seat, why, [card], None, True))

    def discard(self, seat: Seat, card: Card) -> None:
        self.must_draw = True
        self.show(seat, card)
        self.discards.append(card)
        if self.log is not None:
            self.log.append(Event("discard", seat, ["draw-and-discard"], [card]))

    def cut_short_by(self, stock_out: str, turn_limit: i64) -> str:
        """The parameter that ends the deal before another turn, if there is one."""
        if not self.stock and stock_out != "reshuffle":
            return "stock-out"
        return "turn-limit" if self.turns >= turn_limit else ""

    def copy_play_to(self, other: "DrawState") -> None:
        self.copy_match_to(other)
        other.hands = self.hands.copy()
        other.twins = self.twins.copy()
        other.stock = self.stock.copy()
        other.discards = self.discards.copy()
        other.sightings = self.sightings.copy()
        other.turns = self.turns
        other.must_draw = self.must_draw

    def _take(self, seat: Seat, number: i64) -> None:
        cards = [self.discards.pop() for _ in range(number)]
        for card in cards:
            self.give(seat, card)
            self.sightings.append(Sighting(TOOK, seat, card, 1))
        if self.log is not None:
            self.log.append(Event("take", seat, ["taking-discards"], cards))

    def _restock(self) -> None:
        self.stock, self.discards = self.discards, []
        self.sightings.extend([Sighting(SHUFFLED_IN, NOBODY, card, 1) for card in self.stock])
        stream(self.seed, f"restock-{len(self.deals)}", self.turns).shuffle(self.stock)
        if self.log is not None:
            self.log.append(Event("restock", NOBODY, ["stock-out"], None, [len(self.stock)]))
