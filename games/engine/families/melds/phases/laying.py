"""Play in which groups are laid face up between draw and throw, until a hand is empty."""

from mypy_extensions import i64

from games.engine.core.cards import Card, holds, only, spread
from games.engine.core.events import Event, Move, Seat
from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.codes import (
    ADD,
    ADD_AT_FOOT,
    DRAW,
    MELD,
    card_of,
    cards_laid,
    kind_of,
    melding,
    place_of,
    placing,
)
from games.engine.families.melds.combinations.groups import SMALLEST_SET
from games.engine.families.melds.combinations.hand import Hand, hand_of
from games.engine.families.melds.phases.drawing import Drawing, no_such_move
from games.engine.families.melds.phases.opened import (
    group_named,
    lengthen,
    why_no_fit,
    why_no_group,
)
from games.engine.families.melds.showdown import Ending, Opened
from games.engine.families.melds.state import MeldsState


class Laying(Drawing):
    """Where it is limited, a turn lays one least group or one card.

    A closed hand may be allowed to pass that limit by going down whole, and must then finish.
    """

    def __init__(self, rules: MeldsAssembly) -> None:
        answers = rules.answers
        kept: i64 = 1 if answers["going-out"] == "last-card-thrown" else 0
        super().__init__(rules, SMALLEST_SET + kept)
        self.groups = rules.groups
        self.kept = kept
        self.adding: str = answers.get("adding-to-groups", "never")
        self.is_limited: bool = answers["laying-limit"] != "any"
        self.may_lay_all: bool = answers["laying-limit"] == "one-or-all"
        self.taking_opens: bool = answers["closed-win"] == "nothing-taken"

    def moves_after_drawing(self, state: MeldsState) -> list[Move]:
        hand = state.hands[state.to_move]
        return self._layings(state, hand) + (spread(hand.cards) if self.may_throw(state) else [])

    def may_throw(self, state: MeldsState) -> bool:
        return not self.is_limited or state.laid < 2 or state.hands[state.to_move].size == 1

    def _layings(self, state: MeldsState, hand: Hand) -> list[Move]:
        most = hand.size - self.kept
        groups = [group for group in self.groups.held_in(hand) if group.held.size <= most]
        moves: list[Move] = list(dict.fromkeys([melding(group.cards) for group in groups]))
        for place in range(i64(len(state.opened))):
            opened = state.opened[place]
            if most > 0 and self._may_add(state.to_move, opened):
                for card in spread(hand.cards & opened.fitting):
                    moves.append(placing(ADD, card, place))
                    if holds(self.groups.wild, card) and self.groups.has_two_open_ends(
                        opened.group
                    ):
                        moves.append(placing(ADD_AT_FOOT, card, place))
        return [move for move in moves if not self.is_limited or self._keeps_limit(state, move)]

    def _may_add(self, seat: Seat, opened: Opened) -> bool:
        return self.adding == "any-group" or (self.adding == "own-groups" and opened.owner == seat)

    def _is_small(self, move: Move) -> bool:
        group = group_named(move, self.groups) if move >= MELD else None
        return group is None or group.held.size == (
            SMALLEST_SET if group.is_set else self.groups.shortest_run
        )

    def _keeps_limit(self, state: MeldsState, move: Move) -> bool:
        if not state.laid and self._is_small(move):
            return True
        rest = state.hands[state.to_move].without(hand_of(cards_laid(move)))
        return self.may_lay_all and holds(state.closed, state.to_move) and self._goes_down(rest)

    def _goes_down(self, hand: Hand) -> bool:
        """Whether these cards are all in groups, but for one to throw."""
        arranger = self.hands.arranger(hand)
        if not self.kept and not arranger.best(hand).loose:
            return True
        return any(not arranger.best(hand.minus(card)).loose for card in spread(hand.cards))

    def refusal(self, state: MeldsState, move: Move) -> Event:
        seat, kind = state.to_move, kind_of(move)
        if kind not in (MELD, ADD, ADD_AT_FOOT):
            return super().refusal(state, move)
        if state.must_draw:
            return Event("must-draw", seat, ["opening-time", "draw-and-discard"])
        hand, laid = state.hands[seat], hand_of(cards_laid(move))
        if laid.cards & ~hand.cards:
            why = ["opening-groups", "going-out"]
            return Event("not-held", seat, why, spread(laid.cards & ~hand.cards))
        if kind == MELD:
            misfit = why_no_group(state, move)
        else:
            place = place_of(move)
            may_add = place < len(state.opened) and self._may_add(seat, state.opened[place])
            misfit = why_no_fit(state, move, may_add, "adding-to-groups")
        if misfit is not None:
            return misfit
        if not hand.includes(laid):
            return Event("too-few-copies", seat, ["opening-groups", "going-out"])
        if laid.size > hand.size - self.kept:
            return Event("keep-one", seat, ["going-out"])
        if self.is_limited and not self._keeps_limit(state, move):
            return Event("over-limit", seat, ["laying-limit"])
        return Event("one-end", seat, ["meld-groups", "suitless-cards"], None, [place_of(move) + 1])

    def throw_refusal(self, state: MeldsState, move: Move) -> Event:
        seat = state.to_move
        return Event("must-finish", seat, ["laying-limit"]) if move < DRAW else no_such_move(seat)

    def apply(self, state: MeldsState, move: Move) -> bool:
        seat = state.to_move
        if kind_of(move) == DRAW:
            self.draw(state, move)
            if move != DRAW and self.taking_opens:
                state.closed &= ~only(seat)
            return True
        if move < DRAW:
            self.throw(state, move)
        else:
            self._lay(state, move)
            if state.hands[seat].size:
                return True
        state.turns += 1
        if not state.hands[seat].size:
            times = state.rules.closed_times if holds(state.closed, seat) else i64(1)
            state.ending = Ending(seat, ["winning-hands", "going-out", "closed-win"], times)
            return False
        if state.laid and not self.taking_opens:
            state.closed &= ~only(seat)
        state.laid = 0
        return self.pass_turn(state)

    def _lay(self, state: MeldsState, move: Move) -> None:
        """A group larger than the least counts as two layings, and so passes any limit."""
        seat, cards = state.to_move, cards_laid(move)
        state.laid += 2 if self.is_limited and not self._is_small(move) else 1
        for card in cards:
            state.part_with(seat, card)
        group = group_named(move, self.groups) if move >= MELD else None
        if group is None:
            lengthen(state, place_of(move), card_of(move), kind_of(move) == ADD_AT_FOOT)
        else:
            state.opened = [*state.opened, Opened(seat, group, self.groups)]
        if state.log is not None and group is None:
            why = ["adding-to-groups", "meld-groups"]
            state.log.append(Event("add", seat, why, cards, [place_of(move) + 1]))
        elif state.log is not None and group is not None:
            why = ["opening-groups", "meld-groups", "opening-time", "laying-limit"]
            state.log.append(Event("meld", seat, why, group.cards, [len(state.opened)]))

    # The policy: take what can be laid, lay it at once, and throw high loose cards.

    def wants(self, state: MeldsState, card: Card) -> bool:
        seat = state.to_move
        for opened in state.opened:
            if holds(opened.fitting, card) and self._may_add(seat, opened):
                return True
        hand = state.hands[seat]
        if self.groups.partners(hand, card) < 2:
            return holds(self.groups.wild, card)
        for group in self.groups.held_in(hand.plus(card)):
            if not hand.includes(group.held) and group.held.size <= hand.size + 1 - self.kept:
                return True
        return False

    def usual_move(self, state: MeldsState) -> Move:
        hand = state.hands[state.to_move]
        layings = self._layings(state, hand)
        if not layings:
            return super().usual_move(state)
        for group in self.hands.arranged(hand).groups if layings[0] >= MELD else []:
            if melding(group.cards) in layings:
                return melding(group.cards)
        return layings[0]
