"""Who has won a deal: a declarer by the contract, and anyone else by `deal-won-by`."""

from mypy_extensions import i64

from games.engine.core.cards import count, first_of, holds, only
from games.engine.core.events import NOBODY
from games.engine.core.questions.answers import Answers
from games.engine.phases import slugs
from games.engine.phases.settlement.result import ALL_MISSED, BEATEN, DRAWN, LEVEL, LOST, WON
from games.engine.phases.state import NO_SEATS, DealState, Seats


class Verdict:
    def __init__(self, answers: Answers) -> None:
        self.plurality_wins: str = answers.get(slugs.PLURALITY_WINS, "always")
        self.is_for_pot: bool = answers["deal-score"] == "pot"
        self.opponent_takes_pot: bool = answers.get(slugs.OPPONENT_TAKES_POT, False)
        task = answers.get("deal-won-by", "most-points")
        self.won_by: str = task
        self.number: i64 = answers.get("winning-number", 0)
        self.drawn: str = answers.get(slugs.DRAWN_DEAL, "")
        self.ties: str = answers.get("ties", "stand-off")

    def reach(self, state: DealState) -> str:
        """Set `winners` and `is_made`, unless the play has settled them, and give the outcome."""
        if state.declarer != NOBODY:
            return self._on_contract(state)
        if state.ending == ALL_MISSED:
            others = [side for side in state.sides() if not holds(side, state.announcer)]
            # Where so many tricks are needed, the announcer's failure does not supply them.
            is_default = len(others) == 1 and self.won_by != "enough-tricks"
            state.winners = others[0] if is_default else NO_SEATS
        elif not state.winners:
            return self._among_sides(state)
        return WON if state.winners else DRAWN

    def is_fulfilled(self, state: DealState) -> bool:
        contract, team = state.bid.contract, state.team
        goal, tricks = contract.goal, state.tricks_of(team)
        if goal == "tricks":
            return tricks >= contract.number
        if goal == "few-tricks":
            return tricks <= contract.number
        if goal == "points":
            return state.points_of(team) >= contract.number
        if goal == "most-points":
            return state.points_of(team) > state.points_of(~team)
        if tricks > state.tricks_of(~team):
            return True
        will_do = self.plurality_wins == "always" or (
            self.plurality_wins == "taking-in" and contract.exchanges
        )
        return will_do and tricks > state.tricks_of(_best_opponent(state, False))

    def _on_contract(self, state: DealState) -> str:
        if state.winners:
            state.is_made = bool(state.winners & state.team)
            return WON if state.is_made else LOST
        state.is_made = state.ending != ALL_MISSED and self.is_fulfilled(state)
        if state.is_made:
            state.winners = state.team
            return WON
        opponents = state.dealt & ~state.team
        if not self.is_for_pot:
            state.winners = opponents
            return LOST
        if not self.opponent_takes_pot:
            return LOST
        if state.bid.contract.goal == "most-tricks" and not state.rules.match.two_sides:
            opponents = _best_opponent(state, True)
        if state.tricks_of(opponents) <= state.tricks_of(state.team):
            return DRAWN
        state.winners = opponents
        return BEATEN

    def _among_sides(self, state: DealState) -> str:
        sides = state.sides()
        if self.drawn == "each-has-a-trick" and all(state.tricks_of(side) for side in sides):
            return DRAWN
        if self.won_by == "last-trick":
            state.winners = state.side_of(state.last_taker) if state.last_taker != NOBODY else 0
            return WON if state.winners else DRAWN
        by_tricks = self.won_by == "most-tricks" or self.won_by == "enough-tricks"
        first: Seats = NO_SEATS
        leaders: Seats = NO_SEATS
        most: i64 = 0
        for side in sides:
            total = state.tricks_of(side) if by_tricks else state.points_of(side)
            if not first or total > most:
                first, leaders, most = side, side, total
            elif total == most:
                leaders |= side
        if most < self.number:
            return DRAWN
        if self.won_by == "claimed-points" and state.points_of(~first) >= self.number:
            return DRAWN
        if leaders != first and self.ties == "dealer-loses":
            leaders &= ~state.side_of(state.dealer)
            first = state.side_of(first_of(leaders))
        if leaders == first or self.ties == "first-wins":
            state.winners = first
        elif self.ties == "dealer-wins" and holds(leaders, state.dealer):
            state.winners = state.side_of(state.dealer)
        else:
            return DRAWN if self.drawn == "only-if-level" else LEVEL
        return WON


def _best_opponent(state: DealState, must_be_alone: bool) -> Seats:
    best: Seats = NO_SEATS
    most: i64 = -1
    for seat in state.in_turn(state.dealt & ~state.team):
        tricks = state.hands[seat].tricks
        if tricks > most:
            best, most = only(seat), tricks
        elif tricks == most and must_be_alone:
            best |= only(seat)
    return best if count(best) == 1 else NO_SEATS
