"""Plain play: take what is worth most, build if that promises more, else lay down the least."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.assembly import headed_by
from games.engine.core.cards import CARD_KINDS, Card, count, holds, spread
from games.engine.core.events import Move
from games.engine.core.unboxed import ByCard
from games.engine.families.fishing import steps
from games.engine.families.fishing.lots import Aim, Captures
from games.engine.families.fishing.scoring import Scoring
from games.engine.families.fishing.state import FishingState, Selection

#: Worth is reckoned in hundredths of a point.
_POINT: Final = 100


class Policy:
    def __init__(self, captures: Captures, scoring: Scoring) -> None:
        self.captures = captures
        self.sweep: i64 = 0
        self.copy: i64 = 0
        worth: list[i64] = [1] * CARD_KINDS
        for row in scoring.rows:
            points = row.points * _POINT
            if row.scored_for == "sweep":
                self.sweep += points
            elif row.is_feat or row.copies > 1:
                self.copy = _POINT
            else:
                # Half of the cards make a majority.
                share = 2 * points // count(row.cards) if row.scored_for == "most" else points
                for card in spread(row.cards):
                    worth[card] = worth[card] + share
        self.worth = ByCard(worth)

    def choose(self, state: FishingState, moves: list[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        if state.selection is not None:
            return self._addition(state, state.selection, moves)
        promises = [self._promise(state, move) for move in moves]
        return moves[promises.index(max(promises))]

    def options(self, state: FishingState, moves: list[Move]) -> list[Move]:
        """The cards to add are worth a search only if some choice might clear the table."""
        first, selection = self.choose(state, moves), state.selection
        if selection is not None:
            parts = [selection.aim.parts[card] for card in state.loose]
            is_even = (sum(parts) - selection.lacking) % selection.aim.total == 0
            if selection.is_build or not (self.sweep and is_even and 0 not in parts):
                return [first]
            moves = [move for move in moves if steps.kind_of(move) != steps.DONE]
        return headed_by(first, moves)

    def _addition(self, state: FishingState, selection: Selection, moves: list[Move]) -> Move:
        if steps.step(steps.ADD_BUILD) in moves:
            return steps.step(steps.ADD_BUILD)
        lot = self._best_lot(state, selection.card, selection.aim, state.loose, selection.lacking)
        return steps.step(steps.ADD, lot[0])

    def _promise(self, state: FishingState, move: Move) -> i64:
        kind, card, total = steps.kind_of(move), steps.card_of(move), steps.total_of(move)
        value = self.captures.values[card]
        if kind == steps.TRAIL:
            # Small cards go first, since the large ones can take them.
            return -self._worth(state, card, []) - value
        if kind == steps.TAKE:
            aim = self.captures.aim(card, total)
            assert aim is not None
            return self._haul(state, card, aim)
        cards = [card]
        raised = state.build_of(total - value) if kind == steps.RAISE else None
        if raised is not None:
            cards += raised.cards
        elif 0 < value < total:
            aim = Aim(total, 0, self.captures.values, True)
            cards += self._best_lot(state, card, aim, state.loose, total - value)
        # An opponent may take it first.
        return self._worth(state, card, cards[1:]) * 2 // 3

    def _haul(self, state: FishingState, card: Card, aim: Aim) -> i64:
        """What a capture brings in, if the best lot is taken each time."""
        build = state.build_of(aim.total) if aim.takes_builds else None
        taken = [] if build is None else build.cards
        left = state.loose.copy()
        while not (taken and self.captures.one_lot):
            lot = self._best_lot(state, card, aim, left, 0)
            if not lot:
                break
            taken = taken + lot
            for each in lot:
                left.remove(each)
        is_sweep = not left and len(state.builds) == int(build is not None)
        return self._worth(state, card, taken) + (self.sweep if is_sweep else 0)

    def _best_lot(
        self, state: FishingState, played: Card, aim: Aim, cards: list[Card], lacking: i64
    ) -> list[Card]:
        """A knapsack: `lots` has the best cards found so far that add up to each total."""
        needed = lacking or aim.total
        lots: dict[i64, list[Card]] = {0: []}
        worths: dict[i64, i64] = {0: 0}
        for card in cards:
            if not lacking and holds(aim.whole, card):
                return [card]
            part = aim.parts[card]
            if 0 < part <= needed:
                worth = self._worth_of(state, card) + (self.copy if card == played else 0)
                for reached in sorted(worths, reverse=True):
                    total, more = reached + part, worths[reached] + worth
                    if total <= needed and more > worths.get(total, 0):
                        lots[total], worths[total] = [*lots[reached], card], more
        return lots.get(needed, [])

    def _worth(self, state: FishingState, played: Card, cards: list[Card]) -> i64:
        worth = self._worth_of(state, played)
        for card in cards:
            worth += self._worth_of(state, card) + (self.copy if card == played else 0)
        return worth

    def _worth_of(self, state: FishingState, card: Card) -> i64:
        if self.copy:
            return self.worth[card] + self.copy * state.won[state.to_move].count(card)
        return self.worth[card]
