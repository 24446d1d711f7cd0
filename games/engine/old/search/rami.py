"""Ordinary play at Rami: take what makes a group, lay it at once, and throw high loose cards."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, PACK_SIZE, Card, Cards, count, holds, only, spread
from games.engine.core.chance import Generator
from games.engine.old.draw_play import DRAW, TAKE
from games.engine.old.melds import runs_in_one_suit, sets_of, stretches
from games.engine.old.rami.groups import ADD, MELD, Groups
from games.engine.old.rami.laying import may_add_to
from games.engine.old.rami.state import RamiState
from games.engine.old.search.tactics import Tactics, lead_of
from games.engine.old.state import Move, Seat, State

_MOST_OPTIONS: Final = 3
#: What each card that it could be grouped with is worth to a card, against its points.
_LINK: Final = 8
#: With fewer cards after drawing, no group can be opened that leaves one to throw.
_FEWEST_TO_OPEN: Final = 4


class RamiTactics(Tactics):
    """`links` has, for each card, those that share a group of three with it."""

    def __init__(self, groups: Groups) -> None:
        super().__init__()
        self.move_work = 3
        self.sample_work = 25
        self.caution = 1.5
        self.groups = groups
        self.links: list[Cards] = [NO_CARDS] * PACK_SIZE
        for group in sets_of(4) + runs_in_one_suit(stretches(groups.order, 3)):
            for card in spread(group):
                self.links[card] = self.links[card] | (group ^ only(card))

    def own_cards(self, state: State, seat: Seat) -> i64:
        assert isinstance(state, RamiState)
        return state.hands[seat]

    def payoff(self, state: State, seat: Seat) -> i64:
        return -lead_of(seat, state.scores)

    def habit(self, state: State, chance: Generator) -> Move:
        assert isinstance(state, RamiState)
        if state.must_draw:
            return TAKE if state.most_taken() and self._can_lay(state, state.discards[-1]) else DRAW
        first = state.legal_moves()[0]
        return first if first >= ADD else self._least_wanted(state)[0]

    def options(self, state: State, chance: Generator) -> list[Move]:
        assert isinstance(state, RamiState)
        habit, seat = self.habit(state, chance), state.to_move
        if habit >= MELD:
            legal = state.legal_moves()
            for group in self.groups.arranged(state.hands[seat], state.twins[seat]).groups:
                if group | MELD in legal:
                    return [group | MELD]
        return [habit] if habit >= DRAW else self._least_wanted(state)[:_MOST_OPTIONS]

    def _can_lay(self, state: RamiState, card: Card) -> bool:
        seat = state.to_move
        for opened in state.opened:
            fits = holds(self.groups.lengthened_by[opened.cards], card)
            if fits and may_add_to(opened, seat, self.groups):
                return True
        hand = state.hands[seat]
        if count(hand & self.links[card]) < 2:
            return False
        for group in self.groups.held_in(hand | only(card)):
            if holds(group & ~hand, card) and count(group) <= state.size_of(seat):
                return True
        return False

    def _least_wanted(self, state: RamiState) -> list[Card]:
        seat = state.to_move
        hand = state.hands[seat]
        useful = hand & ~state.twins[seat] if state.size_of(seat) >= _FEWEST_TO_OPEN else NO_CARDS
        ranked: list[i64] = []
        for card in spread(hand):
            wanted = -self.groups.points[card]
            if holds(useful, card):
                wanted += _LINK * count(hand & self.links[card])
            ranked.append(wanted * 64 + card)
        return [each % 64 for each in sorted(ranked)]
