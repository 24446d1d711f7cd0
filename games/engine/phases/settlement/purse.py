"""Chips changing hands. Where players have a purse, nobody pays more than is in it."""

from mypy_extensions import i64

from games.engine.core.events import POT, Seat
from games.engine.phases.state import DealState, Seats


def put_in(state: DealState, seat: Seat, owed: i64, why: list[str]) -> None:
    if owed:
        _pay(state, seat, POT, owed, state.chips(seat), why)


def put_in_together(state: DealState, party: Seats, owed: i64, why: list[str]) -> None:
    seats = state.in_turn(party)
    for place in range(len(seats)):
        put_in(state, seats[place], _share(owed, len(seats), place), why)


def take_out(state: DealState, party: Seats, amount: i64, why: list[str]) -> None:
    amount = min(amount, state.pot)
    seats = state.in_turn(party)
    for place in range(len(seats)):
        state.pay(POT, seats[place], _share(amount, len(seats), place), why)
    if amount:
        state.pot_is_drawn_on = True


def collect(state: DealState, party: Seats, others: Seats, each: i64, why: list[str]) -> None:
    """Each of the others pays so much, and the party shares it."""
    for member, other, owed in _dues(state, party, others, each):
        _pay(state, other, member, owed, state.chips(other), why)


def pay_out(state: DealState, party: Seats, others: Seats, each: i64, why: list[str]) -> None:
    """The party shares the cost. A member who is short pays all the others alike."""
    dues = _dues(state, party, others, each)
    for payer in state.in_turn(party):
        theirs = [(other, owed) for member, other, owed in dues if member == payer]
        chips = state.chips(payer)
        for other, owed in theirs:
            _pay(state, payer, other, owed, chips // len(theirs), why)


def _dues(state: DealState, party: Seats, others: Seats, each: i64) -> list[tuple[int, int, int]]:
    """Equal sides settle in pairs. Otherwise the odd chips fall to the party's seats in turn."""
    members, rest = state.in_turn(party), state.in_turn(others)
    size: i64 = len(members)
    if len(rest) == size:
        return [(int(members[at]), int(rest[at]), int(each)) for at in range(size)]
    dues: list[tuple[int, int, int]] = []
    first: i64 = 0
    for other in rest:
        for place in range(size):
            dues.append((members[(first + place) % size], other, _share(each, size, place)))
        first += each % size
    return dues


def _share(amount: i64, among: i64, place: i64) -> i64:
    return amount // among + i64(place < amount % among)


def _pay(state: DealState, payer: Seat, payee: Seat, owed: i64, most: i64, why: list[str]) -> None:
    if state.rules.purse and owed > most:
        state.tell("short", payer, ["out-of-chips", *why], [payee, owed, most])
        state.pay(payer, payee, most, [*why, "out-of-chips"])
    else:
        state.pay(payer, payee, owed, why)
