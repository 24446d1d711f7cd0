"""The processor time of the search bot's moves at this build's effort, at the fullest tables."""

from statistics import fmean
from time import process_time

from benchmarks.variants import Variant, shipped_variants
from games.engine.bots import COMPILED, DEFAULT_EFFORT, SearchBot

MOVES = 8
#: Moves made by habit between two that are timed.
APART = 4
#: A move that took fewer seconds was made without a search, and would flatter the mean.
LEAST_SEARCH = 0.005


def seconds(variant: Variant) -> list[float]:
    """For each of some moves that were searched for."""
    match = variant.match(0, variant.most_players)
    habits = dict.fromkeys(range(variant.most_players), SearchBot(0))
    found: list[float] = []
    while len(found) < MOVES and not match.state.finished:
        began = process_time()
        match.hint()
        spent = process_time() - began
        searched = spent > LEAST_SEARCH
        if searched:
            found.append(spent)
        match.play_bots(habits, APART + 1 if searched else 1)
    return found


def main() -> None:
    print(f"{'Compiled' if COMPILED else 'Interpreted'}, at an effort of {DEFAULT_EFFORT:,}.\n")
    times = {slug: seconds(variant) for slug, variant in shipped_variants().items()}
    times["all"] = [each for found in times.values() for each in found]
    for name, found in times.items():
        mean, slowest = fmean(found) * 1000, max(found) * 1000
        print(f"{name:24}{len(found):4} moves, mean {mean:4.0f} ms, slowest {slowest:4.0f} ms")


if __name__ == "__main__":
    main()
