"""Players that are given one seat's view and nothing else."""

from collections.abc import Callable

from games.engine.chance import Generator
from games.engine.state import Move, View

Bot = Callable[[View, Generator], Move]


def random_bot(view: View, chance: Generator) -> Move:
    return view.legal[chance.below(len(view.legal))]


BOTS: dict[str, Bot] = {"random": random_bot}
