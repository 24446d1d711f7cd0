"""The speed of the compiled engines, as multiples of OpenSpiel's C++, and of two workers."""

import argparse
import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from statistics import geometric_mean

from benchmarks.compiled import BuildError, compiled_product
from benchmarks.same_games import GAMES
from benchmarks.timing import Result
from benchmarks.workers import two_against_one

MEASURES = {
    "hearts": "Hearts, random decisions",
    "euchre": "Euchre, random decisions",
    "oh_hell": "Oh Hell, random decisions",
    "rollouts": "Manilha, random decisions, beside Hearts",
    "search": "Manilha, search simulations, beside ISMCTS on Hearts",
    "melds": "Conquim, random decisions, beside gin rummy",
}


def beside_peers(compiled: Path) -> dict[str, Result]:
    run = subprocess.run(
        [sys.executable, "-m", "benchmarks.comparisons"],
        cwd=compiled,
        env=os.environ | {"PYTHONPATH": str(compiled)},
        stdout=subprocess.PIPE,
        check=True,
    )
    return {name: Result(**figures) for name, figures in json.loads(run.stdout).items()}


def table(results: dict[str, Result]) -> str:
    rows = [
        f"| {MEASURES[name]} | {each.ours:,.0f} | {each.peer:,.0f} | {each.ratio:.2f}× "
        f"| {each.min_ratio:.2f} to {each.max_ratio:.2f} |"
        for name, each in results.items()
    ]
    head = "| Measure | Vaza, a second | OpenSpiel, a second | Ratio | Range of the rounds |"
    return "\n".join([head, "|---|--:|--:|--:|--:|", *rows])


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.engines", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print only the ratios, as JSON")
    options = parser.parse_args(arguments)
    if find_spec("pyspiel") is None:
        sys.exit("OpenSpiel is not installed. Run: make install-benchmarks")
    try:
        with compiled_product() as compiled:
            results = beside_peers(compiled)
            workers = two_against_one(compiled)
    except BuildError as error:
        sys.exit(str(error))
    same_games = geometric_mean(results[name].ratio for name in GAMES)
    if options.json:
        ratios = {name: result.ratio for name, result in results.items() if name not in GAMES}
        ratios |= {"same_games": same_games, "workers": workers}
        print(json.dumps({name: round(ratio, 2) for name, ratio in ratios.items()}))
    else:
        print(f"{table(results)}\n\nThe same games, as a geometric mean: {same_games:.2f}×")
        print(f"An experiment on two workers, beside one: {workers:.2f}×")


if __name__ == "__main__":
    main()
