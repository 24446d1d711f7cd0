"""Players that are given one seat's view and nothing else."""

from collections.abc import Callable
from dataclasses import dataclass

from games.engine.chance import Generator
from games.engine.search import tree
from games.engine.search.registry import tactics_for
from games.engine.state import Move, View

Bot = Callable[[View, Generator], Move]

COMPILED = not tree.__file__.endswith(".py")
# Effort is work, never time, so that a move can be repeated. A unit is about one card played.
INTERPRETED_EFFORT = 24_000
COMPILED_EFFORT = 192_000
DEFAULT_EFFORT = COMPILED_EFFORT if COMPILED else INTERPRETED_EFFORT
#: Compiled code holds the interpreter's lock. Other threads get their turn between batches.
BATCH = 3_000


def random_bot(view: View, chance: Generator) -> Move:
    return view.legal[chance.below(len(view.legal))]


@dataclass(frozen=True)
class SearchBot:
    """With an effort of 0 it plays by habit alone.

    `in_playouts`, the effort is a number of simulations, made up to a whole round of the options.
    """

    effort: int = DEFAULT_EFFORT
    in_playouts: bool = False

    def __call__(self, view: View, chance: Generator) -> Move:
        return self.think(view, chance)[0]

    def think(self, view: View, chance: Generator) -> tuple[Move, int]:
        """The move, and the work that it took."""
        if len(view.legal) == 1:
            return view.legal[0], 0
        search = self.search(view, chance)
        return search.best_move(), search.work

    def search(self, view: View, chance: Generator) -> tree.Search:
        """One that has run to its end."""
        first = view.sample(chance)
        search = tree.Search(view, first, tactics_for(first), chance, self.effort, self.in_playouts)
        while not search.finished:
            search.advance(BATCH)
        return search


BOTS: dict[str, Bot] = {"random": random_bot, "search": SearchBot()}
