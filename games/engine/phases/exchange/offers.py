"""The eldest hand may play at once or make a proposal, which the dealer accepts or refuses."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.cards import count, spread
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.phases.auction.judgement import expected_tricks, fair_share
from games.engine.phases.calls import ACCEPT, PLAY, PROPOSE, REFUSE
from games.engine.phases.exchange.stock import StockExchange
from games.engine.phases.rules import DealRules
from games.engine.phases.settlement.paying import end_if_counted_out, pay_early, score
from games.engine.phases.settlement.result import CONCEDED
from games.engine.phases.state import DealState
from games.engine.phases.trumps.making import make_trumps, turn_from_stock
from games.engine.phases.trumps.ranking import suit_index

_PROPOSING: Final = 0
_ANSWERING: Final = 1
_EXCHANGING: Final = 2


class Offer(Phase[DealState]):
    """With `wants_strength`, a strong hand proposes and accepts; otherwise a weak one does."""

    def __init__(self, wants_strength: bool) -> None:
        super().__init__("proposing")
        self.wants_strength = wants_strength

    def begin(self, state: DealState) -> bool:
        state.step, state.to_move = _PROPOSING, state.eldest()
        return True

    def legal_moves(self, state: DealState) -> list[Move]:
        return [PLAY, PROPOSE] if state.step == _PROPOSING else [REFUSE, ACCEPT]

    def refusal(self, state: DealState, move: Move) -> Event:
        kind = "to-propose" if state.step == _PROPOSING else "to-answer"
        return Event(kind, state.to_move, ["proposal"])

    def apply(self, state: DealState, move: Move) -> bool:
        state.say(state.to_move, move)
        state.tell("proposal", state.to_move, ["proposal"], [move])
        if move == PROPOSE:
            state.step, state.to_move = _ANSWERING, state.dealer
            return True
        return self.follow(state, move)

    def follow(self, state: DealState, move: Move) -> bool:
        """Do what follows from playing at once or from an answer, and say if the phase goes on."""
        raise NotImplementedError

    def policy(self, state: DealState, chance: Generator) -> Move:
        tricks = expected_tricks(state.hands[state.to_move].cards, state.ranking, state)
        is_strong = tricks > fair_share(state)
        return self.legal_moves(state)[1 if is_strong == self.wants_strength else 0]


class _ProposersExchange(StockExchange):
    def obliged(self, state: DealState) -> Seat:
        return state.eldest()


class ProposingExchange(Offer):
    """It may be proposed again while the stock lasts. Whoever declines the first has `stood`."""

    def __init__(self, rules: DealRules) -> None:
        super().__init__(False)
        self.exchange = _ProposersExchange(rules, "proposal")

    def follow(self, state: DealState, move: Move) -> bool:
        if move == ACCEPT:
            state.step = _EXCHANGING
            return self.exchange.begin(state)
        if not state.hands[state.eldest()].discards:
            state.stood = state.to_move
        return False

    def legal_moves(self, state: DealState) -> list[Move]:
        if state.step == _EXCHANGING:
            return self.exchange.legal_moves(state)
        return super().legal_moves(state)

    def refusal(self, state: DealState, move: Move) -> Event:
        if state.step == _EXCHANGING:
            return self.exchange.refusal(state, move)
        return super().refusal(state, move)

    def apply(self, state: DealState, move: Move) -> bool:
        if state.step != _EXCHANGING:
            return super().apply(state, move)
        return self.exchange.apply(state, move) or (bool(state.stock) and self.begin(state))

    def policy(self, state: DealState, chance: Generator) -> Move:
        if state.step == _EXCHANGING:
            return self.exchange.policy(state, chance)
        return super().policy(state, chance)

    def as_seen(self, state: DealState, move: Move) -> Move:
        return self.exchange.as_seen(state, move)


class Begging(Offer):
    """The dealer gives points, or else deals more cards and turns again until the suit changes."""

    def __init__(self, rules: DealRules) -> None:
        super().__init__(False)
        self.gift: i64 = rules.answers["begging-points"]
        self.run: i64 = rules.answers["run-cards"]
        self.for_turning = rules.payments_at("turning")

    def follow(self, state: DealState, move: Move) -> bool:
        if move == ACCEPT:
            score(state, state.dealt & ~state.side_of(state.dealer), self.gift, ["begging-points"])
            end_if_counted_out(state)
        elif move == REFUSE:
            self._run_the_cards(state)
        return False

    def _run_the_cards(self, state: DealState) -> None:
        refused = suit_index(state.turned)
        while suit_index(state.turned) == refused:
            if len(state.stock) <= self.run * count(state.in_play):
                state.tell("run-out", state.dealer, ["proposal", "run-cards"], [])
                state.throw_in(True)
                return
            for seat in state.in_turn(state.in_play):
                drawn = state.take_from_stock(seat, self.run)
                state.tell_unseen("take-in", seat, ["run-cards"], drawn)
            turn_from_stock(state, ["proposal"])
        make_trumps(state, suit_index(state.turned), NOBODY)
        pay_early(state, self.for_turning)


class LimitedBegging(Begging):
    """A gift may not bring anyone to the winning score."""

    def legal_moves(self, state: DealState) -> list[Move]:
        if state.step == _ANSWERING and self._gift_would_win(state):
            return [REFUSE]
        return super().legal_moves(state)

    def refusal(self, state: DealState, move: Move) -> Event:
        if state.step == _ANSWERING and move == ACCEPT:
            return Event("gift-would-win", state.to_move, ["proposal", "target-score"])
        return super().refusal(state, move)

    def policy(self, state: DealState, chance: Generator) -> Move:
        return REFUSE if len(self.legal_moves(state)) == 1 else super().policy(state, chance)

    def _gift_would_win(self, state: DealState) -> bool:
        takers = spread(state.dealt & ~state.side_of(state.dealer))
        scores: list[i64] = [state.scores[seat] + state.gains[seat] + self.gift for seat in takers]
        return state.rules.match.target_is_reached(scores)


class Challenging(Offer):
    """A dealer who refuses gives up the deal. What either answer is worth is in `payments`."""

    def __init__(self) -> None:
        super().__init__(True)

    def follow(self, state: DealState, move: Move) -> bool:
        state.is_challenged = move == ACCEPT
        if move == REFUSE:
            state.win_unplayed(state.eldest(), CONCEDED)
        return False
