"""A move that belongs to another part of the deal, or to no part of this game."""

from games.engine.core.events import Event, Move
from games.engine.families.banking.calls import is_stake
from games.engine.families.banking.state import BankingState


def out_of_place(state: BankingState, move: Move, rule: str) -> Event:
    """`rule` is the question that brings the present phase."""
    if is_stake(move):
        return Event("no-staking-now", state.to_move, ["stakes-placed", "stake-choice"])
    return Event(f"only-{state.phase.name}", state.to_move, [rule])
