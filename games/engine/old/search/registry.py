# mypy: ignore-errors
"""Each one-game engine's tactics."""

from importlib import import_module

MADE_FROM = {
    "conquim": lambda m, s: m.ConquimTactics(s.shapes),
    "gile": lambda m, s: m.GileTactics(s),
    "hombre": lambda m, s: m.HombreTactics(),
    "manilha": lambda m, s: m.TrickTactics(s.pack.values.points),
    "rami": lambda m, s: m.RamiTactics(s.groups),
    "sakopong": lambda m, s: m.SakopongTactics(),
    "solo": lambda m, s: m.SoloTactics(s.pack.values.points),
    "trup": lambda m, s: m.TrupTactics(),
}


def tactics_for(state):
    name = type(state).__module__.split(".")[-2]
    module = import_module("games.engine.old.search." + name.replace("manilha", "tricks"))
    return MADE_FROM[name](module, state)
