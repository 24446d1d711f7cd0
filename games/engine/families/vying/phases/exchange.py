"""Changing cards with the stock."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.cards import NO_CARD, NO_CARDS, count, gathered, holds, only, spread
from games.engine.core.chance import Generator, stream
from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.calls import COMBINATION, DRAW, is_discard
from games.engine.families.vying.hands.grades import FAIR
from games.engine.families.vying.state.cards import UNTOLD
from games.engine.families.vying.state.match import VyingState


class Exchange(Phase[VyingState]):
    """Each player in turn discards one card at a time, and then draws as many.

    When the stock runs short, the other players' discards are shuffled and put under it.
    """

    def __init__(self, rules: VyingAssembly, between_bets: bool) -> None:
        super().__init__("exchanging")
        self.between_bets = between_bets
        self.rule = "exchange-between-bets" if between_bets else "exchange-before-betting"
        self.most: i64 = rules.answers.get("most-exchanged", 1)

    def begin(self, state: VyingState) -> bool:
        if not self.between_bets:
            return state.ask(state.in_turn())
        active = state.pool.active
        return len(active) > 1 and not state.pool.abandoned and state.ask(active)

    def legal_moves(self, state: VyingState) -> list[Move]:
        if state.pending >= min(self.most, self._cards_to_be_had(state)):
            return [DRAW]
        return [DRAW, *spread(state.hands[state.to_move])]

    def refusal(self, state: VyingState, move: Move) -> Event:
        seat = state.to_move
        if not is_discard(move):
            return Event("must-exchange", seat, [self.rule])
        if not holds(state.hands[seat], move):
            return Event("not-held", seat, [self.rule], [move])
        if state.pending >= self.most:
            return Event("exchange-limit", seat, ["most-exchanged", self.rule], None, [self.most])
        return Event("nothing-to-draw", seat, ["stock-out", self.rule])

    def apply(self, state: VyingState, move: Move) -> bool:
        seat = state.to_move
        if move != DRAW:
            self._discard(state, seat, move)
            return True
        self._draw(state, seat)
        if state.ask_next():
            return True
        if state.rules.held_back and not self.between_bets:
            for other in range(state.players):
                state.hands[other] = state.hands[other] | state.to_come[other]
                state.to_come[other] = NO_CARDS
            state.tell("completed", state.dealer, ["cards-held-back"], [])
        return False

    def as_seen(self, state: VyingState, move: Move) -> Move:
        return move if move == DRAW else NO_CARD

    def policy(self, state: VyingState, chance: Generator) -> Move:
        """Throw the lowest card that adds nothing. A good hand that needs them all is kept."""
        seat, rules = state.to_move, state.rules
        hand, contest = state.hands[seat], rules.bet_on[0]
        if len(self.legal_moves(state)) == 1:
            return DRAW
        holding = rules.holdings.best_in(hand, state.turned)
        ranking, worst = rules.rankings[contest], i64(NO_CARD)
        for card in spread(hand & ~rules.holdings.wild):
            if contest == COMBINATION:
                spare = not holds(holding.cards, card)
            else:
                without = ranking.worth(hand & ~only(card), state.turned)
                spare = without >= ranking.worth(hand, state.turned)
            if spare and (worst == NO_CARD or rules.scale.height[card] < rules.scale.height[worst]):
                worst = card
        if worst == NO_CARD or (count(hand) == 1 and state.grade(seat, contest) >= FAIR):
            return DRAW
        return worst

    def _cards_to_be_had(self, state: VyingState) -> i64:
        cards: i64 = len(state.stock)
        for seat in state.round_from(state.to_move)[1:]:
            cards += count(state.discards[seat])
        return cards

    def _discard(self, state: VyingState, seat: Seat, card: Move) -> None:
        """A card that all have seen stays in sight, and is not shuffled again."""
        seen = holds(state.known[seat], card)
        if seen:
            state.aside |= only(card)
        else:
            state.discards[seat] = state.discards[seat] | only(card)
        state.hands[seat] = state.hands[seat] & ~only(card)
        state.known[seat] = state.known[seat] & ~only(card)
        state.told[seat] = UNTOLD
        state.pending += 1
        if state.log is not None:
            state.log.append(Event("discard", seat, [self.rule], [card], None, not seen))

    def _draw(self, state: VyingState, seat: Seat) -> None:
        wanted, state.pending = state.pending, 0
        if wanted > len(state.stock):
            self._restock(state, seat)
        cards, state.stock = state.stock[:wanted], state.stock[wanted:]
        state.hands[seat] = state.hands[seat] | gathered(cards)
        if state.log is not None:
            state.log.append(Event("draw", seat, [self.rule], cards, [wanted], True))

    def _restock(self, state: VyingState, seat: Seat) -> None:
        thrown = NO_CARDS
        for other in state.round_from(seat)[1:]:
            thrown |= state.discards[other]
            state.discards[other] = NO_CARDS
        cards = spread(thrown)
        stream(state.seed, f"{self.rule}:{seat}", len(state.deals)).shuffle(cards)
        state.stock = state.stock + cards
        state.tell("restock", NOBODY, ["stock-out", self.rule], [])
