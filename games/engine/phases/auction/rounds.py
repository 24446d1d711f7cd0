"""Rounds in which everyone speaks once and nobody declares: bidding tricks, or dropping out."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.cards import count, first_of, only
from games.engine.core.chance import Generator
from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.events import Event, Move
from games.engine.phases.auction.judgement import TRICK, expected_tricks
from games.engine.phases.calls import FORECAST, PASS, PLAY, SPARE_HAND, kind_of
from games.engine.phases.rules import DealRules
from games.engine.phases.settlement.result import CONCEDED
from games.engine.phases.state import DealState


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
    """Each plays or drops out, and one left alone wins. `step` is 1 while a spare hand lies."""

    def __init__(self, rules: DealRules) -> None:
        super().__init__("joining")
        answers = rules.answers
        self.has_spare_hand: bool = answers.get("spare-hand", False)
        self.last_must_defend: bool = answers["last-must-defend"]
        self.fresh_pot_binds: bool = answers["fresh-pot-binds"]
        if rules.match.two_sides:
            raise ImpossibleRulesError(
                "Players who may drop out of a deal (auction) have no fixed partners.",
                ["auction", "partnerships"],
            )

    def begin(self, state: DealState) -> bool:
        state.waiting, state.to_move = state.in_play, state.eldest()
        state.step = i64(self.has_spare_hand)
        return self.has_spare_hand or not self._binding_rule(state)

    def legal_moves(self, state: DealState) -> list[Move]:
        moves: list[Move] = [PLAY] if self._binding_rule(state) else [PASS, PLAY]
        return [*moves, SPARE_HAND] if state.step else moves

    def refusal(self, state: DealState, move: Move) -> Event:
        if move == PASS:
            return Event("must-play", state.to_move, [self._binding_rule(state)])
        if move == SPARE_HAND:
            return Event("no-spare-hand", state.to_move, ["spare-hand", "auction"])
        return Event("to-join", state.to_move, ["auction"])

    def apply(self, state: DealState, move: Move) -> bool:
        seat = state.to_move
        state.say(seat, move)
        if move == SPARE_HAND:
            self._change_hands(state)
        else:
            state.tell("drop" if move == PASS else "stay", seat, ["auction"], [])
        if move == PASS:
            state.in_play ^= only(seat)
        if count(state.in_play) > 1:
            return pass_the_word(state)
        state.tell("unopposed", first_of(state.in_play), ["auction"], [])
        state.win_unplayed(first_of(state.in_play), CONCEDED)
        return False

    def policy(self, state: DealState, chance: Generator) -> Move:
        if _expected(state) >= TRICK:
            return PLAY
        return SPARE_HAND if state.step else self.legal_moves(state)[0]

    def _binding_rule(self, state: DealState) -> str:
        """The question that keeps the seat to move from dropping out, if any does."""
        if self.fresh_pot_binds and state.pot_was_empty:
            return "fresh-pot-binds"
        is_last = state.waiting == only(state.to_move)
        must_defend = self.last_must_defend and is_last and count(state.in_play) == 2
        return "last-must-defend" if must_defend else ""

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
