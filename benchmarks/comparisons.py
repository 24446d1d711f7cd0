"""Time each engine against its OpenSpiel peer. `benchmarks.engines` runs this, compiled."""

import json
import sys
from dataclasses import asdict

from benchmarks import our_play, peer_play
from benchmarks.timing import compare
from benchmarks.variants import shipped_variants
from games.engine.bots.players import COMPILED

ROUNDS = 21
SECONDS = 0.15
POSITIONS = 100
ROLLOUTS = 50
SIMULATIONS = 1_000


def main() -> None:
    if not COMPILED:
        sys.exit("This engine is not compiled. Run: python -m benchmarks.engines")
    variants = shipped_variants()
    manilha, conquim = variants["manilha-macao"], variants["conquim-macao"]
    pairs = {
        "rollouts": (
            our_play.rollouts(manilha, POSITIONS, ROLLOUTS),
            peer_play.rollouts(peer_play.HEARTS, POSITIONS, ROLLOUTS),
        ),
        "search": (
            our_play.searches(manilha, POSITIONS, SIMULATIONS),
            peer_play.searches(peer_play.HEARTS, POSITIONS, SIMULATIONS),
        ),
        "melds": (
            our_play.rollouts(conquim, POSITIONS, ROLLOUTS),
            peer_play.rollouts(peer_play.GIN_RUMMY, POSITIONS, ROLLOUTS),
        ),
    }
    results = compare(pairs, ROUNDS, SECONDS)
    json.dump({name: asdict(result) for name, result in results.items()}, sys.stdout)


if __name__ == "__main__":
    main()
