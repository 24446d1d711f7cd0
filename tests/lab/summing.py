"""Run as a script by whichever build is under test: pairs of sides in, an experiment's sums out."""

import json
import sys

from games.engine.bots.players import COMPILED
from games.lab.trials.comparison import UNITS, Comparison
from games.lab.trials.plan import Terms
from games.lab.trials.sides import Side


def sums(sides):
    first, second = (Side(*side) for side in sides)
    terms = Terms(first.players, 2, 2**53 - 1)
    return [Comparison(first, second, terms, unit).play(range(2)) for unit in UNITS]


if __name__ == "__main__":
    json.dump({"compiled": COMPILED, "sums": [*map(sums, json.load(sys.stdin))]}, sys.stdout)
