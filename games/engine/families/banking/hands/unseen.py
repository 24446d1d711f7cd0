"""Arranging the unseen cards so that each hidden hand fits what its holder has done.

What the table learns is about totals, not single cards, and at a full table nearly every card may
be in a hand. Dealing afresh until all fit could take for ever, so cards are exchanged instead.
"""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import Card, rank_of
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, Seat
from games.engine.families.banking.assembly import BankingAssembly
from games.engine.families.banking.hands.duties import Duties
from games.engine.families.banking.seats import BUST, PASSED, PLAYING, THROWN, WITHDRAWN, Seats

#: An exchange that makes matters worse is kept once in so many times for each pip that it costs.
_RELUCTANCE: Final = 20
#: Exchanges tried for each hidden card after all the hands fit, lest they only just fit.
_STIRS: Final = 6
#: Hands tried for a seat that has stood, before it is believed to have stood low.
_TRIES: Final = 8
#: A split hand that does not fit is given a pair of another rank once in so many exchanges.
_PATIENCE: Final = 20


class Unseen:
    """Changes the hands and the stock in place. A hidden card is known by a number: those of the
    hands come first, and then the stock's.

    Any arrangement that fits can come out, but they are not all exactly as likely.
    """

    def __init__(
        self, rules: BankingAssembly, seats: Seats, stock: list[Card], dealer: Seat, by: Generator
    ) -> None:
        self.rules = rules
        self.seats = seats
        self.stock = stock
        self.dealer = dealer
        self.chance = by
        self.owners: list[Seat] = []
        self.places: list[i64] = []
        self.numbers: dict[Seat, list[i64]] = {}
        self.misfits: list[i64] = [0] * len(seats.hands)

    def add(self, seat: Seat, places: list[i64]) -> None:
        if places:
            self.numbers[seat] = [len(self.places) + at for at in range(len(places))]
            self.owners.extend([seat] * len(places))
            self.places.extend(places)

    def fit(self) -> None:
        for seat in self.numbers:
            self.misfits[seat] = self._misfit(seat)
        wrong = self._wrong()
        stirred: list[i64] = [number for seat in wrong for number in self.numbers[seat]]
        while wrong:
            hand = wrong[self.chance.below(len(wrong))]
            numbers = self.numbers[hand]
            is_split = self.seats.owner(hand) in self.seats.split_from
            if is_split and self.chance.below(_PATIENCE) == 0:
                self._change_pair(self.seats.owner(hand))
            else:
                self._try_exchange(numbers[self.chance.below(len(numbers))], True)
            wrong = self._wrong()
        for number in stirred * _STIRS:
            self._try_exchange(number, False)

    def give_reasons_to_stand(self) -> None:
        """Look in the stock for cards on which those who have stood would have done so."""
        for seat, numbers in self.numbers.items():
            if self.seats.status[seat] == PASSED and self.stock and not self._would_stand(seat):
                self._find_reason(seat, numbers)

    def _find_reason(self, seat: Seat, numbers: list[i64]) -> None:
        hand, stock = self.seats.hands[seat].copy(), self.stock.copy()
        for _try in range(_TRIES):
            for number in numbers:
                self._exchange(number, len(self.places) + self.chance.below(len(stock)))
            if self._would_stand(seat) and not self._misfit(seat):
                return
        self.seats.hands[seat] = hand
        self.stock[:] = stock

    def _would_stand(self, seat: Seat) -> bool:
        return self._duties(seat).would_stand(self.seats.hands[seat])

    def _duties(self, seat: Seat) -> Duties:
        return self.rules.dealers_duties if seat == self.dealer else self.rules.players_duties

    def _wrong(self) -> list[Seat]:
        return [seat for seat in self.numbers if self.misfits[seat]]

    def _try_exchange(self, one: i64, may_worsen: bool) -> None:
        other = self.chance.below(len(self.places) + len(self.stock))
        first = self.owners[one]
        second = self.owners[other] if other < len(self.owners) else i64(NOBODY)
        touched: list[Seat] = [first] if second in (first, NOBODY) else [first, second]
        if self.seats.split_from:
            owners = [self.seats.owner(hand) for hand in touched]
            touched = [hand for hand in self.numbers if self.seats.owner(hand) in owners]
        self._exchange(one, other)
        after: list[i64] = [self._misfit(seat) for seat in touched]
        cost: i64 = sum(after) - sum([self.misfits[seat] for seat in touched])
        if cost > 0 and not (may_worsen and self._puts_up_with(cost)):
            self._exchange(one, other)
            return
        for at in range(len(touched)):
            self.misfits[touched[at]] = after[at]

    def _change_pair(self, seat: Seat) -> None:
        """Begin all the seat's hidden hands with one rank. Card by card, that would take long."""
        firsts = [self.numbers[h][0] for h in self.seats.hands_of(seat) if h in self.numbers]
        hidden = range(len(self.places) + len(self.stock))
        rank = rank_of(self._card(self.chance.below(len(hidden))))
        spare: list[i64] = [n for n in hidden if rank_of(self._card(n)) == rank and n not in firsts]
        lacking: list[i64] = [n for n in firsts if rank_of(self._card(n)) != rank]
        if len(spare) < len(lacking):
            return
        self.chance.shuffle(spare)
        for number in lacking:
            self._exchange(number, spare.pop())
        for hand in self.numbers:
            self.misfits[hand] = self._misfit(hand)

    def _card(self, number: i64) -> Card:
        if number >= len(self.places):
            return self.stock[number - len(self.places)]
        return self.seats.hands[self.owners[number]][self.places[number]]

    def _puts_up_with(self, cost: i64) -> bool:
        while cost and self.chance.below(_RELUCTANCE) == 0:
            cost -= 1
        return cost == 0

    def _exchange(self, one: i64, other: i64) -> None:
        hand, place = self.seats.hands[self.owners[one]], self.places[one]
        cards, at = self.stock, other - len(self.places)
        if at < 0:
            cards, at = self.seats.hands[self.owners[other]], self.places[other]
        hand[place], cards[at] = cards[at], hand[place]

    def _misfit(self, seat: Seat) -> i64:
        """About how many pips the hand is from one that could have been played so."""
        rules, hand, status = self.rules, self.seats.hands[seat], self.seats.status[seat]
        if status == WITHDRAWN:
            return 0
        pips = self._unpaired(seat) if self.seats.split_from else i64(0)
        if rules.ranking.has_naturals:
            longest = len(hand) if rules.ranking.has_drawn_naturals else rules.hand_size
            for held in range(rules.hand_size, longest + 1):
                if rules.ranking.worth_of(hand[:held]).is_natural:
                    pips += 1
        if status == THROWN and not rules.ranking.worth_of(hand).may_be_thrown:
            pips += 1
        has_moved = status != PLAYING or len(hand) > rules.hand_size
        return pips + self._misfit_of_draws(seat, hand, status) if has_moved else pips

    def _unpaired(self, hand: Seat) -> i64:
        """The hands that come of one pair all begin with the same rank."""
        seats = self.seats
        theirs = [seats.hands[each] for each in seats.hands_of(seats.owner(hand))]
        rank = rank_of(seats.hands[hand][0])
        return len([cards for cards in theirs if cards and rank_of(cards[0]) != rank])

    def _misfit_of_draws(self, seat: Seat, hand: list[Card], status: i64) -> i64:
        counting, duties = self.rules.counting, self._duties(seat)
        pips: i64 = 0
        for held in range(self.rules.hand_size, len(hand)):
            if duties.against_drawing(hand[:held]):
                pips += 1 + counting.pips_over(hand[:held])
        if status == BUST:
            return pips + max(i64(0), counting.best + 1 - counting.sum_of(hand))
        if status == PASSED and duties.against_standing(hand):
            pips += max(i64(1), duties.pips_wanting(hand))
        return pips + counting.pips_over(hand) if self.rules.busts_are_thrown else pips
