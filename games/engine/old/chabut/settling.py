"""Who pays whom, once every player has passed or is mati."""

from mypy_extensions import i64

from games.engine.old.chabut.hands import MATI, Worth
from games.engine.old.chabut.rules import Rules
from games.engine.old.state import NOBODY, Seat


class Contest:
    """Some hands measured together. Each of the other `seats` pays the `winner` one stake.

    `best` has those who hold the best hand, in the order of their passing; none if all are mati.
    """

    def __init__(self, seats: list[Seat], worths: list[Worth], rules: Rules) -> None:
        top: i64 = max([worths[seat].strength for seat in seats])
        self.seats = seats
        self.best = [seat for seat in seats if worths[seat].strength == top and top != MATI]
        self.winner: Seat = NOBODY
        if len(self.best) == 1 or (self.best and rules.ties == "first-wins"):
            self.winner = self.best[0]

    def deciding_rules(self, worths: list[Worth]) -> list[str]:
        if not self.best:
            return ["all-mati"]
        name = worths[self.best[0]].name
        names = ["winning-total", "settlement", "stake"]
        if name == "masok daun":
            names.insert(0, "masok-daun")
        if len(self.best) == 1:
            return names
        return (["equal-masok", "ties"] if name.startswith("masok") else ["ties"]) + names


def contests(done: list[Seat], dealer: Seat, worths: list[Worth], rules: Rules) -> list[Contest]:
    """`done` has every seat, in the order in which they stopped drawing."""
    if rules.settlement == "pool":
        return [Contest(done, worths, rules)]
    return [
        Contest([seat for seat in done if seat in (player, dealer)], worths, rules)
        for player in done
        if player != dealer
    ]


def collect(net: list[i64], payee: Seat, seats: list[Seat], amount: i64) -> None:
    """Each of `seats` but the payee pays so much. A negative amount is paid out to each."""
    for seat in seats:
        net[seat] = net[seat] - amount
        net[payee] = net[payee] + amount
