"""A deal as the phases around the play see it: hands, stock, trumps, the contract and the sides."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import NO_CARD, Card, Cards, first_of, holds, only, without_first
from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.core.state import State
from games.engine.phases.hand import EMPTY_HAND, Hand
from games.engine.phases.rules import DealRules
from games.engine.phases.settlement.result import PASSED, PLAYED_OUT, Result
from games.engine.phases.trumps.ranking import UNNAMED

#: A set of seats, as a mask like `Cards`.
Seats = i64
NO_SEATS: Final = 0
#: An entry of `calls` is a move times this, and its seat.
CALL_SEATS: Final = 16
_NOTHING: Final[list[i64]] = []


class DealState(State):
    """Its lists are replaced and never changed, but for `hands`."""

    def __init__(self, rules: DealRules, seed: int) -> None:
        super().__init__(rules, seed)
        self.rules: Final = rules
        self.hands: Final = [Hand() for _seat in rules.nothing_each]
        self.stock: list[Card] = _NOTHING
        #: Cards that lie open and out of play.
        self.face_up: list[Card] = _NOTHING
        self.last_dealt: Card = NO_CARD
        self.turned: Card = NO_CARD
        self.turned_lies = False
        self.ranking = rules.rankings[UNNAMED]
        self.dealt: Seats = NO_SEATS
        self.in_play: Seats = NO_SEATS

        #: These three are for the phase in hand to use as it needs.
        self.waiting: Seats = NO_SEATS
        self.step: i64 = 0
        self.laid: i64 = 0

        self.calls: list[i64] = _NOTHING
        self.round: i64 = 1
        self.bid = rules.no_bid
        self.bidder: Seat = NOBODY
        self.declarer: Seat = NOBODY
        #: The declarer's side as all know it. While a card is `called`, its holder is not known.
        self.team: Seats = NO_SEATS
        self.called: Card = NO_CARD

        #: Who declined an exchange, who closed the stock, and who undertook to win every trick.
        self.stood: Seat = NOBODY
        self.closer: Seat = NOBODY
        self.announcer: Seat = NOBODY
        self.is_challenged = False
        self.last_taker: Seat = NOBODY
        self.ending: str = PLAYED_OUT
        self.winners: Seats = NO_SEATS
        self.is_made = False

        self.pot_at_stake: i64 = 0
        #: What lies in each of the rules' `heaps`. Together they make the pot.
        self.heaps: list[i64] = rules.empty_heaps
        self.pot_was_empty = True
        self.pot_is_drawn_on = False
        #: These two are of the last deal that was played.
        self.pot_stood = False
        self.was_tied = False
        self.deals_again = False
        self.last_result: Result | None = None
        self.rubber_points: list[i64] = rules.nothing_each

    def deal_out(self, cards: list[Card], order: list[Seat]) -> None:
        """The hands are sets, and so take their shares straight from the pack."""
        rules = self.rules
        for hand in self.hands:
            EMPTY_HAND.copy_to(hand)
        served: i64 = len(order)
        shares = rules.dealing.shares(served)
        for place in range(served):
            self.hands[order[place]].take_share(cards, shares[place])
        stock = cards[served * rules.dealing.hand_size :]
        self.dealt = rules.every_seat
        if rules.match.dealer_sits_out:
            self.dealt ^= only(self.dealer)
        else:
            self.last_dealt = cards[shares[served - 1][-1].value]
        self.in_play = self.dealt
        self.stock, self.face_up, self.turned, self.turned_lies = stock, _NOTHING, NO_CARD, False
        self.ranking = rules.rankings[UNNAMED]
        self.calls, self.round, self.bid = _NOTHING, 1, rules.no_bid
        self.bidder = self.declarer = self.last_taker = NOBODY
        self.stood = self.closer = self.announcer = NOBODY
        self.team = self.winners = NO_SEATS
        self.called, self.ending = NO_CARD, PLAYED_OUT
        self.is_challenged = self.is_made = self.pot_is_drawn_on = self.deals_again = False
        self.pot_was_empty = not self.pot

    def copy_deal_to(self, other: "DealState") -> None:
        self.copy_match_to(other)
        for seat in range(self.players):
            self.hands[seat].copy_to(other.hands[seat])
        other.stock, other.face_up, other.ranking = self.stock, self.face_up, self.ranking
        other.turned, other.turned_lies = self.turned, self.turned_lies
        other.dealt, other.in_play = self.dealt, self.in_play
        other.waiting, other.step, other.laid = self.waiting, self.step, self.laid
        other.calls, other.round, other.bid = self.calls, self.round, self.bid
        other.bidder, other.declarer = self.bidder, self.declarer
        other.team, other.called = self.team, self.called
        other.stood, other.closer, other.announcer = self.stood, self.closer, self.announcer
        other.is_challenged, other.last_taker = self.is_challenged, self.last_taker
        other.ending, other.winners, other.is_made = self.ending, self.winners, self.is_made
        other.pot_was_empty, other.pot_is_drawn_on = self.pot_was_empty, self.pot_is_drawn_on
        other.pot_stood, other.was_tied = self.pot_stood, self.was_tied
        other.heaps = self.heaps
        other.last_result, other.rubber_points = self.last_result, self.rubber_points

    # Seats and sides

    def next_in(self, seats: Seats, seat: Seat) -> Seat:
        """The first of these seats after this one, which comes last itself."""
        seat = self.after(seat)
        while not holds(seats, seat):
            seat = self.after(seat)
        return seat

    def eldest(self) -> Seat:
        return self.next_in(self.in_play, self.dealer)

    def in_turn(self, seats: Seats) -> list[Seat]:
        """From the declarer, if among them, and otherwise from the seat after the dealer."""
        has_declarer = self.declarer != NOBODY and holds(seats, self.declarer)
        first = self.declarer if has_declarer else self.after(self.dealer)
        if seats == self.rules.every_seat:
            return self.round_from(first)
        return [seat for seat in self.round_from(first) if holds(seats, seat)]

    def fixed_side(self, seat: Seat) -> Seats:
        rules = self.rules
        if not rules.match.two_sides:
            return only(seat)
        return rules.every_seat ^ rules.even_seats if seat & 1 else rules.even_seats

    def side_of(self, seat: Seat) -> Seats:
        """As all know it."""
        if not self.team or self.called != NO_CARD or not holds(self.dealt, seat):
            return self.fixed_side(seat)
        return self.team if holds(self.team, seat) else self.dealt & ~self.team

    def sides(self) -> list[Seats]:
        """Those in play, from the eldest hand's."""
        if not self.team and self.in_play == self.rules.every_seat:
            return self.rules.sides_from[self.after(self.dealer)]
        sides: list[Seats] = []
        left = self.in_play
        while left:
            side = self.side_of(self.next_in(left, self.dealer))
            sides.append(side)
            left &= ~side
        return sides

    def tricks_of(self, seats: Seats) -> i64:
        tricks: i64 = 0
        seats &= self.rules.every_seat
        while seats:
            tricks += self.hands[first_of(seats)].tricks
            seats = without_first(seats)
        return tricks

    def points_of(self, seats: Seats) -> i64:
        points: i64 = 0
        seats &= self.rules.every_seat
        while seats:
            points += self.hands[first_of(seats)].points
            seats = without_first(seats)
        return points

    def holder_of(self, cards: Cards) -> Seat:
        """Who holds them all, among those in play."""
        for seat in range(self.players):
            if holds(self.in_play, seat) and not cards & ~self.hands[seat].cards:
                return seat
        return NOBODY

    # What the phases share

    def say(self, seat: Seat, move: Move) -> None:
        self.calls = [*self.calls, move * CALL_SEATS + seat]

    def show(self, kind: str, seat: Seat, why: list[str], cards: list[Card]) -> None:
        if self.log is not None:
            self.log.append(Event(kind, seat, why, cards))

    def tell_unseen(self, kind: str, seat: Seat, why: list[str], cards: list[Card]) -> None:
        if self.log is not None:
            self.log.append(Event(kind, seat, why, cards, [len(cards)], True))

    def take_from_stock(self, seat: Seat, number: i64) -> list[Card]:
        drawn, self.stock = self.stock[:number], self.stock[number:]
        for card in drawn:
            self.hands[seat].add(card)
        return drawn

    def end_deal(self, ending: str) -> None:
        self.ending = ending
        self.skip_to_settlement()

    def throw_in(self, deals_again: bool) -> None:
        self.deals_again = deals_again
        self.end_deal(PASSED)

    def win_unplayed(self, seat: Seat, ending: str) -> None:
        """The seat is credited with every trick."""
        self.hands[seat].tricks = self.hands[seat].size()
        self.winners = self.side_of(seat)
        self.end_deal(ending)

    def chips(self, seat: Seat) -> i64:
        return self.rules.purse + self.scores[seat] + self.gains[seat]

    def next_dealer(self) -> Seat:
        return self.dealer if self.deals_again else super().next_dealer()

    def cause_of_end(self, scores: list[i64]) -> str:
        cause = super().cause_of_end(scores)
        rules = self.rules
        if not cause and rules.purse and rules.purse + min(scores) < rules.stake:
            return "out-of-chips"
        return cause

    # What only the play knows

    def held_in_play(self, seat: Seat) -> Cards:
        """The cards that a seat holds or has played."""
        return self.hands[seat].cards

    def tricks_before_closing(self, seats: Seats) -> i64:
        return 0

    def renounces(self, seat: Seat) -> i64:
        return 0
