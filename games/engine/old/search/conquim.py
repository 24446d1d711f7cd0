"""Ordinary play at Conquim: keep what is nearest to a trio and a run, and throw high cards."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, Card, Cards, count, holds, of_ranks, only, spread
from games.engine.core.chance import Generator
from games.engine.old.conquim.hands import NO_SHAPE, Shapes
from games.engine.old.conquim.state import ConquimState
from games.engine.old.draw_play import DRAW, TAKE
from games.engine.old.melds import stretches
from games.engine.old.search.tactics import Tactics
from games.engine.old.state import Move, Seat, State

_ACES: Final = of_ranks("A")
_SPADES: Final = 0x1FFF
_MOST_OPTIONS: Final = 3
# What a card is worth keeping for, against its points.
_IN_THE_PLAN: Final = 100
_PAIRED: Final = 12


def ranks_in(cards: Cards) -> Cards:
    """As spades."""
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & _SPADES


class ConquimTactics(Tactics):
    """`runs` has the ranks of each run that may stand beside a trio."""

    def __init__(self, shapes: Shapes) -> None:
        super().__init__()
        self.move_work = 3
        self.sample_work = 15
        self.caution = 1.5
        self.shapes = shapes
        rules = shapes.rules
        runs = ["A234"] if rules.trio_run_ranks == "ace-to-four" else stretches(shapes.order, 4)
        self.runs = [ranks_in(of_ranks(run)) for run in runs]
        self.suited = rules.trio_run_suits == "one-suit"
        self.nearest: dict[Cards, Cards] = {}

    def own_cards(self, state: State, seat: Seat) -> i64:
        assert isinstance(state, ConquimState)
        return state.hands[seat]

    def habit(self, state: State, chance: Generator) -> Move:
        assert isinstance(state, ConquimState)
        hand = state.hands[state.to_move]
        if not state.must_draw:
            return self._least_wanted(hand)[0]
        if not state.most_taken():
            return DRAW
        with_it = hand | only(state.discards[-1])
        return TAKE if count(self._plan(with_it)) > count(self._plan(hand)) else DRAW

    def options(self, state: State, chance: Generator) -> list[Move]:
        assert isinstance(state, ConquimState)
        if state.must_draw:
            return [self.habit(state, chance)]
        hand = state.hands[state.to_move]
        best: list[Move] = self._least_wanted(hand)[:_MOST_OPTIONS]
        most: i64 = 0
        for card in spread(hand):
            shape = self.shapes.shape_of(hand ^ only(card))
            if shape != NO_SHAPE and self.shapes.wins(shape) > most:
                best, most = [card], self.shapes.wins(shape)
        return best

    def _least_wanted(self, hand: Cards) -> list[Card]:
        plan = self._plan(hand)
        aces: Cards = _ACES
        ranked: list[i64] = []
        for card in spread(hand):
            wanted = -self.shapes.points[card]
            if holds(plan, card):
                wanted += _IN_THE_PLAN
            if hand & (aces << card % 13) != only(card):
                wanted += _PAIRED
            ranked.append(wanted * 64 + card)
        return [each % 64 for each in sorted(ranked)]

    def _plan(self, hand: Cards) -> Cards:
        """The most cards that belong to one trio and one run."""
        aces: Cards = _ACES
        best = self._run_in(hand)
        most = count(best)
        for rank in spread(ranks_in(hand)):
            alike = hand & (aces << rank)
            if alike & (alike - 1):
                if count(alike) == 4:
                    alike &= alike - 1
                plan = alike | self._run_in(hand & ~alike)
                if count(plan) > most:
                    best, most = plan, count(plan)
        return best

    def _run_in(self, cards: Cards) -> Cards:
        run: Cards = NO_CARDS
        if self.suited:
            for suit in range(4):
                found = self._nearest_run(cards >> 13 * suit & _SPADES) << 13 * suit
                if count(found) > count(run):
                    run = found
            return run
        ranks = self._nearest_run(ranks_in(cards))
        for suit in range(4):
            here = cards >> 13 * suit & ranks
            run |= here << 13 * suit
            ranks ^= here
        return run

    def _nearest_run(self, ranks: Cards) -> Cards:
        if ranks not in self.nearest:
            best: Cards = NO_CARDS
            for run in self.runs:
                if count(ranks & run) > count(best):
                    best = ranks & run
            self.nearest[ranks] = best
        return self.nearest[ranks]
