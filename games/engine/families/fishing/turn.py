"""What the seat to move may do, and why it may not do the rest."""

from games.engine.core.cards import NO_CARD, NO_CARDS, Card, Cards, gathered, holds, spread
from games.engine.core.events import Event, Move
from games.engine.families.fishing import steps
from games.engine.families.fishing.building import Building
from games.engine.families.fishing.lots import Captures
from games.engine.families.fishing.state import FishingState, Selection
from games.engine.families.fishing.steps import step

_TAKING = ["capture-by", "capture-values", "cards-to-match", "capture-total"]
_BUILDING = ["building", "capture-by"]
_CAUSES = {
    "not-held": ["hand-size"],
    "turned-first": ["stock-card-played"],
    "nothing-begun": _TAKING,
    "unfinished": _TAKING,
    "takes-nothing": _TAKING,
    "no-second-value": ["second-capture-values", "capture-by"],
    "not-loose": [*_TAKING, "building"],
    "does-not-fit": _TAKING,
    "no-build-to-add": _BUILDING,
    "lot-is-short": _TAKING,
    "match-is-left": ["capture-limit"],
    "card-must-take": ["must-capture"],
    "hand-must-take": ["must-capture"],
    "builder-must-act": ["builder-may-trail"],
    "no-building": _BUILDING,
    "no-card-for-build": [*_BUILDING, "building-for-partner"],
    "no-such-total": [*_BUILDING, "capture-values"],
    "no-doubling": ["double-builds"],
    "nothing-to-raise": ["raising-builds"],
    "no-raising": ["raising-builds"],
    "double-is-fixed": ["double-builds"],
    "second-build": ["several-builds"],
}


class Turn:
    """A turn plays a card, and then adds cards from the table to it one at a time.

    So the legal moves grow with the kinds of card in sight, and never with their combinations.
    """

    def __init__(self, captures: Captures, building: Building) -> None:
        self.captures = captures
        self.building = building

    def moves(self, state: FishingState) -> list[Move]:
        if state.selection is not None:
            return self.additions(state, state.selection)
        is_turned = state.turned != NO_CARD
        cards = [state.turned] if is_turned else spread(gathered(state.hands[state.to_move]))
        may_trail = is_turned or not self._fault_of_hand(state)
        moves: list[Move] = []
        for card in cards:
            before = len(moves)
            aims = self.captures.aims[card]
            for aim in aims:
                if state.can_take(aim):
                    moves.append(step(steps.TAKE, card, 0 if aim is aims[0] else aim.total))
            if may_trail and not (self.captures.card_must_take and len(moves) > before):
                moves.append(card)
            if not is_turned:
                moves += self.building.moves(state, card)
        return moves

    def additions(self, state: FishingState, selection: Selection) -> list[Move]:
        """None are left when the selection is whole and nothing more can go with it."""
        one_lot = not self.building.doubles if selection.is_build else self.captures.one_lot
        if selection.is_whole and one_lot:
            return []
        cards: Cards = selection.aim.next_cards(state.loose, selection.lacking)
        moves = [step(steps.ADD, card) for card in spread(cards)]
        aim = selection.aim
        if aim.takes_builds and not selection.lacking and state.build_of(aim.total) is not None:
            moves.append(step(steps.ADD_BUILD))
        if moves and selection.is_whole and not cards & self._bound_to_take(selection):
            moves.append(step(steps.DONE))
        return moves

    def refusal(self, state: FishingState, move: Move) -> Event:
        selection = state.selection
        fault = self._fault(state, move) if selection is None else _fault_in(state, selection, move)
        cards = [steps.card_of(move)]
        return Event(fault, state.to_move, _CAUSES[fault], cards, [steps.total_of(move)])

    def _bound_to_take(self, selection: Selection) -> Cards:
        """A card that makes a total with others takes none of them as a match."""
        matches = bool(selection.aim.whole) or not self.captures.values[selection.card]
        if self.captures.every_match and matches and not selection.is_build:
            return self.captures.matches[selection.card]
        return NO_CARDS

    def _fault(self, state: FishingState, move: Move) -> str:
        kind, total = steps.kind_of(move), steps.total_of(move)
        card: Card = steps.card_of(move)
        if kind >= steps.ADD:
            return "nothing-begun"
        if state.turned != NO_CARD:
            if card != state.turned or kind > steps.TAKE:
                return "turned-first"
        elif card not in state.hands[state.to_move]:
            return "not-held"
        if kind == steps.TAKE:
            return "no-second-value" if self.captures.aim(card, total) is None else "takes-nothing"
        if kind != steps.TRAIL:
            return self.building.fault(state, card, total, kind == steps.RAISE)
        if self.captures.card_must_take and state.card_can_take(card):
            return "card-must-take"
        return self._fault_of_hand(state)

    def _fault_of_hand(self, state: FishingState) -> str:
        """What forbids laying down any card of the hand, if anything does."""
        if self.building.forbids_trailing(state):
            return "builder-must-act"
        if self.captures.hand_must_take:
            for card in state.hands[state.to_move]:
                if state.card_can_take(card):
                    return "hand-must-take"
        return ""


def _fault_in(state: FishingState, selection: Selection, move: Move) -> str:
    kind = steps.kind_of(move)
    if kind == steps.ADD:
        return "does-not-fit" if holds(gathered(state.loose), steps.card_of(move)) else "not-loose"
    if kind == steps.ADD_BUILD:
        return "lot-is-short" if selection.lacking else "no-build-to-add"
    if kind == steps.DONE:
        return "match-is-left" if selection.is_whole else "lot-is-short"
    return "unfinished"
