"""The work that is timed on Vaza's side: games played as the site and the lab do."""

from itertools import cycle

from benchmarks.same_games import Game
from benchmarks.timing import Batch
from benchmarks.variants import Variant
from games.engine.bots.players import SearchBot
from games.engine.core.chance import stream
from games.engine.core.state import State


def dealt(variant: Variant, positions: int) -> list[State]:
    players = variant.players
    return [variant.match(seed, players).state for seed in range(positions)]


def dealt_as(game: Game, chances: list[list[str]]) -> list[State]:
    """The positions that OpenSpiel has dealt."""
    return [game.opening(each).match(seed).state for seed, each in enumerate(chances)]


def rollouts(positions: list[State], each: int) -> Batch:
    """Play random rollouts, counting every move. The last move also scores and deals again."""
    roots, chance = cycle(positions), stream(0, "benchmark", 0)

    def batch() -> float:
        root, moves = next(roots), 0
        for _ in range(each):
            moves += root.clone().play_deal_at_random(chance)
        return moves

    return batch


def searches(positions: list[State], simulations: int) -> Batch:
    """Search the first move of a deal from a fresh view, counting the simulations."""
    roots, chance = cycle(positions), stream(0, "benchmark", 0)
    bot = SearchBot(simulations, in_playouts=True)

    def batch() -> float:
        root = next(roots)
        return int(bot.search(root.view(root.to_move), chance).playouts)

    return batch
