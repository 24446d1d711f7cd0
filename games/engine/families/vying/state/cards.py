"""Where the cards lie, and what the table has come to know of them."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import NO_CARD, NO_CARDS, Card, Cards, gathered, spread
from games.engine.core.chance import Generator
from games.engine.core.events import EVERY_SEAT, NOBODY, Seat
from games.engine.core.state import State
from games.engine.core.view import View
from games.engine.core.zones import ALL, HAND, NO_ONE, ONLOOKER, OWNER, STOCK, HiddenZone, Zone
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.calls import BEST_CARD, TOTAL
from games.engine.families.vying.hands.holdings import Holding

TO_COME: Final = "to-come"
DISCARDS: Final = "discards"

# What the table has been told of whether a hand holds a combination.
UNTOLD: Final = 0
HAS_ONE: Final = 1
HAS_NONE: Final = 2
_TRIES_FOR_A_HAND: Final = 500


class CardState(State):
    """By seat: `known` is the part of a hand that all have seen, and `faced` was dealt face up.

    `to_come` is dealt but not yet given out. `drawn` lies beside the hand, towards a total.
    `open_stock` lies face up on the `stock`. `old` has the hands of each deal since the shuffle,
    and `aside` any other cards that are out of play in sight of all. A second card that was turned
    at the showdown is the last of `open_stock`, and serves the seat `helped`, if any.
    """

    def __init__(self, rules: VyingAssembly, seed: int) -> None:
        super().__init__(rules, seed)
        self.rules = rules
        self.hand_size: i64 = 0
        self.looked = False
        self.hands: list[Cards] = []
        self.known: list[Cards] = []
        self.faced: list[Cards] = []
        self.to_come: list[Cards] = []
        self.drawn: list[Cards] = []
        self.discards: list[Cards] = []
        self.told: list[i64] = []
        self.stock: list[Card] = []
        self.open_stock: list[Card] = []
        self.stock_shown = False
        self.turned: Card = NO_CARD
        self.helped: Seat = NOBODY
        self.old: list[list[Cards]] = []
        self.aside: Cards = NO_CARDS

    def take_hands(self, hands: list[list[Card]], stock: list[Card]) -> None:
        rules, nothing = self.rules, self.rules.nothing_each
        self.hand_size = len(hands[0])
        late = min(rules.face_up, self.hand_size) or min(rules.held_back, self.hand_size - 1)
        self.hands = [gathered(hand[: self.hand_size - late]) for hand in hands]
        self.to_come = [gathered(hand[self.hand_size - late :]) for hand in hands]
        self.known, self.faced, self.told = nothing.copy(), nothing.copy(), nothing.copy()
        self.drawn, self.discards = nothing.copy(), nothing.copy()
        self.stock, self.open_stock, self.turned = stock, [], NO_CARD
        self.looked = self.stock_shown = False
        self.helped = NOBODY

    def cards_for(self, kind: i64, seat: Seat) -> Cards:
        """Those that count in a contest of this kind."""
        if kind == BEST_CARD and self.rules.face_up:
            return self.faced[seat] & self.hands[seat]
        return self.hands[seat] | self.drawn[seat] if kind == TOTAL else self.hands[seat]

    def holding(self, seat: Seat) -> Holding:
        turned = self.open_stock[-1] if seat == self.helped else self.turned
        return self.rules.holdings.best_in(self.hands[seat], turned)

    def has_combination(self, seat: Seat) -> bool:
        return self.rules.holdings.is_made(self.hands[seat], self.turned)

    def swap_hands(self, one: Seat, other: Seat) -> None:
        for by_seat in self.hands, self.known, self.faced, self.told:
            by_seat[one], by_seat[other] = by_seat[other], by_seat[one]

    def cards_left(self) -> i64:
        return len(self.open_stock) + len(self.stock)

    def are_short(self, cards: i64) -> bool:
        """Whether so many are too few for a full deal."""
        return cards < self.players * self.rules.dealing.hand_size

    def are_too_few(self, cards: i64) -> bool:
        """Whether so many are too few for any deal."""
        if self.rules.last_of_stock == "played":
            return cards < self.players
        return self.are_short(cards)

    def used_cards(self) -> Cards:
        cards = self.aside
        for hands in self.old:
            for hand in hands:
                cards |= hand
        return cards

    def zones(self) -> list[Zone]:
        zones = [
            Zone(STOCK, NOBODY, NO_ONE, self.stock),
            Zone("turned", NOBODY, ALL, self.open_stock),
            Zone("used", NOBODY, ALL, spread(self.used_cards())),
        ]
        for seat in range(self.players):
            unknown = spread(self.hands[seat] & ~self.known[seat])
            zones.append(Zone(HAND, seat, OWNER if self.looked else ONLOOKER, unknown))
            zones.append(Zone("shown", seat, ALL, spread(self.known[seat] | self.drawn[seat])))
            if self.to_come[seat]:
                zones.append(Zone(TO_COME, seat, ONLOOKER, spread(self.to_come[seat])))
            if self.discards[seat]:
                zones.append(Zone(DISCARDS, seat, OWNER, spread(self.discards[seat])))
        return zones

    def lay(self, name: str, owner: Seat, cards: list[Card]) -> None:
        if name == HAND:
            self.hands[owner] = self.known[owner] | gathered(cards)
        elif name == TO_COME:
            self.to_come[owner] = gathered(cards)
        elif name == DISCARDS:
            self.discards[owner] = gathered(cards)
        else:
            self.stock = cards

    def copy_cards_to(self, other: "CardState") -> None:
        other.hand_size, other.looked = self.hand_size, self.looked
        other.hands, other.known = self.hands.copy(), self.known.copy()
        other.faced, other.to_come = self.faced.copy(), self.to_come.copy()
        other.drawn, other.discards = self.drawn.copy(), self.discards.copy()
        other.told, other.stock = self.told.copy(), self.stock.copy()
        other.open_stock, other.stock_shown = self.open_stock, self.stock_shown
        other.turned, other.old, other.aside = self.turned, self.old, self.aside
        other.helped = self.helped

    def shown_hand(self, view: View, seat: Seat) -> list[Card] | None:
        if view.seat == EVERY_SEAT:
            return spread(self.hands[seat] | self.to_come[seat])
        return spread(self.hands[seat]) if view.sees(seat) else None

    def private_key(self, seat: Seat) -> i64:
        return self.hands[seat]

    def after_sampling(self, view: View, chance: Generator) -> None:
        """The true deal fits what has been told of the hands, so some sample does."""
        fits = all(self._fits(seat) for seat in range(self.players))
        while not fits:
            fits = self._lay_to_fit(view, chance)

    def _fits(self, seat: Seat) -> bool:
        told = self.told[seat]
        return told == UNTOLD or (told == HAS_ONE) == self.has_combination(seat)

    def _lay_to_fit(self, view: View, chance: Generator) -> bool:
        """One hand at a time, since a shuffle that suits several at once is too rare."""
        cards = view.unseen.copy()
        others: list[HiddenZone] = []
        for zone in view.hidden:
            if zone.name != HAND or self.told[zone.owner] == UNTOLD:
                others.append(zone)
            elif self._lay_hand_to_fit(zone, cards, chance):
                cards = cards[zone.size :]
            else:
                return False
        chance.shuffle(cards)
        for zone in others:
            self.lay(zone.name, zone.owner, cards[: zone.size])
            cards = cards[zone.size :]
        return True

    def _lay_hand_to_fit(self, zone: HiddenZone, cards: list[Card], chance: Generator) -> bool:
        for _try in range(_TRIES_FOR_A_HAND):
            for at in range(zone.size):
                other = at + chance.below(len(cards) - at)
                cards[at], cards[other] = cards[other], cards[at]
            self.lay(HAND, zone.owner, cards[: zone.size])
            if self._fits(zone.owner):
                return True
        return False
