"""The chips in front of each player and in the pot. All sums here are in lesser counters."""

from mypy_extensions import i64

from games.engine.old.hombre.rules import PLAYERS
from games.engine.old.state import NOBODY, Event, Seat


def opponents_of(seat: Seat) -> list[Seat]:
    return [(seat + 1) % PLAYERS, (seat + 2) % PLAYERS]


class Bank:
    """Nobody pays more than they hold, so the pot is bounded by the chips on the table.

    A payment's `why` is its parameters, of which the first says what it is for.
    """

    def __init__(self, chips: list[i64], pot: i64, log: list[Event] | None) -> None:
        self.chips = chips
        self.pot = pot
        self.log = log

    def stake(self, each: i64) -> None:
        """A deal begins only if everyone has enough for this."""
        self.chips = [held - each for held in self.chips]
        self.pot += each * PLAYERS

    def put_in(self, seat: Seat, owed: i64, why: list[str]) -> None:
        self._pay(seat, NOBODY, owed, self.chips[seat], why)

    def collect(self, seat: Seat, owed: i64, why: list[str]) -> None:
        """From each opponent."""
        for payer in opponents_of(seat):
            self._pay(payer, seat, owed, self.chips[payer], why)

    def pay_out(self, seat: Seat, owed: i64, why: list[str]) -> None:
        """To each opponent, and equally if there is not enough."""
        most = self.chips[seat] // 2
        for payee in opponents_of(seat):
            self._pay(seat, payee, owed, most, why)

    def award_pot(self, seat: Seat, why: list[str]) -> None:
        if self.log is not None:
            self.log.append(Event("pot", seat, why, None, [self.pot]))
        self.chips[seat] = self.chips[seat] + self.pot
        self.pot = 0

    def share_pot(self, order: list[Seat]) -> None:
        """Equally, the odd chips going to the first in order."""
        if not self.pot:
            return
        shares: list[i64] = [self.pot // PLAYERS] * PLAYERS
        for seat in order[: self.pot % PLAYERS]:
            shares[seat] = shares[seat] + 1
        self.chips = [self.chips[seat] + shares[seat] for seat in range(PLAYERS)]
        self.pot = 0
        if self.log is not None:
            self.log.append(Event("shares", NOBODY, ["last-pot", "odd-chips"], None, shares))

    def copy(self) -> "Bank":
        return Bank(self.chips.copy(), self.pot, None)

    def _pay(self, payer: Seat, payee: Seat, owed: i64, most: i64, why: list[str]) -> None:
        if not owed:
            return
        paid = min(owed, most)
        self.chips[payer] = self.chips[payer] - paid
        if payee == NOBODY:
            self.pot += paid
        else:
            self.chips[payee] = self.chips[payee] + paid
        if self.log is not None:
            rules = why if paid == owed else [*why, "out-of-chips"]
            self.log.append(Event("pay", payer, rules, None, [payee, owed, paid]))
