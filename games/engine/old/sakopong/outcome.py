"""Who takes the stakes when the five tricks have been played."""

from mypy_extensions import i64

from games.engine.old.sakopong.rules import Rules
from games.engine.old.state import NOBODY, Seat


class Outcome:
    """`kind` is `won`, `sri` or `level`. With no `winner`, the stakes go back."""

    def __init__(self, kind: str, winner: Seat, tricks: list[i64], rules: list[str]) -> None:
        self.kind = kind
        self.winner = winner
        self.tricks = tricks
        self.rules = rules


def outcome_of(tricks: list[i64], took_last: Seat, rules: Rules) -> Outcome:
    if rules.sri == "each-has-a-trick" and min(tricks) > 0:
        return Outcome("sri", NOBODY, tricks, ["sri"])
    paid = ["deal-won-by", "settlement", "stake"]
    if rules.deal_won_by == "last-trick":
        return Outcome("won", took_last, tricks, paid)
    most = max(tricks)
    if tricks.count(most) == 1:
        return Outcome("won", tricks.index(most), tricks, paid)
    if rules.sri == "only-if-level":
        return Outcome("sri", NOBODY, tricks, ["sri", "ties", "deal-won-by"])
    return Outcome("level", NOBODY, tricks, ["ties", "deal-won-by"])


def payments(outcome: Outcome, rules: Rules) -> list[i64]:
    """What each seat gains."""
    players = len(outcome.tricks)
    if outcome.winner == NOBODY:
        return [0] * players
    net: list[i64] = [-rules.stake] * players
    net[outcome.winner] = rules.stake * (players - 1)
    return net
