"""Time each engine against its OpenSpiel peer. `benchmarks.engines` runs this, compiled."""

import json
import sys
from dataclasses import asdict

from benchmarks import our_play, peer_play
from benchmarks.same_games import GAMES
from benchmarks.timing import Batch, compare
from benchmarks.variants import shipped_variants
from games.engine.bots.players import COMPILED

ROUNDS = 21
SECONDS = 0.15
POSITIONS = 100
ROLLOUTS = 50
SIMULATIONS = 1_000


def pairs() -> dict[str, tuple[Batch, Batch]]:
    variants = shipped_variants()
    manilha = our_play.dealt(variants["manilha-macao"], POSITIONS)
    conquim = our_play.dealt(variants["conquim-macao"], POSITIONS)
    same = {
        name: (
            our_play.rollouts(
                our_play.dealt_as(game, peer_play.chances(name, POSITIONS)), ROLLOUTS
            ),
            peer_play.rollouts(name, POSITIONS, ROLLOUTS),
        )
        for name, game in GAMES.items()
    }
    return same | {
        "rollouts": (
            our_play.rollouts(manilha, ROLLOUTS),
            peer_play.rollouts(peer_play.HEARTS, POSITIONS, ROLLOUTS),
        ),
        "search": (
            our_play.searches(manilha, SIMULATIONS),
            peer_play.searches(peer_play.HEARTS, POSITIONS, SIMULATIONS),
        ),
        "melds": (
            our_play.rollouts(conquim, ROLLOUTS),
            peer_play.rollouts(peer_play.GIN_RUMMY, POSITIONS, ROLLOUTS),
        ),
    }


def main() -> None:
    if not COMPILED:
        sys.exit("This engine is not compiled. Run: python -m benchmarks.engines")
    results = compare(pairs(), ROUNDS, SECONDS)
    json.dump({name: asdict(result) for name, result in results.items()}, sys.stdout)


if __name__ == "__main__":
    main()
