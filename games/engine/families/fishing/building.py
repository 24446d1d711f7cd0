"""Building: leaving a card on others at a total, which the builder holds a card to take."""

from mypy_extensions import i64

from games.engine.core.cards import Card, holds, only, spread
from games.engine.core.events import Event, Move
from games.engine.core.questions.answers import Answers
from games.engine.families.fishing.lots import HIGHEST_TOTAL, Aim, Captures, Totals
from games.engine.families.fishing.state import Build, FishingState, Selection
from games.engine.families.fishing.steps import BUILD, RAISE, step


class Building:
    """A method that is named for a fault returns the kind of a refusal, or `""`."""

    def __init__(self, answers: Answers, captures: Captures) -> None:
        self.captures = captures
        self.allowed: bool = answers.get("building", False)
        self.raises_others: bool = answers.get("raising-builds", "never") != "never"
        self.raises_own: bool = answers.get("raising-builds") == "any"
        self.doubles: bool = answers.get("double-builds", False)
        self.several: bool = answers.get("several-builds", True)
        self.for_partner: bool = answers.get("building-for-partner", False)
        self.may_trail: bool = answers.get("builder-may-trail", True)
        self.aims = [
            Aim(total, captures.worth_total[total], captures.values, True)
            for total in range(HIGHEST_TOTAL + 1)
        ]

    def moves(self, state: FishingState, card: Card) -> list[Move]:
        moves: list[Move] = []
        if self.allowed:
            for total in spread(self._totals_in_hand(state, card) | self._partners_totals(state)):
                if not self._fault_in_building(state, card, total):
                    moves.append(step(BUILD, card, total))
                if state.builds and not self._fault_in_raising(state, card, total):
                    moves.append(step(RAISE, card, total))
        return moves

    def fault(self, state: FishingState, card: Card, total: i64, raising: bool) -> str:
        if not self.allowed:
            return "no-building"
        if not holds(self._totals_in_hand(state, card) | self._partners_totals(state), total):
            return "no-card-for-build"
        if raising:
            return self._fault_in_raising(state, card, total)
        return self._fault_in_building(state, card, total)

    def forbids_trailing(self, state: FishingState) -> bool:
        """A builder is bound only while holding a card that takes the build."""
        if not self.may_trail:
            for build in state.builds:
                if build.owner == state.to_move:
                    for card in state.hands[state.to_move]:
                        if holds(self.captures.totals[card], build.total):
                            return True
        return False

    def begin(self, state: FishingState, card: Card, total: i64, raising: bool) -> Selection:
        """A build that has this total already is joined to the new one."""
        seat, value = state.to_move, self.captures.values[card]
        if not holds(self._partners_totals(state), total):
            state.declared[seat] = state.declared[seat] | only(total)
        raised = state.build_of(total - value) if raising else None
        joined = state.build_of(total)
        state.builds = [b for b in state.builds if b is not raised and b is not joined]
        if raised is not None:
            selection = Selection(card, self.aims[total], True, raised.cards, 1, 0)
            state.tell("raise", seat, ["raising-builds"], [raised.total, total])
        else:
            lacking = total - value if self._is_a_part(state, card, total) else 0
            selection = Selection(card, self.aims[total], True, [], 1, lacking)
        return selection if joined is None else selection.with_build(joined)

    def finish(self, state: FishingState, selection: Selection) -> None:
        seat, total = state.to_move, selection.aim.total
        build = Build(total, [*selection.cards, selection.card], selection.lots, seat)
        state.builds = [*state.builds, build]
        if state.log is not None:
            why = ["double-builds", "building"] if build.lots > 1 else ["building"]
            why.append("capture-values")
            if holds(self._partners_totals(state), total):
                why.append("building-for-partner")
            state.log.append(Event("build", seat, why, build.cards, [total, build.lots]))

    def _fault_in_building(self, state: FishingState, card: Card, total: i64) -> str:
        joins = state.build_of(total) is not None
        if self._is_a_part(state, card, total):
            is_double = joins
        elif holds(self.captures.totals[card], total) and (
            joins or self.aims[total].finds_a_lot(state.loose)
        ):
            is_double = True
        else:
            return "no-such-total"
        if is_double and not self.doubles:
            return "no-doubling"
        return self._fault_in_number(state, total, 0)

    def _fault_in_raising(self, state: FishingState, card: Card, total: i64) -> str:
        value = self.captures.values[card]
        build = state.build_of(total - value) if value else None
        if build is None:
            return "nothing-to-raise"
        if not (self.raises_own if build.owner == state.to_move else self.raises_others):
            return "no-raising"
        if build.lots > 1:
            return "double-is-fixed"
        if not self.doubles and state.build_of(total) is not None:
            return "no-doubling"
        return self._fault_in_number(state, total, build.total)

    def _fault_in_number(self, state: FishingState, total: i64, raised: i64) -> str:
        if not self.several:
            for build in state.builds:
                if build.owner == state.to_move and build.total not in (total, raised):
                    return "second-build"
        return ""

    def _is_a_part(self, state: FishingState, card: Card, total: i64) -> bool:
        """Whether loose cards bring this one up to the total."""
        value = self.captures.values[card]
        return 0 < value < total and self.aims[total].can_make(total - value, state.loose)

    def _totals_in_hand(self, state: FishingState, played: Card) -> Totals:
        """Those that the hand can take once this card has left it."""
        totals: Totals = 0
        is_out = False
        for card in state.hands[state.to_move]:
            if card == played and not is_out:
                is_out = True
            else:
                totals |= self.captures.totals[card]
        return totals

    def _partners_totals(self, state: FishingState) -> Totals:
        totals: Totals = 0
        if self.for_partner:
            for seat in range(state.players):
                if seat != state.to_move and state.assembly.match.same_side(seat, state.to_move):
                    totals |= state.declared[seat]
        return totals
