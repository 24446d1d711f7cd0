"""Ways in which the play may end before the cards run out."""

from mypy_extensions import i64

from games.engine.core.cards import NO_CARD, first_of, holds, only
from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.families.tricks.layout import Layout
from games.engine.families.tricks.rules import TrickRules
from games.engine.phases import slugs
from games.engine.phases.calls import CONTINUE, STOP
from games.engine.phases.settlement.paying import pay_early
from games.engine.phases.settlement.result import ALL_MISSED, ALL_TAKEN, STOPPED
from games.engine.phases.settlement.verdict import Verdict


class Endings:
    """A side with `tricks_to_stop` says whether it stops, or plays on for every trick left."""

    def __init__(self, rules: TrickRules) -> None:
        answers = rules.answers
        self.verdict = Verdict(answers)
        self.tricks_to_stop: i64 = answers.get(slugs.TRICKS_TO_STOP, 0)
        self.partner_decides: bool = answers.get(slugs.WHO_DECIDES) == "takers-partner"
        self.may_play_on_late: bool = answers.get(slugs.PLAYING_ON_LATE, False)
        self.points_to_go_out: i64 = answers.get("going-out-points", 0)
        self.are_possible: bool = bool(self.tricks_to_stop or self.points_to_go_out) or any(
            bid.contract.stops for bid in rules.bids
        )
        #: Declarations that wait for the first trick, and may win the game.
        self.late_declarations = rules.payments_at("after-first-trick")
        self.has_all_tricks_call: bool = answers.get("all-tricks-call", False)
        self.are_possible |= bool(self.late_declarations) or self.has_all_tricks_call

    def play_goes_on(self, state: Layout, taker: Seat) -> bool:
        """After a trick, which may have been the last, and which `NOBODY` takes if it is tied."""
        has_cards = bool(state.hands[state.trick.leader].cards)
        if len(state.taken) == 1 and self.late_declarations:
            pay_early(state, self.late_declarations)
            if state.cut_short:
                return False
        if taker == NOBODY:
            return has_cards
        if self.goes_out(state, taker):
            return False
        if self.tricks_to_stop and state.announcer != NOBODY:
            return _after_playing_on(state, taker, has_cards)
        if self.has_all_tricks_call and state.announcer != NOBODY and state.announcer != taker:
            state.tell("call-lost", state.announcer, ["all-tricks-call"], [])
            state.ending = ALL_MISSED
            return False
        if not has_cards or state.called != NO_CARD:
            return has_cards
        if state.bid.contract.stops and self._is_decided(state):
            state.tell("decided", NOBODY, [state.bid.contract.rule], [])
            state.ending = STOPPED
            return False
        if self.tricks_to_stop and self._has_won(state, taker):
            self._ask(state, taker)
        return True

    def goes_out(self, state: Layout, seat: Seat) -> bool:
        side = state.side_of(seat)
        if not self.points_to_go_out or state.points_of(side) < self.points_to_go_out:
            return False
        state.tell("go-out", seat, ["going-out-points"], [state.points_of(side)])
        state.winners, state.ending = side, STOPPED
        return True

    def answers(self, state: Layout) -> list[Move]:
        has_lost_one = state.tricks_of(~state.side_of(state.to_move)) > 0
        return [STOP] if has_lost_one and not self.may_play_on_late else [STOP, CONTINUE]

    def refusal(self, state: Layout, move: Move) -> Event:
        seat = state.to_move
        if not state.is_deciding:
            kind = "not-asked" if state.announcer == NOBODY else "answered"
            return Event(kind, seat, [slugs.TRICKS_TO_STOP, slugs.PLAYING_ON])
        if move == CONTINUE:
            return Event("too-late-to-play-on", seat, [slugs.PLAYING_ON_LATE, slugs.PLAYING_ON])
        return Event("to-decide", seat, [slugs.PLAYING_ON, slugs.WHO_DECIDES])

    def answer(self, state: Layout, move: Move) -> bool:
        seat, state.is_deciding = state.to_move, False
        state.tell("stop" if move == STOP else "continue", seat, [slugs.PLAYING_ON], [])
        if move == STOP:
            state.winners, state.ending = state.side_of(seat), STOPPED
            return False
        state.announcer = seat
        state.give_turn(state.trick.leader)
        return True

    def _has_won(self, state: Layout, taker: Seat) -> bool:
        if state.tricks_of(state.side_of(taker)) < self.tricks_to_stop:
            return False
        return not state.team or (holds(state.team, taker) and self.verdict.is_fulfilled(state))

    def _ask(self, state: Layout, taker: Seat) -> None:
        partners = state.side_of(taker) & state.in_play & ~only(taker)
        state.hold_play()
        state.is_deciding = True
        state.to_move = first_of(partners) if self.partner_decides and partners else taker
        why = [slugs.TRICKS_TO_STOP, slugs.WHO_DECIDES, slugs.PLAYING_ON_LATE]
        state.tell("decide", state.to_move, why, [])

    def _is_decided(self, state: Layout) -> bool:
        contract, tricks = state.bid.contract, state.tricks_of(state.team)
        if contract.goal == "few-tricks":
            return tricks > contract.number
        left = state.hands[state.trick.leader].size() + state.left_to_draw() * state.stock_is_open()
        return tricks >= contract.number or tricks + left < contract.number


def _after_playing_on(state: Layout, taker: Seat, has_cards: bool) -> bool:
    side = state.side_of(state.announcer)
    if holds(side, taker) and has_cards:
        return True
    if holds(side, taker):
        state.winners, state.ending = side, ALL_TAKEN
    else:
        state.ending = ALL_MISSED
    state.tell(state.ending, state.announcer, [slugs.PLAYING_ON], [])
    return False
