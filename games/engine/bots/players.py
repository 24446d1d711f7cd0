"""The bots, and how much the search bot may think."""

from collections.abc import Callable
from dataclasses import dataclass

from games.engine.bots import search as tree
from games.engine.core.chance import Generator
from games.engine.core.events import Move
from games.engine.core.view import View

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
    """With an effort of 0 it plays by the phases' policies alone.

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
        search = tree.Search(view, first, chance, self.effort, self.in_playouts)
        while not search.finished:
            search.advance(BATCH)
        return search


BOTS: dict[str, Bot] = {"random": random_bot, "search": SearchBot()}
