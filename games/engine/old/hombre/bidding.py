"""Finding the hombre: each speaks once, from the eldest hand round to the dealer."""

from games.engine.old.hombre.calls import PASS, SILENT, STAND, TAKE
from games.engine.old.hombre.rules import PLAYERS, Rules
from games.engine.old.state import NOBODY, Move, Seat


class Bidding:
    """The hombre either takes in cards (tomando) or stands on the hand as dealt (sem tomar)."""

    def __init__(self, said: list[Move], hombre: Seat) -> None:
        self.said = said
        self.hombre = hombre

    @property
    def takes_in(self) -> bool:
        return self.hombre != NOBODY and self.said[self.hombre] == TAKE

    def choices(self, rules: Rules) -> list[Move]:
        """What the next to speak may say. Passing alone is no choice, and closes the bidding."""
        if self.hombre == NOBODY:
            return [PASS, TAKE, STAND]
        if self.takes_in and rules.standing_overcalls:
            return [PASS, STAND]
        return [PASS]

    def followed_by(self, seat: Seat, call: Move) -> "Bidding":
        said = self.said.copy()
        said[seat] = call
        return Bidding(said, self.hombre if call == PASS else seat)


def unopened() -> Bidding:
    return Bidding([SILENT] * PLAYERS, NOBODY)
