"""Play in which each card is turned face up and offered round, and can be had only by laying it."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase, headed_by
from games.engine.core.cards import NO_CARD, NO_CARDS, Card, Cards, holds, only, spread
from games.engine.core.chance import Generator
from games.engine.core.events import Event, Move, Seat
from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.codes import (
    ADD,
    DRAW,
    FORCE,
    MELD,
    PASS,
    card_of,
    cards_laid,
    kind_of,
    place_of,
    placing,
)
from games.engine.families.melds.combinations.hand import hand_of, single_copies
from games.engine.families.melds.phases.drawing import no_such_move
from games.engine.families.melds.phases.judgement import MOST_OPTIONS, Judgement
from games.engine.families.melds.phases.opened import lengthen, why_no_fit, why_no_group
from games.engine.families.melds.phases.regrouping import Regrouping
from games.engine.families.melds.showdown import Ending
from games.engine.families.melds.state import MeldsState

_TURN = ["draw-and-discard"]


class Offering(Phase[MeldsState]):
    """Whoever turns a card has the first refusal. One who uses it may lay more, and then throws.

    The card thrown is offered to the others in its place. A card that all have passed is dead, and
    the player after the one who offered it turns the next. The first to lay the whole hand and the
    card that was used wins. A player may be forced to use a card that fits a group already laid.
    """

    def __init__(self, rules: MeldsAssembly) -> None:
        super().__init__("play")
        self.forces: bool = rules.answers.get("forcing", "never") != "never"
        self.forces_back: bool = rules.answers.get("forcing") == "with-any-card"
        self.regrouping = Regrouping(rules.groups, rules.answers.get("borrowing", False))
        self.judgement = Judgement(rules.hands, 0)

    def begin(self, state: MeldsState) -> bool:
        return True

    def legal_moves(self, state: MeldsState) -> list[Move]:
        if state.must_draw:
            return [DRAW]
        rest = spread(_in_question(state)) if state.offered == NO_CARD else [PASS]
        return self._uses(state) + self._forcings(state) + rest

    def _uses(self, state: MeldsState) -> list[Move]:
        cards = _in_question(state)
        moves = self.regrouping.melds(state, cards)
        for place in range(i64(len(state.opened))):
            if state.opened[place].owner == state.to_move:
                fitting = spread(cards & state.opened[place].fitting)
                moves.extend([placing(ADD, card, place) for card in fitting])
        return moves

    def _forcings(self, state: MeldsState) -> list[Move]:
        moves: list[Move] = []
        for place in range(i64(len(state.opened))):
            if self._may_force(state, state.opened[place].owner):
                fitting = spread(_in_question(state) & state.opened[place].fitting)
                moves.extend([placing(FORCE, card, place) for card in fitting])
        return moves

    def _may_force(self, state: MeldsState, other: Seat) -> bool:
        if not self.forces or other == state.to_move:
            return False
        if state.offered == NO_CARD:
            return True
        return other == state.offered_by and (self.forces_back or not state.offer_was_thrown)

    def refusal(self, state: MeldsState, move: Move) -> Event:
        seat, kind = state.to_move, kind_of(move)
        if kind not in (0, PASS, MELD, ADD, FORCE) and move != DRAW:
            return no_such_move(seat)
        if state.must_draw:
            return Event("must-turn", seat, _TURN)
        if state.offered == NO_CARD and kind in (DRAW, PASS):
            return Event("must-discard", seat, _TURN)
        cards = hand_of(cards_laid(move)).cards
        if state.offered != NO_CARD and (kind in (0, DRAW) or not holds(cards, state.offered)):
            return Event("must-use", seat, _TURN, [state.offered])
        free = state.hands[seat].cards | _in_question(state)
        at_hand = free | (self.regrouping.laid_by(state) if kind == MELD else NO_CARDS)
        if cards & ~at_hand:
            return Event("not-held", seat, _TURN, spread(cards & ~at_hand))
        if kind == MELD:
            return why_no_group(state, move) or self.regrouping.refusal(state, cards, free)
        place = place_of(move)
        owner = state.opened[place].owner if place < len(state.opened) else seat
        may_add = self._may_force(state, owner) if kind == FORCE else owner == seat
        rule = "forcing" if kind == FORCE else "draw-and-discard"
        return why_no_fit(state, move, may_add, rule) or no_such_move(seat)

    def apply(self, state: MeldsState, move: Move) -> bool:
        kind = kind_of(move)
        if kind == DRAW:
            self._turn(state)
        elif kind == PASS:
            return self._pass(state)
        elif kind == 0:
            self._throw(state, move)
        else:
            return self._use(state, move)
        return True

    def _turn(self, state: MeldsState) -> None:
        if not state.stock:
            state.restock()
        card, seat = state.turn_up(), state.to_move
        state.offered, state.offered_by, state.offer_was_thrown = card, seat, False
        state.must_draw = False
        if state.log is not None:
            why = _TURN if state.turns else ["first-turn", *_TURN]
            state.log.append(Event("turn", seat, why, [card]))

    def _throw(self, state: MeldsState, card: Card) -> None:
        seat = state.to_move
        state.part_with(seat, card)
        state.offered, state.offered_by, state.offer_was_thrown = card, seat, True
        state.to_move = state.next_playing(seat)
        if state.log is not None:
            state.log.append(Event("discard", seat, _TURN, [card]))

    def _pass(self, state: MeldsState) -> bool:
        following = state.next_playing(state.to_move)
        is_dead = following == state.offered_by
        if state.log is not None:
            kind = "turn-down" if is_dead else "pass"
            state.log.append(Event(kind, state.to_move, _TURN, [state.offered]))
        state.to_move = state.next_playing(following) if is_dead else following
        if not is_dead:
            return True
        state.discards.append(state.offered)
        state.offered, state.must_draw = NO_CARD, True
        state.turns += 1
        return state.goes_on()

    def _use(self, state: MeldsState, move: Move) -> bool:
        seat, cards = state.to_move, cards_laid(move)
        for card in cards:
            if holds(state.hands[seat].cards, card):
                state.part_with(seat, card)
        state.offered = NO_CARD
        if move >= MELD:
            self.regrouping.lay(state, move)
        else:
            lengthen(state, place_of(move), card_of(move), False)
            state.to_move = state.opened[place_of(move)].owner
            if state.log is not None and move >= FORCE:
                figures = [place_of(move) + 1, state.to_move]
                state.log.append(Event("force", seat, ["forcing"], cards, figures))
            elif state.log is not None:
                state.log.append(Event("add", seat, ["meld-groups"], cards, [place_of(move) + 1]))
        if state.hands[state.to_move].size:
            return True
        state.ending = Ending(state.to_move, ["draw-and-discard", "hand-size"])
        return False

    # The policy: use what can be used, lay the rest only to win, and force a hand that is not out.

    def policy(self, state: MeldsState, chance: Generator) -> Move:
        if state.must_draw:
            return DRAW
        hand, uses = state.hands[state.to_move], self._uses(state)
        forcings = [move for move in self._forcings(state) if _harms(state, move)]
        if state.offered != NO_CARD:
            return uses[0] if uses else forcings[0] if forcings else PASS
        loose = self.regrouping.loose(state, self.judgement)
        if uses and not loose:
            return uses[0]
        throw = self.judgement.least_wanted(single_copies(loose or hand.cards))[0]
        return next((move for move in forcings if card_of(move) == throw), throw)

    def options(self, state: MeldsState, chance: Generator) -> list[Move]:
        usual = self.policy(state, chance)
        if state.must_draw or state.offered != NO_CARD:
            legal = self.legal_moves(state)
            return headed_by(usual, legal[:MOST_OPTIONS] + legal[MOST_OPTIONS:][-1:])
        throws = self.judgement.least_wanted(state.hands[state.to_move])[:MOST_OPTIONS]
        return headed_by(usual, throws + self._uses(state)[:1])


def _in_question(state: MeldsState) -> Cards:
    """The card that is offered or, once that is used, the hand."""
    return state.hands[state.to_move].cards if state.offered == NO_CARD else only(state.offered)


def _harms(state: MeldsState, forcing: Move) -> bool:
    """A player with two or three cards left must break them up. One with fewer is helped."""
    owner = state.opened[place_of(forcing)].owner
    return state.hands[owner].size in (2, 3)
