"""Play random deals in lockstep with OpenSpiel, demanding the same legal moves and scores."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import Any

from benchmarks.same_games import GAMES, Game

DEALS = 1_000
#: OpenSpiel's `State`, whose module may not be installed.
PeerState = Any


class DisagreementError(Exception):
    pass


def deal(peer: PeerState, rng: Random) -> list[str]:
    """Let chance move until a player must, and return its outcomes."""
    chances = []
    while peer.is_chance_node():
        # Hearts offers every direction of passing among its chance outcomes, even with passing
        # turned off. Its legal actions then have only "no pass".
        action = rng.choice(peer.legal_actions())
        chances.append(peer.action_to_string(action))
        peer.apply_action(action)
    return chances


def play_in_lockstep(game: Game, peer: PeerState, rng: Random) -> int:
    """Play one deal on both sides, and return the number of moves compared."""
    chances = deal(peer, rng)
    opening = game.opening(chances)
    match = opening.match()

    def demand(what: str, ours: object, theirs: object) -> None:
        if ours != theirs:
            raise DisagreementError(
                f"{what}: Vaza has {ours}, and OpenSpiel {theirs}.\n"
                f"Dealt: {', '.join(chances)}\nMoves: {', '.join(match.moves)}"
            )

    while not peer.is_terminal():
        actions = {
            game.move(peer.action_to_string(action), opening, match.moves): action
            for action in peer.legal_actions()
        }
        demand("Finished deals", len(match.state.deals), 0)
        demand("The seat to move", match.state.to_move, opening.seat(peer.current_player()))
        demand(
            "Legal moves", sorted(map(match.move_text, match.state.legal_moves())), sorted(actions)
        )
        move = rng.choice(sorted(actions))
        match.play(move)
        peer.apply_action(actions[move])
    demand("Finished deals", len(match.state.deals), 1)
    returns = game.returns(match.state.scores)
    demand("Returns", [returns[opening.seat(seat)] for seat in range(len(returns))], peer.returns())
    return len(match.moves)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.referee", description=__doc__)
    parser.add_argument("--deals", type=int, metavar="N", default=DEALS, help="of each game")
    options = parser.parse_args(arguments)
    if options.deals < 1:
        parser.error("--deals must be at least 1")
    if find_spec("pyspiel") is None:
        sys.exit("OpenSpiel is not installed. Run: make install-benchmarks")
    for name, game in GAMES.items():
        peer, moves = import_module("pyspiel").load_game(name), 0
        for seed in range(options.deals):
            try:
                moves += play_in_lockstep(game, peer.new_initial_state(), Random(seed))
            except DisagreementError as error:
                sys.exit(f"{name}, deal {seed}. {error}")
        print(f"{name}: {options.deals:,} deals and {moves:,} moves agree.", flush=True)


if __name__ == "__main__":
    main()
