"""The work that is timed on Vaza's side: shipped variants, played as the site and the lab do."""

from itertools import cycle

from benchmarks.timing import Batch
from benchmarks.variants import Variant
from games.engine.bots.players import SearchBot
from games.engine.core.chance import stream
from games.engine.core.state import State


def dealt(variant: Variant, positions: int) -> list[State]:
    players = variant.players
    return [variant.match(seed, players).state for seed in range(positions)]


def rollouts(variant: Variant, positions: int, each: int) -> Batch:
    """Play random rollouts, counting every move. The last move also scores and deals again."""
    roots, chance = cycle(dealt(variant, positions)), stream(0, "benchmark", 0)

    def batch() -> float:
        root = next(roots)
        return sum(int(root.clone().play_deal_at_random(chance)) for _ in range(each))

    return batch


def searches(variant: Variant, positions: int, simulations: int) -> Batch:
    """Search the first move of a deal from a fresh view, counting the simulations."""
    roots, chance = cycle(dealt(variant, positions)), stream(0, "benchmark", 0)
    bot = SearchBot(simulations, in_playouts=True)

    def batch() -> float:
        root = next(roots)
        return int(bot.search(root.view(root.to_move), chance).playouts)

    return batch
