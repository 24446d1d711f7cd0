"""A turn in which a player draws a card, or takes from the discards, and throws one."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase, headed_by
from games.engine.core.cards import Card, holds, spread
from games.engine.core.chance import Generator
from games.engine.core.events import Event, Move, Seat
from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.codes import CALL, DRAW, KNOCK, TAKE, card_of, kind_of
from games.engine.families.melds.phases.judgement import MOST_OPTIONS, judgement_of
from games.engine.families.melds.state import MeldsState


def no_such_move(seat: Seat) -> Event:
    return Event("no-such-move", seat, ["going-out", "winning-hands", "draw-and-discard"])


class Drawing(Phase[MeldsState]):
    """Each way of going out extends it, with any moves of its own between draw and throw."""

    def __init__(self, rules: MeldsAssembly, fewest_to_lay: i64 = 0) -> None:
        super().__init__("play")
        taking = rules.answers.get("taking-discards", "never")
        self.takes: bool = taking != "never"
        self.takes_several: bool = taking == "several"
        self.draws_first: bool = rules.answers["draw-and-discard"] == "draw-first"
        self.hands = rules.hands
        self.judgement = judgement_of(rules.hands, fewest_to_lay)

    def begin(self, state: MeldsState) -> bool:
        return True

    def legal_moves(self, state: MeldsState) -> list[Move]:
        if state.must_draw:
            return [DRAW + taken for taken in range(self.most_taken(state) + 1)]
        return self.moves_after_drawing(state)

    def moves_after_drawing(self, state: MeldsState) -> list[Move]:
        return spread(state.hands[state.to_move].cards)

    def allows(self, state: MeldsState, move: Move) -> bool:
        if 0 <= move < DRAW and not state.must_draw:
            return holds(state.hands[state.to_move].cards, move) and self.may_throw(state)
        return move in self.legal_moves(state)

    def may_throw(self, state: MeldsState) -> bool:
        return True

    def most_taken(self, state: MeldsState) -> i64:
        if self.takes_several:
            return len(state.discards)
        return 1 if self.takes and state.discards else 0

    def refusal(self, state: MeldsState, move: Move) -> Event:
        seat, kind = state.to_move, kind_of(move)
        if kind == DRAW and state.must_draw:
            why = ["taking-discards" if self.draws_first else "draw-and-discard"]
            return Event("may-not-take", seat, why, None, [len(state.discards)])
        if kind == DRAW:
            return Event("must-discard", seat, ["draw-and-discard"])
        if kind not in (0, CALL, KNOCK):
            return no_such_move(seat)
        if state.must_draw:
            return Event("must-draw", seat, ["draw-and-discard"])
        if not holds(state.hands[seat].cards, card_of(move)):
            return Event("not-held", seat, ["draw-and-discard"], [card_of(move)])
        return self.throw_refusal(state, move)

    def throw_refusal(self, state: MeldsState, move: Move) -> Event:
        """Why a card that is held may not be thrown in this way."""
        return no_such_move(state.to_move)

    def draw(self, state: MeldsState, move: Move) -> Card:
        """The card drawn, or the lowest of those taken. Once anyone has called, draws are shown."""
        seat = state.to_move
        state.must_draw = False
        if move != DRAW:
            return self._take(state, move - DRAW)
        if not state.stock:
            state.restock()
        if state.waiting:
            card = state.turn_up()
            state.take_in_sight(seat, card)
        else:
            card = state.draw_unseen(seat)
        if state.log is not None:
            why = ["draw-and-discard", "waiting-call" if state.waiting else "draw-from"]
            why = why if state.turns else ["first-turn", *why]
            state.log.append(Event("draw", seat, why, [card], None, not state.waiting))
        return card

    def throw(self, state: MeldsState, card: Card) -> None:
        state.must_draw = True
        state.part_with(state.to_move, card)
        state.discards.append(card)
        if state.log is not None:
            state.log.append(Event("discard", state.to_move, ["draw-and-discard"], [card]))

    def pass_turn(self, state: MeldsState) -> bool:
        if not state.goes_on():
            return False
        state.to_move = state.next_playing(state.to_move)
        state.must_draw = self.draws_first
        return True

    def _take(self, state: MeldsState, number: i64) -> Card:
        cards = [state.discards.pop() for _card in range(number)]
        for card in cards:
            state.take_in_sight(state.to_move, card)
        if state.log is not None:
            state.log.append(Event("take", state.to_move, ["taking-discards"], cards))
        return cards[-1]

    # The policy

    def policy(self, state: MeldsState, chance: Generator) -> Move:
        if state.must_draw:
            is_wanted = self.most_taken(state) > 0 and self.wants(state, state.discards[-1])
            return TAKE if is_wanted else DRAW
        return self.usual_move(state)

    def options(self, state: MeldsState, chance: Generator) -> list[Move]:
        usual = self.policy(state, chance)
        if usual >= DRAW or not self.may_vary(state, usual):
            return [usual]
        throws = self.judgement.least_wanted(state.hands[state.to_move])
        return headed_by(usual, throws[:MOST_OPTIONS])

    def wants(self, state: MeldsState, card: Card) -> bool:
        return self.judgement.wants(state.hands[state.to_move], card)

    def usual_move(self, state: MeldsState) -> Move:
        return self.judgement.least_wanted(state.hands[state.to_move])[0]

    def may_vary(self, state: MeldsState, throw: Card) -> bool:
        """Whether other throws are worth a thought."""
        return True
