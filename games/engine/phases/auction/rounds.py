"""Rounds in which everyone speaks once and nobody declares: bidding tricks, or dropping out."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.cards import count, first_of, holds, only
from games.engine.core.chance import Generator
from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.events import NOBODY, Event, Move
from games.engine.phases.auction.judgement import TRICK, expected_tricks
from games.engine.phases.calls import ANNOUNCE, DEFEND, FORECAST, PASS, PLAY, SPARE_HAND, kind_of
from games.engine.phases.rules import DealRules
from games.engine.phases.settlement import purse
from games.engine.phases.settlement.result import CONCEDED
from games.engine.phases.state import CALL_SEATS, DealState


def pass_the_word(state: DealState) -> bool:
    """From the seat that has spoken to the next that is waiting, if any is."""
    state.waiting &= ~only(state.to_move)
    if state.waiting:
        state.to_move = state.next_in(state.waiting, state.to_move)
    return bool(state.waiting)


def _expected(state: DealState) -> i64:
    return expected_tricks(state.hands[state.to_move].cards, state.ranking, state)


class Forecasting(Phase[DealState]):
    """Each bids the exact number of tricks that they will take. `step` is the total so far."""

    def __init__(self, rules: DealRules) -> None:
        super().__init__("forecasting")
        self.tricks: i64 = rules.dealing.hand_size
        self.may_add_up: bool = rules.answers["bids-may-add-up"]

    def begin(self, state: DealState) -> bool:
        state.waiting, state.step, state.to_move = state.in_play, 0, state.eldest()
        return True

    def legal_moves(self, state: DealState) -> list[Move]:
        barred = self._barred(state)
        return [FORECAST + tricks for tricks in range(self.tricks + 1) if tricks != barred]

    def random_move(self, state: DealState, chance: Generator) -> Move:
        barred = self._barred(state)
        tricks = chance.below(self.tricks + i64(barred < 0))
        return FORECAST + tricks + i64(0 <= barred <= tricks)

    def refusal(self, state: DealState, move: Move) -> Event:
        if kind_of(move) != FORECAST:
            return Event("to-forecast", state.to_move, ["auction"])
        if move - FORECAST > self.tricks:
            return Event("too-many", state.to_move, ["hand-size"], None, [self.tricks])
        return Event("adds-up", state.to_move, ["bids-may-add-up"], None, [move - FORECAST])

    def apply(self, state: DealState, move: Move) -> bool:
        state.hands[state.to_move].forecast = move - FORECAST
        state.step += move - FORECAST
        if state.log is not None:
            state.tell("forecast", state.to_move, ["auction"], [move - FORECAST])
        return pass_the_word(state)

    def policy(self, state: DealState, chance: Generator) -> Move:
        tricks = min((_expected(state) + TRICK // 2) // TRICK, self.tricks)
        if tricks == self._barred(state):
            tricks = tricks - 1 if tricks else i64(1)
        return FORECAST + tricks

    def _barred(self, state: DealState) -> i64:
        is_last = state.waiting == only(state.to_move)
        return self.tricks - state.step if is_last and not self.may_add_up else i64(-1)


class Joining(Phase[DealState]):
    """Each plays or drops out, and one left alone wins. `step` is 1 while a spare hand lies.

    A seat may both take the spare hand and undertake every trick. `laid` is 1 between the two.
    """

    def __init__(self, rules: DealRules) -> None:
        super().__init__("joining")
        answers = rules.answers
        self.has_spare_hand: bool = answers.get("spare-hand", False)
        self.last_must_defend: bool = answers.get("last-must-defend", False)
        self.fresh_pot_binds: bool = answers["fresh-pot-binds"]
        self.fresh_pot_has_spare: bool = answers.get("fresh-pot-spare-hand", True)
        self.eldest_binds: bool = answers["dropping-out"] != "anyone"
        self.eldest_returns: bool = answers["dropping-out"] == "after-eldest-who-returns"
        self.last_plays_for_pot: bool = answers.get("playing-for-the-pot", False)
        self.declining_fee: i64 = answers["declining-fee"]
        self.has_all_tricks_call: bool = answers.get("all-tricks-call", False)
        if rules.match.two_sides:
            raise ImpossibleRulesError(
                "Players who may drop out of a deal (auction) have no fixed partners.",
                ["auction", "partnerships"],
            )

    def begin(self, state: DealState) -> bool:
        state.waiting, state.to_move, state.laid = state.in_play, state.eldest(), 0
        is_dealt = self.fresh_pot_has_spare or not state.pot_was_empty
        state.step = i64(self.has_spare_hand and is_dealt)
        return self._has_choice(state)

    def legal_moves(self, state: DealState) -> list[Move]:
        moves: list[Move] = [PLAY]
        if not self._binding_rule(state):
            moves.insert(0, DEFEND if self._is_left_to_defend(state) else PASS)
        if state.step:
            moves.append(SPARE_HAND)
        if self._may_announce(state):
            moves.append(ANNOUNCE)
        return moves

    def refusal(self, state: DealState, move: Move) -> Event:
        if move == PASS:
            rule = self._binding_rule(state) or "playing-for-the-pot"
            return Event("must-play", state.to_move, [rule])
        if move == SPARE_HAND:
            return Event("no-spare-hand", state.to_move, ["spare-hand", "auction"])
        if move == DEFEND:
            return Event("no-defending", state.to_move, ["playing-for-the-pot"])
        if move == ANNOUNCE:
            return Event("announced", state.to_move, ["all-tricks-call"])
        return Event("to-join", state.to_move, ["auction"])

    def apply(self, state: DealState, move: Move) -> bool:
        seat, is_first_word = state.to_move, not state.calls
        state.say(seat, move)
        if move == PASS:
            return _wait(state) if is_first_word and self.eldest_returns else self._drop(state)
        if move == PLAY:
            state.tell("stay", seat, ["auction"], [])
        elif move == ANNOUNCE:
            state.announcer, state.in_play = seat, state.dealt
            state.tell("call-all", seat, ["all-tricks-call"], [])
        else:
            if move == DEFEND:
                state.tell("defend", seat, ["playing-for-the-pot"], [])
            self._change_hands(state)
        speaks_again = (move == SPARE_HAND and self._may_announce(state)) or (
            move == ANNOUNCE and state.step > 0
        )
        state.laid = i64(speaks_again)
        return speaks_again or (pass_the_word(state) and self._has_choice(state))

    def policy(self, state: DealState, chance: Generator) -> Move:
        if _expected(state) >= TRICK:
            return PLAY
        return SPARE_HAND if state.step else self.legal_moves(state)[0]

    def _has_choice(self, state: DealState) -> bool:
        return state.step > 0 or self._may_announce(state) or not self._binds_all(state)

    def _may_announce(self, state: DealState) -> bool:
        return self.has_all_tricks_call and state.announcer == NOBODY

    def _binds_all(self, state: DealState) -> str:
        """The question that keeps everyone in the deal, if any does."""
        if self.fresh_pot_binds and state.pot_was_empty:
            return "fresh-pot-binds"
        if state.announcer != NOBODY:
            return "all-tricks-call"
        if self.eldest_binds and state.calls and state.calls[0] // CALL_SEATS != PASS:
            return "dropping-out"
        return ""

    def _binding_rule(self, state: DealState) -> str:
        """The question that keeps the seat to move from dropping out, if any does."""
        if rule := self._binds_all(state):
            return rule
        if state.laid:
            return "spare-hand"
        return "last-must-defend" if self.last_must_defend and _is_last_of_two(state) else ""

    def _is_left_to_defend(self, state: DealState) -> bool:
        return self.last_plays_for_pot and state.step > 0 and _is_last_of_two(state)

    def _drop(self, state: DealState) -> bool:
        seat = state.to_move
        state.tell("drop", seat, ["auction"], [])
        state.in_play ^= only(seat)
        if count(state.in_play) > 1:
            return pass_the_word(state)
        left = first_of(state.in_play)
        if self.declining_fee and holds(state.waiting, left):
            state.tell("declined", left, ["declining-fee"], [])
            purse.collect(state, only(left), only(seat), self.declining_fee, ["declining-fee"])
            state.throw_in(False)
        else:
            state.tell("unopposed", left, ["auction"], [])
            state.win_unplayed(left, CONCEDED)
        return False

    def _change_hands(self, state: DealState) -> None:
        seat, hand = state.to_move, state.hands[state.to_move]
        cards = hand.singly()
        for card in cards:
            hand.discard(card)
        state.tell_unseen("discard", seat, ["spare-hand"], cards)
        state.tell_unseen(
            "spare-hand", seat, ["spare-hand"], state.take_from_stock(seat, len(cards))
        )
        state.step = 0


def _is_last_of_two(state: DealState) -> bool:
    return state.waiting == only(state.to_move) and count(state.in_play) == 2


def _wait(state: DealState) -> bool:
    """The eldest hand stays among those who have yet to speak."""
    state.tell("wait", state.to_move, ["dropping-out"], [])
    state.to_move = state.next_in(state.waiting, state.to_move)
    return True
