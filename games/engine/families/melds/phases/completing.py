"""Play in which hands stay closed, and the first that is complete wins by itself."""

from games.engine.core.cards import NO_CARD, Card, count, holds, only, spread
from games.engine.core.chance import Generator
from games.engine.core.events import Event, Move, Seat
from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.codes import CALL, DRAW, MELD, card_of, kind_of, melding
from games.engine.families.melds.combinations.groups import SET, SMALLEST_SET, Group
from games.engine.families.melds.combinations.hand import Hand
from games.engine.families.melds.phases.drawing import Drawing, no_such_move
from games.engine.families.melds.showdown import Ending, Opened
from games.engine.families.melds.state import MeldsState

_CALLING = ["waiting-call"]
_EXPOSING = ["exposing-sets"]


class CompletingAtRest(Drawing):
    """The hand must be complete at the end of a turn, with as many cards as were dealt."""

    def random_move(self, state: MeldsState, chance: Generator) -> Move:
        if state.must_draw:
            return DRAW + chance.below(self.most_taken(state) + 1)
        return chance.one_of(state.hands[state.to_move].cards)

    def apply(self, state: MeldsState, move: Move) -> bool:
        if move >= DRAW:
            self.draw(state, move)
        else:
            self.throw(state, move)
        hand = state.hands[state.to_move]
        if hand.size != state.rules.winning_size:
            return True
        state.turns += 1
        if self.hands.is_complete(hand):
            state.ending = Ending(state.to_move, ["going-out"])
            return False
        return self.pass_turn(state)

    def usual_move(self, state: MeldsState) -> Move:
        hand = state.hands[state.to_move]
        winning = self._winning_throw(hand) if hand.size > state.rules.winning_size else NO_CARD
        return super().usual_move(state) if winning == NO_CARD else winning

    def may_vary(self, state: MeldsState, throw: Card) -> bool:
        hand = state.hands[state.to_move].minus(throw)
        return hand.size < state.rules.winning_size or not self.hands.is_complete(hand)

    def _winning_throw(self, hand: Hand) -> Card:
        if self.hands.are_listed:
            shape = self.hands.shapes.shape_in(hand)
            spare = None if shape is None else shape.left_over(hand)
            return NO_CARD if spare is None else spare.listed()[0]
        stranded = self.hands.groups.stranded(hand)
        for card in spread(stranded or hand.cards) if count(stranded) < 2 else []:
            if self.hands.is_complete(hand.minus(card)):
                return card
        return NO_CARD


class CompletingByDraw(Drawing):
    """The card that is drawn completes the hand, and nothing is thrown.

    A player who lacks one card may call on throwing, and then claims it whoever draws it. The
    drawer's own win comes first, and then the callers' in order of play. Where identical sets are
    exposed, one that a discard has made is laid before the throw, unless it is the whole hand.
    """

    def __init__(self, rules: MeldsAssembly) -> None:
        super().__init__(rules)
        self.discard_wins: bool = rules.answers.get("winning-discard", False)
        self.has_calls: bool = rules.answers["waiting-call"]
        self.exposes: bool = rules.answers.get("exposing-sets", False)

    def moves_after_drawing(self, state: MeldsState) -> list[Move]:
        if not self.may_throw(state):
            return [melding([state.just_taken] * SMALLEST_SET)]
        throws = spread(state.hands[state.to_move].cards)
        return [CALL + card for card in self._calls_among(state, throws)] + throws

    def may_throw(self, state: MeldsState) -> bool:
        hand, taken = state.hands[state.to_move], state.just_taken
        return taken == NO_CARD or hand.size == SMALLEST_SET or hand.copies(taken) % 3 != 0

    def refusal(self, state: MeldsState, move: Move) -> Event:
        if self.exposes and kind_of(move) == MELD:
            return Event("not-exposed", state.to_move, _EXPOSING)
        return super().refusal(state, move)

    def throw_refusal(self, state: MeldsState, move: Move) -> Event:
        seat = state.to_move
        if not self.may_throw(state):
            return Event("must-expose", seat, _EXPOSING, [state.just_taken])
        if kind_of(move) != CALL or not self.has_calls:
            return no_such_move(seat)
        return Event("has-called" if holds(state.waiting, seat) else "not-waiting", seat, _CALLING)

    def apply(self, state: MeldsState, move: Move) -> bool:
        seat = state.to_move
        if kind_of(move) == DRAW:
            card = self.draw(state, move)
            if self.exposes and move != DRAW:
                state.just_taken = card
            return not ((move == DRAW or self.discard_wins) and self._wins(state, card, move))
        taken, state.just_taken = state.just_taken, NO_CARD
        if move >= MELD:
            self._expose(state, [taken] * SMALLEST_SET)
            return True
        self.throw(state, card_of(move))
        if move >= CALL:
            state.waiting |= only(seat)
            state.tell("call", seat, _CALLING, [])
        state.turns += 1
        return self.pass_turn(state)

    def _expose(self, state: MeldsState, cards: list[Card]) -> None:
        seat = state.to_move
        for card in cards:
            state.part_with(seat, card)
        state.opened = [*state.opened, Opened(seat, Group(cards, SET), self.hands.groups)]
        state.closed &= ~only(seat)
        if state.log is not None:
            state.log.append(Event("meld", seat, _EXPOSING, cards, [len(state.opened)]))

    def _wins(self, state: MeldsState, card: Card, move: Move) -> bool:
        seat = state.to_move
        if self.hands.is_complete(state.hands[seat], state.groups_of(seat)):
            if state.turns or move != DRAW:
                state.ending = Ending(seat, ["going-out"], 1, card, move != DRAW)
            else:
                state.ending = Ending(seat, ["dealt-complete"], state.rules.dealt_times)
            return True
        for caller in state.playing_from(seat)[1:] if move == DRAW and state.waiting else []:
            if holds(state.waiting, caller) and self._claims(state, caller, card):
                return True
        return False

    def _claims(self, state: MeldsState, caller: Seat, card: Card) -> bool:
        if not self.hands.is_complete(state.hands[caller].plus(card), state.groups_of(caller)):
            return False
        state.part_with(state.to_move, card)
        state.take_in_sight(caller, card)
        if state.log is not None:
            state.log.append(Event("claim", caller, _CALLING, [card], [state.to_move]))
        state.ending = Ending(caller, ["going-out", "waiting-call"], 1, card, True)
        return True

    def _calls_among(self, state: MeldsState, throws: list[Card]) -> list[Card]:
        hand = state.hands[state.to_move]
        if not self.has_calls or holds(state.waiting, state.to_move):
            return []
        if self.hands.is_far_off(hand):
            return []
        exposed = state.groups_of(state.to_move)
        return [card for card in throws if self.hands.lacks_one(hand.minus(card), exposed)]

    def wants(self, state: MeldsState, card: Card) -> bool:
        seat = state.to_move
        return super().wants(state, card) or (
            self.discard_wins
            and self.hands.is_complete(state.hands[seat].plus(card), state.groups_of(seat))
        )

    def usual_move(self, state: MeldsState) -> Move:
        if not self.may_throw(state):
            return self.moves_after_drawing(state)[0]
        throws = self.judgement.least_wanted(state.hands[state.to_move])[:1]
        return CALL + throws[0] if self._calls_among(state, throws) else throws[0]
