"""Which side wins a deal, and what it scores."""

from mypy_extensions import i64

from games.engine.old.solo.rules import HAND_SIZE, PLAYERS, Rules
from games.engine.old.state import Move, Seat
from games.engine.old.trick_points import TrickValues, deal_score, points_taken
from games.engine.old.tricks import Trick


class Count:
    """The tricks taken so far: the points and tricks of the solo, and those of the two allies."""

    def __init__(self, taken: list[Trick], solo: Seat, values: TrickValues) -> None:
        self.solo_points: i64 = 0
        self.allied_points: i64 = 0
        self.solo_tricks: i64 = 0
        for trick in taken:
            if trick.winner(PLAYERS) == solo:
                self.solo_points += points_taken(trick, values)
                self.solo_tricks += 1
            else:
                self.allied_points += points_taken(trick, values)


def solo_succeeds(count: Count, rules: Rules) -> bool:
    if rules.solo_contract == "seven-tricks":
        return HAND_SIZE - count.solo_tricks <= 5
    if rules.solo_contract == "thirty-six-points":
        return count.solo_points >= 36
    return count.solo_points > count.allied_points


class Result:
    """How a deal ended. Only the side that won it scores, and each ally scores the whole `gain`.

    Where all passed there is no solo, and nothing is counted or gained.
    """

    def __init__(self, dealer: Seat, solo: Seat, call: Move, count: Count, rules: Rules) -> None:
        self.dealer = dealer
        self.solo = solo
        self.call = call
        self.count = count
        self.made: bool = solo_succeeds(count, rules)
        alone, allied = count.solo_points, count.allied_points
        won, lost = (alone, allied) if self.made else (allied, alone)
        self.gain: i64 = deal_score(won, lost, rules.deal_score)

    def points(self) -> list[i64]:
        return by_seat(self.dealer, self.solo, self.count.solo_points, self.count.allied_points)

    def gains(self) -> list[i64]:
        if self.made:
            return by_seat(self.dealer, self.solo, self.gain, 0)
        return by_seat(self.dealer, self.solo, 0, self.gain)


def by_seat(dealer: Seat, solo: Seat, alone: i64, allied: i64) -> list[i64]:
    """Each seat's share of a figure for the solo and one for the allies. The dealer has none."""
    return [0 if seat == dealer else alone if seat == solo else allied for seat in range(PLAYERS)]
