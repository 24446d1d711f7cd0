"""The processor time of the search bot's moves at this build's effort, at the fullest tables."""

from statistics import fmean
from time import process_time

from benchmarks.variants import Variant, shipped_variants
from games.engine.bots.players import COMPILED, DEFAULT_EFFORT, SearchBot

MOVES = 8
#: How many moves the rollout policy makes between two timed moves.
MOVES_BETWEEN = 4
#: A move that took fewer seconds was made without a search, and would flatter the mean.
MIN_SEARCH_SECONDS = 0.005


def move_seconds(variant: Variant) -> list[float]:
    """Return the processor time of up to `MOVES` searched moves."""
    match = variant.match(0, variant.max_players)
    policy_bots = dict.fromkeys(range(variant.max_players), SearchBot(0))
    found: list[float] = []
    while len(found) < MOVES and not match.state.finished:
        began = process_time()
        match.hint()
        spent = process_time() - began
        searched = spent > MIN_SEARCH_SECONDS
        if searched:
            found.append(spent)
        match.play_bots(policy_bots, MOVES_BETWEEN + 1 if searched else 1)
    return found


def main() -> None:
    print(f"{'Compiled' if COMPILED else 'Interpreted'}, at an effort of {DEFAULT_EFFORT:,}.\n")
    times = {slug: move_seconds(variant) for slug, variant in shipped_variants().items()}
    times["all"] = [each for found in times.values() for each in found]
    for name, found in times.items():
        mean, slowest = fmean(found) * 1000, max(found) * 1000
        print(f"{name:24}{len(found):4} moves, mean {mean:4.0f} ms, slowest {slowest:4.0f} ms")


if __name__ == "__main__":
    main()
