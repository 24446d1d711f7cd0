"""What is carried from deal to deal while one dealer holds the bank."""

from mypy_extensions import i64

from games.engine.core.events import NOBODY, Seat


class Bank:
    """`keeper` has put up the `capital`, and holds the bank in the turn of `in_turn`.

    `challenger` went bank in the last deal, and in `challenges` deals running. `moved_on` says how
    often the cards have passed to another holder, on the first side of the table and on the second.
    """

    def __init__(self) -> None:
        self.keeper: Seat = NOBODY
        self.in_turn: Seat = NOBODY
        self.capital: i64 = 0
        self.deals: i64 = 0
        self.has_won = False
        self.stakes_remain = False
        self.challenger: Seat = NOBODY
        self.challenges: i64 = 0
        self.moved_on: tuple[i64, i64] = (0, 0)

    def give_to(self, keeper: Seat, capital: i64) -> None:
        self.keeper, self.in_turn, self.capital = keeper, keeper, capital
        self.deals, self.stakes_remain, self.moved_on = 0, False, (0, 0)

    def copy(self) -> "Bank":
        twin = Bank()
        twin.keeper, twin.in_turn, twin.capital = self.keeper, self.in_turn, self.capital
        twin.deals, twin.has_won, twin.stakes_remain = self.deals, self.has_won, self.stakes_remain
        twin.challenger, twin.challenges = self.challenger, self.challenges
        twin.moved_on = self.moved_on
        return twin
