"""One contest, for the piccolo or the punto: a claim, an answer, a wager and a reply."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import Cards
from games.engine.old.gile.calls import (
    ACCEPT,
    BARATTO,
    CHALLENGE,
    CONTEST,
    NO_CALL,
    PASS,
    PICCOLO,
    RESTO,
    RESTO_BARATTO,
    VADA,
    is_barter,
    is_resto,
    names_points,
    points_named,
    wager_rule,
)
from games.engine.old.gile.hands import pair_in
from games.engine.old.gile.rules import Rules
from games.engine.old.state import NOBODY, Event, Move, Seat

CLAIMING: Final = 0
ANSWERING: Final = 1
WAGERING: Final = 2
REPLYING: Final = 3
STAGES: Final = ["claiming", "answering", "wagering", "replying"]


class Result:
    """How a contest ended: `unclaimed`, `unopposed`, `declined`, `challenge` or `barter`."""

    def __init__(self, claim: Move, how: str, winner: Seat, points: i64) -> None:
        self.claim = claim
        self.how = how
        self.winner = winner
        self.points = points


class Contest:
    """`waiting` has the seats yet to speak at this stage. They answer the word of `caller`."""

    def __init__(self, claim: Move, waiting: list[Seat], said: list[Move]) -> None:
        self.claim = claim
        self.stage: i64 = CLAIMING
        self.waiting = waiting
        self.said = said
        self.caller: Seat = NOBODY
        self.wager: Move = NO_CALL
        self.stake: i64 = 0

    def calls(self, hand: Cards, rules: Rules) -> list[Move]:
        """What the first of those waiting may say."""
        calls: list[Move]
        if self.stage == WAGERING:
            calls = [VADA + points for points in range(1, rules.stake_limit + 1)]
            calls += [BARATTO + points for points in range(1, rules.stake_limit + 1)]
        elif self.stage == REPLYING:
            calls = [PASS, ACCEPT if is_barter(self.wager) else CHALLENGE]
        elif self.needs_a_pair(rules) and not pair_in(hand):
            calls = [PASS]
        else:
            calls = [PASS, self.claim if self.stage == CLAIMING else CONTEST]
        if self._allows_resto(rules):
            calls += [RESTO, RESTO_BARATTO]
        return calls

    def needs_a_pair(self, rules: Rules) -> bool:
        return self.claim == PICCOLO and not rules.piccolo_bluff

    def put_to(self, seats: list[Seat], stage: i64, caller: Seat) -> None:
        self.waiting = seats
        self.stage = stage
        self.caller = caller

    def why_not(self, call: Move) -> Event:
        """The cause for which a call that is not among `calls` is refused."""
        seat = self.waiting[0]
        if is_resto(call):
            kind = "resto-stands" if is_resto(self.wager) else "resto-too-soon"
            return Event(kind, seat, ["resto-offered", "resto"])
        if self.stage == WAGERING:
            if names_points(call):
                return Event("stake-limit", seat, ["stake-limit"], None, [points_named(call)])
            return Event("must-wager", seat, ["vada"])
        if self.stage == REPLYING:
            if names_points(call):
                return Event("no-raising", seat, ["vada-raised"])
            return Event("must-reply", seat, [wager_rule(self.wager)], None, [self.wager])
        if call == (self.claim if self.stage == CLAIMING else CONTEST):
            return Event("needs-a-pair", seat, ["piccolo-bluff"])
        if names_points(call):
            rule = "baratto-offered" if is_barter(call) else "vada"
            return Event("wager-too-soon", seat, [rule, "contest-claim"])
        kind = "must-claim" if self.stage == CLAIMING else "must-answer"
        return Event(kind, seat, ["contest-claim"], None, [self.claim])

    def copy(self) -> "Contest":
        twin = Contest(self.claim, self.waiting.copy(), self.said.copy())
        twin.stage = self.stage
        twin.caller = self.caller
        twin.wager = self.wager
        twin.stake = self.stake
        return twin

    def _allows_resto(self, rules: Rules) -> bool:
        if is_resto(self.wager):
            return False
        return self.stage >= WAGERING or rules.resto_offered == "any-turn"
