"""Who stakes, in what order, and who holds the cards where the table has two sides."""

from games.engine.core.events import Seat
from games.engine.families.banking.state import BankingState


def stakers(state: BankingState) -> list[Seat]:
    """A dealer who holds the bank stakes nothing."""
    seats = state.dealt_in()
    return seats[:-1] if state.rules.has_bank else seats


def sides_of(state: BankingState) -> tuple[list[Seat], list[Seat]]:
    """Each is counted outward from the dealer. The first has the odd player."""
    seats = stakers(state)
    middle = (len(seats) + 1) // 2
    return seats[:middle], seats[middle:][::-1]


def holders_of_sides(state: BankingState) -> tuple[Seat, Seat]:
    first, second = sides_of(state)
    first_moved, second_moved = state.bank.moved_on
    return first[first_moved % len(first)], second[second_moved % len(second)]


def staking_order(state: BankingState) -> list[Seat]:
    """Where the bank may not cover every stake, two sides take it by turns."""
    if not (state.rules.has_capital and state.rules.has_sides):
        return stakers(state)
    first, second = sides_of(state)
    return [side[at] for at in range(len(first)) for side in [first, second] if at < len(side)]
