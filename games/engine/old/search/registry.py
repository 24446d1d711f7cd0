# mypy: ignore-errors
"""Each one-game engine's tactics."""

from importlib import import_module

MADE_FROM = {
    "conquim": lambda m, s: m.ConquimTactics(s.shapes),
    "gile": lambda m, s: m.GileTactics(s),
    "rami": lambda m, s: m.RamiTactics(s.groups),
}


def tactics_for(state):
    name = type(state).__module__.split(".")[-2]
    module = import_module("games.engine.old.search." + name)
    return MADE_FROM[name](module, state)
