"""Why a move is not among the legal ones."""

from games.engine.core.cards import holds
from games.engine.old.hombre.calls import (
    BIDDING,
    DISCARD,
    DRAW,
    EXCHANGE,
    GANO,
    VOLE,
    phase_of,
)
from games.engine.old.hombre.deal import DealState
from games.engine.old.state import Event, Move


def why_not(state: DealState, move: Move) -> Event:
    """For a move that is not legal, in a match that is not over."""
    seat, phase = state.to_move, state.phase
    if phase_of(move) != phase:
        rule = ["first-turn", "trumps-named", "exchange-order", "trick-play"][phase]
        return Event("out-of-phase", seat, [rule], None, [phase])
    if phase == BIDDING:
        return Event("already-taken", seat, ["standing-overcalls"], None, [state.bidding.hombre])
    if move == DRAW:
        return Event("must-take-in", seat, ["must-take-in"])
    if phase == EXCHANGE:
        card = move - DISCARD
        if not holds(state.hand_of(seat), card):
            return Event("discard-not-held", seat, ["exchange-size"], [card])
        return Event("stock-short", seat, ["stock-out"], None, [len(state.stock)])
    if move == GANO:
        return Event("gano-said" if state.asking else "no-gano", seat, ["gano"])
    if move == VOLE:
        return Event("vole-said" if state.vole_called else "no-vole", seat, ["vole-declared"])
    refusal = state.card_refusal(move)
    assert refusal is not None
    return refusal
