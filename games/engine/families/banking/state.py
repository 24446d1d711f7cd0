"""A match of a banking game: where the cards lie, and who has seen which."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import NO_CARD, Card, codes_of, gathered
from games.engine.core.chance import Generator
from games.engine.core.events import EVERY_SEAT, NOBODY, Event, Seat
from games.engine.core.state import State
from games.engine.core.view import View
from games.engine.core.zones import ALL, HAND, NO_ONE, ONLOOKER, OWNER, STOCK, Zone
from games.engine.families.banking.assembly import BankingAssembly
from games.engine.families.banking.bank import Bank
from games.engine.families.banking.hands.duties import Duties
from games.engine.families.banking.hands.unseen import Unseen
from games.engine.families.banking.seats import PLAYING, Seats

FACE_UP: Final = "face-up"
#: Dealt, but not yet looked at by its owner.
UNTOUCHED: Final = "untouched"
#: The cards of earlier deals, where the stock is dealt on: those that were shown, and the rest.
USED: Final = "used"
USED_UNSEEN: Final = "used-unseen"
_NO_CARDS: Final[list[Card]] = []


class BankingState(State):
    """Until the stakes are made and the hands `taken_up`, a player has seen `looked_at` cards.

    `raised` multiplies the stakes after deals that nobody won. `successor` is to deal next.
    `used` and `used_unseen` are replaced and never changed, so a clone shares them.
    """

    def __init__(self, rules: BankingAssembly, seed: int) -> None:
        super().__init__(rules, seed)
        self.rules = rules
        self.seats = Seats([])
        self.stock: list[Card] = []
        self.used = _NO_CARDS
        self.used_unseen = _NO_CARDS
        self.bank = Bank()
        self.looked_at: i64 = 0
        self.taken_up = False
        self.highest_bid: i64 = 0
        self.highest_bidder: Seat = NOBODY
        self.doubled = False
        self.bank_is_for_sale = True
        self.raised: i64 = 1
        self.successor: Seat = NOBODY
        self.last_dealer: Seat = NOBODY
        self.last_seats: Seats | None = None

    def pick_up(self, hands: list[list[Card]], stock: list[Card]) -> None:
        self.seats, self.stock = Seats(hands), stock
        self.looked_at, self.taken_up, self.doubled = 0, False, False
        self.highest_bid, self.highest_bidder = 0, NOBODY

    def next_dealer(self) -> Seat:
        return self.successor

    def playing(self) -> list[Seat]:
        """Those who have not finished with their hands, in order of play."""
        return [seat for seat in self.dealt_in() if self.seats.status[seat] == PLAYING]

    def every_hand(self) -> list[Seat]:
        """In order of play, with those that were split off a pair."""
        if not self.seats.split_from:
            return self.dealt_in()
        return [hand for seat in self.dealt_in() for hand in self.seats.hands_of(seat)]

    def hand_in_play(self, seat: Seat) -> Seat:
        """The first of the seat's hands that is not finished, or else `NOBODY`."""
        seats = self.seats
        if seats.status[seat] == PLAYING:
            return seat
        if seats.split_from:
            for hand in seats.hands_of(seat):
                if seats.status[hand] == PLAYING:
                    return hand
        return NOBODY

    def cards_to_come(self) -> i64:
        """Those of the stock, and those of earlier deals from which it can be made up."""
        return len(self.stock) + len(self.used) + len(self.used_unseen)

    def duties_of(self, seat: Seat) -> Duties:
        return self.rules.dealers_duties if seat == self.dealer else self.rules.players_duties

    def tell_of_hand(self, kind: str, number: Seat, why: list[str]) -> None:
        """Log an event with a hand, which the others see only if it lies open.

        They are told its size, and then any cards of it that lie face up.
        """
        if self.log is not None:
            hand, seat = self.seats.hands[number], self.seats.owner(number)
            known = hand.copy() if self.taken_up else hand[: self.looked_at]
            numbers: list[i64] = [len(known), *self._cards_of(self.seats, number, FACE_UP)]
            self.log.append(Event(kind, seat, why, known, numbers, not self.seats.open[number]))

    def clone(self) -> "BankingState":
        twin = BankingState(self.rules, self.seed)
        self.copy_match_to(twin)
        twin.seats, twin.stock = self.seats.copy(), self.stock.copy()
        twin.used, twin.used_unseen, twin.bank = self.used, self.used_unseen, self.bank.copy()
        twin.looked_at, twin.taken_up, twin.doubled = self.looked_at, self.taken_up, self.doubled
        twin.highest_bid, twin.highest_bidder = self.highest_bid, self.highest_bidder
        twin.bank_is_for_sale, twin.raised = self.bank_is_for_sale, self.raised
        twin.last_dealer, twin.last_seats = self.last_dealer, self.last_seats
        return twin

    # Zones

    def zones(self) -> list[Zone]:
        seats, zones = self.seats, [Zone(STOCK, NOBODY, NO_ONE, self.stock)]
        for seat in range(self.players):
            sight: i64 = ALL if seats.open[seat] else OWNER
            zones.append(Zone(HAND, seat, sight, self._cards_of(seats, seat, HAND)))
            if not self.taken_up:
                zones.append(
                    Zone(UNTOUCHED, seat, ONLOOKER, self._cards_of(seats, seat, UNTOUCHED))
                )
            zones.append(Zone(FACE_UP, seat, ALL, self._cards_of(seats, seat, FACE_UP)))
        for hand in range(self.players, len(seats.hands)):
            seat, sight = seats.owner(hand), ALL if seats.open[hand] else OWNER
            zones.append(Zone(f"{HAND}/{hand}", seat, sight, self._cards_of(seats, hand, HAND)))
            zones.append(Zone(f"{FACE_UP}/{hand}", seat, ALL, self._cards_of(seats, hand, FACE_UP)))
        if self.rules.deals_on:
            zones.append(Zone(USED, NOBODY, ALL, self.used))
            zones.append(Zone(USED_UNSEEN, NOBODY, NO_ONE, self.used_unseen))
        return zones

    def lay(self, name: str, owner: Seat, cards: list[Card]) -> None:
        if name == STOCK:
            self.stock = cards
            return
        if name == USED_UNSEEN:
            self.used_unseen = cards
            return
        if "/" in name:
            name, number = name.split("/")
            owner = int(number)
        hand, places = self.seats.hands[owner], self._places_in(owner, name)
        for at in range(len(places)):
            hand[places[at]] = cards[at] if cards else NO_CARD

    def _zone_of(self, place: i64) -> str:
        if not self.taken_up and place >= self.looked_at:
            return UNTOUCHED
        return FACE_UP if self.rules.is_face_up(place) else HAND

    def _places_in(self, seat: Seat, zone: str) -> list[i64]:
        return [at for at in range(len(self.seats.hands[seat])) if self._zone_of(at) == zone]

    def _cards_of(self, seats: Seats, seat: Seat, zone: str) -> list[Card]:
        hand = seats.hands[seat]
        return [hand[at] for at in self._places_in(seat, zone) if hand[at] != NO_CARD]

    # Views

    def forget(self, seat: Seat) -> None:
        if self.last_seats is None or seat == EVERY_SEAT:
            return
        last = self.last_seats.copy()
        for other in range(len(last.hands)):
            if last.owner(other) != seat and not last.open[other]:
                last.hands[other] = [NO_CARD] * len(last.hands[other])
        self.last_seats = last

    def shown_hand(self, view: View, seat: Seat) -> list[Card] | None:
        """The order matters only where cards are drawn."""
        return self.seats.seen(seat, self.rules.draws) if view.sees(seat) else None

    def table(self, view: View) -> dict[str, object]:
        in_order, everyone, last = self.rules.draws, range(self.players), self.last_seats
        ended: dict[str, object] | None = None
        if last is not None:
            ended = last.laid_out(in_order)
            ended["dealer"] = self.last_dealer
            ended["hands"] = [codes_of(last.seen(seat, in_order)) or None for seat in everyone]
            if self.rules.splitting != "never":
                ended["split"] = last.split_off()
        table: dict[str, object] = {
            "dealer": self.dealer,
            "phase": "showing" if self.finished else self.phase.name,
            **self.seats.laid_out(in_order),
            "face_up": [codes_of(self._cards_of(self.seats, seat, FACE_UP)) for seat in everyone],
            "stock": view.size_of(STOCK, NOBODY),
            "pot": self.pot,
            "bid": self.highest_bid,
            "last_deal": ended,
        }
        if self.rules.splitting != "never":
            table["split"] = self.seats.split_off()
        if self.rules.has_capital:
            table["bank"] = self.bank.capital if self.bank.keeper == self.dealer else 0
        if self.rules.deals_on:
            table["used"] = len(self.used) + view.size_of(USED_UNSEEN, NOBODY)
        return table

    def after_sampling(self, view: View, chance: Generator) -> None:
        if self.taken_up:
            unseen = self._unseen(view.seat, chance)
            unseen.fit()
            self._take_back(unseen)

    def determinize(self, view: View, chance: Generator) -> State:
        state = view.sample(chance)
        assert isinstance(state, BankingState)
        if state.taken_up and state.rules.draws:
            unseen = state._unseen(view.seat, chance)
            unseen.give_reasons_to_stand()
            state._take_back(unseen)
        return state

    def private_key(self, seat: Seat) -> i64:
        seats = self.seats
        hand = seats.hands[seat]
        if seats.split_from:
            hand = [card for each in seats.hands_of(seat) for card in seats.hands[each]]
        return gathered(hand if self.taken_up else hand[: self.looked_at])

    def _unseen(self, viewer: Seat, chance: Generator) -> Unseen:
        """A hidden card may be exchanged with one of an earlier deal, as with one of the stock."""
        seats, spare = self.seats, self.stock + self.used_unseen if self.used_unseen else self.stock
        unseen = Unseen(self.rules, seats, spare, self.dealer, chance)
        for hand in range(len(seats.hands)):
            if viewer not in (seats.owner(hand), EVERY_SEAT) and not seats.open[hand]:
                unseen.add(hand, self._places_in(hand, HAND))
        return unseen

    def _take_back(self, unseen: Unseen) -> None:
        if self.used_unseen:
            size = len(self.stock)
            self.stock, self.used_unseen = unseen.stock[:size], unseen.stock[size:]
