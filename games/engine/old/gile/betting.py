"""The course of a contest, from the first claim to the points that it is worth."""

from abc import abstractmethod

from mypy_extensions import i64

from games.engine.old.gile.calls import (
    ACCEPT,
    CHALLENGE,
    CONTEST,
    NO_CALL,
    PASS,
    PICCOLO,
    is_barter,
    is_resto,
    points_named,
    wager_rule,
)
from games.engine.old.gile.card_play import HAS_NONE, HAS_PAIR, CardPlay
from games.engine.old.gile.contest import ANSWERING, CLAIMING, REPLYING, WAGERING, Contest, Result
from games.engine.old.gile.rules import Rules
from games.engine.old.state import NOBODY, Event, Move, Seat


class Betting(CardPlay):
    def __init__(self, rules: Rules, players: i64, seed: int) -> None:
        super().__init__(rules, players, seed)
        self.contest = Contest(PICCOLO, [], [])

    @abstractmethod
    def contest_ended(self, result: Result) -> None: ...

    def open_contest(self, claim: Move) -> None:
        self.contest = Contest(claim, self.from_elder(), [NO_CALL] * self.players)
        self.to_move = self.contest.waiting[0]

    def needs(self, seat: Seat) -> i64:
        """The points that this seat's side lacks for game."""
        return self.rules.target_score - self.scores[seat]

    def speak(self, seat: Seat, call: Move) -> None:
        self.contest.said[seat] = call
        if call == PASS:
            self._pass(seat)
        elif call in (self.contest.claim, CONTEST):
            self._enter(seat)
        elif call in (CHALLENGE, ACCEPT):
            self._take_up(seat)
        else:
            self._wager(seat, call)

    def _opponents_of(self, seat: Seat) -> list[Seat]:
        return [other for other in self.round_from(seat) if not self.same_side(seat, other)]

    def _ask(self, seats: list[Seat], stage: i64, caller: Seat) -> None:
        self.contest.put_to(seats, stage, caller)
        self.to_move = seats[0]

    def _enter(self, seat: Seat) -> None:
        """Claim, or contest a claim."""
        contest = self.contest
        if contest.needs_a_pair(self.rules):
            self.told[seat] = HAS_PAIR
        if contest.stage == CLAIMING:
            self._tell("claim", seat, ["contest-claim", "contest-order"])
            self._ask(self._opponents_of(seat), ANSWERING, seat)
        else:
            self._tell("contest", seat, ["contest-claim", "contest-answer"])
            self._ask([contest.caller], WAGERING, seat)

    def _wager(self, seat: Seat, call: Move) -> None:
        contest = self.contest
        contest.wager = call
        contest.stake = self.needs(seat) if is_resto(call) else points_named(call)
        if self.log is not None:
            figures: list[i64] = [contest.claim, call, contest.stake]
            self.log.append(Event("wager", seat, [wager_rule(call)], None, figures))
        against = self._opponents_of(seat) if contest.caller == NOBODY else [contest.caller]
        self._ask(against, REPLYING, seat)

    def _pass(self, seat: Seat) -> None:
        contest, rules = self.contest, self.rules
        if contest.stage == CLAIMING:
            self._tell("no-claim", seat, ["first-turn", "play-direction"])
        elif contest.stage == ANSWERING:
            self._tell("buono", seat, ["contest-claim", "contest-answer"])
        else:
            self._tell("decline", seat, ["declined-wager"])
        if len(contest.waiting) > 1:
            self._ask(contest.waiting[1:], contest.stage, contest.caller)
        elif contest.stage == CLAIMING:
            self._award("unclaimed", NOBODY, 0, ["contest-unclaimed"])
        elif contest.stage == ANSWERING:
            self._award("unopposed", contest.caller, rules.unopposed_claim, ["unopposed-claim"])
        else:
            self._award("declined", contest.caller, rules.declined_wager, ["declined-wager"])

    def _take_up(self, seat: Seat) -> None:
        contest = self.contest
        bettor, barter = contest.caller, is_barter(contest.wager)
        how = "barter" if barter else "challenge"
        if self.log is not None:
            why = [wager_rule(contest.wager), "wager-hands"]
            self.log.append(Event(how, seat, why, None, [bettor]))
        if barter:
            self.exchange(bettor, seat)
        best = self.show_down(contest.claim, bettor, seat, barter)
        winner = best[0]
        pairless = contest.claim == PICCOLO and self.told[winner] == HAS_NONE
        if pairless and self.rules.piccolo_no_pair == "stand-off":
            winner = NOBODY
        elif not all(self.same_side(winner, other) for other in best):
            self._tell("level", winner, ["piccolo-no-pair", "ties"] if pairless else ["ties"])
        if barter and not self.rules.baratto_kept:
            self.exchange(bettor, seat)
            self._tell("hands-back", bettor, ["baratto-kept"])
        if winner == NOBODY:
            self._award(how, NOBODY, 0, ["piccolo-no-pair"])
        else:
            self._pay_wager(how, winner)

    def _pay_wager(self, how: str, winner: Seat) -> None:
        contest = self.contest
        points, why = contest.stake, [wager_rule(contest.wager), "points-from"]
        if not self.same_side(winner, contest.caller):
            why[0] = "resto-stake" if is_resto(contest.wager) else "challenger-gains"
            if is_resto(contest.wager) and self.rules.resto_stake == "winner-needs":
                points = self.needs(winner)
        self._award(how, winner, points, why)

    def _award(self, how: str, winner: Seat, points: i64, why: list[str]) -> None:
        if self.log is not None:
            kind = "unclaimed" if how == "unclaimed" else "void" if winner == NOBODY else "gain"
            self.log.append(Event(kind, winner, why, None, [self.contest.claim, points]))
        self.contest_ended(Result(self.contest.claim, how, winner, points))

    def _tell(self, kind: str, seat: Seat, why: list[str]) -> None:
        if self.log is not None:
            self.log.append(Event(kind, seat, why, None, [self.contest.claim]))
