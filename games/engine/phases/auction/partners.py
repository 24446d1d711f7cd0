"""A declarer's help: calling a card for a partner or for the hand, or doing without a partner."""

from typing import Final

from games.engine.core.assembly import Phase
from games.engine.core.cards import NO_CARDS, Card, Cards, of_ranks, only, spread
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, Event, Move
from games.engine.phases.auction.judgement import TRICK, expected_tricks
from games.engine.phases.calls import ALONE, CALL, GIVE, TOGETHER, kind_of
from games.engine.phases.rules import DealRules
from games.engine.phases.state import DealState

_CALLING: Final = -1
_WHY: Final = ["called-ranks", "called-own", "called-trump"]


class Calling(Phase[DealState]):
    """It comes `before_trumps` only where the partner is to name them.

    The holder of a card that is bought gives it up for another. Meanwhile `step` is that card.
    """

    def __init__(self, rules: DealRules, before_trumps: bool) -> None:
        super().__init__("calling")
        answers = rules.answers
        self.before_trumps = before_trumps
        self.ranks: list[Cards] = [
            of_ranks(rank) & rules.dealing.pack for rank in answers["called-ranks"]
        ]
        self.may_be_own: bool = answers.get("called-own", False)
        self.may_be_trump: bool = answers.get("called-trump", False)

    def begin(self, state: DealState) -> bool:
        contract = state.bid.contract
        if contract.helped_by != "called-card" and contract.helped_by != "bought-card":
            return False
        if self.before_trumps != (contract.trumps == "named-by-partner"):
            return False
        state.step, state.to_move = _CALLING, state.declarer
        return bool(self._callable(state))

    def legal_moves(self, state: DealState) -> list[Move]:
        if state.step == _CALLING:
            return [CALL + card for card in spread(self._callable(state))]
        return [GIVE + card for card in spread(_spare(state))]

    def refusal(self, state: DealState, move: Move) -> Event:
        seat, rule = state.to_move, state.bid.contract.rule
        if state.step != _CALLING:
            return Event("to-give-back", seat, [rule])
        if kind_of(move) != CALL:
            return Event("to-call", seat, [rule])
        return Event("not-callable", seat, _WHY, None, [move - CALL])

    def apply(self, state: DealState, move: Move) -> bool:
        seat, contract = state.to_move, state.bid.contract
        if state.step != _CALLING:
            _give_back(state, move - GIVE)
            return False
        card = move - CALL
        state.tell("call", seat, [contract.rule, *_WHY], [card])
        if contract.helped_by == "called-card":
            state.called = card
            return False
        holder = state.holder_of(only(card))
        if holder == NOBODY:
            state.tell("not-dealt", seat, [contract.rule], [])
            return False
        state.hands[holder].remove(card)
        state.hands[seat].add_openly(card)
        state.show("hand-over", holder, [contract.rule], [card])
        state.step, state.waiting = card, only(holder)
        return True

    def policy(self, state: DealState, chance: Generator) -> Move:
        if state.step != _CALLING:
            return GIVE + state.ranking.cheapest(_spare(state))
        cards = self._callable(state)
        others = cards & ~state.hands[state.to_move].cards
        return CALL + state.ranking.dearest(others if others else cards)

    def as_seen(self, state: DealState, move: Move) -> Move:
        return move if state.step == _CALLING else GIVE

    def _callable(self, state: DealState) -> Cards:
        """Of the first rank, and of the next too if the declarer has all the first that serve."""
        held, ranking = state.hands[state.declarer].cards, state.ranking
        may_be_own = self.may_be_own and state.bid.contract.helped_by == "called-card"
        barred: Cards = NO_CARDS if may_be_own else held
        if not self.may_be_trump:
            barred |= ranking.trumps
        cards: Cards = NO_CARDS
        for rank in self.ranks:
            cards |= rank & ~barred
            if cards and rank & ~held:
                break
        return cards


def _spare(state: DealState) -> Cards:
    return state.hands[state.to_move].cards & ~only(state.step)


def _give_back(state: DealState, card: Card) -> None:
    seat = state.to_move
    hand, taker = state.hands[seat], state.next_in(state.waiting, seat)
    hand.remove(card)
    hand.shown, hand.had = only(state.step), NO_CARDS
    hand.note_gift(only(card), taker, state.hands[taker])
    state.hands[taker].add(card)
    state.tell_unseen("give", seat, [state.bid.contract.rule], [card])


class GoingAlone(Phase[DealState]):
    """The declarer may have a fixed partner lay their cards down."""

    def __init__(self) -> None:
        super().__init__("going-alone")

    def begin(self, state: DealState) -> bool:
        if state.declarer == NOBODY:
            return False
        state.to_move = state.declarer
        return True

    def legal_moves(self, state: DealState) -> list[Move]:
        return [TOGETHER, ALONE]

    def random_move(self, state: DealState, chance: Generator) -> Move:
        return ALONE if chance.below(2) else TOGETHER

    def refusal(self, state: DealState, move: Move) -> Event:
        return Event("to-go-alone", state.to_move, ["going-alone"])

    def apply(self, state: DealState, move: Move) -> bool:
        if move == ALONE:
            state.in_play &= ~state.team | only(state.declarer)
        if state.log is not None:
            state.tell(
                "alone" if move == ALONE else "together", state.declarer, ["going-alone"], []
            )
        return False

    def policy(self, state: DealState, chance: Generator) -> Move:
        tricks = expected_tricks(state.hands[state.to_move].cards, state.ranking, state)
        return ALONE if tricks * 5 >= state.rules.dealing.hand_size * TRICK * 3 else TOGETHER
