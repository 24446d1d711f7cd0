# mypy: ignore-errors
"""Those of the one-game engines whose packages are still here."""

from importlib import import_module
from importlib.util import find_spec

from games.engine.old.adapter import OldEngine

NAMES = "Manilha Solo Hombre Conquim Rami Daun_Tiga Chabut Trup Sakopong Gile".split()
OLD_ENGINES = {}
for name in NAMES:
    package = f"games.engine.old.{name.lower()}"
    if find_spec(package) and find_spec(f"{package}.engine"):
        own = getattr(import_module(f"{package}.engine"), name.replace("_", ""))()
        OLD_ENGINES[own.name] = OldEngine(own)
