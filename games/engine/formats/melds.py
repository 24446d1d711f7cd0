"""The engines of format 1 that are now of the melds family."""

from games.engine.formats.format_1 import Conversion, FirstEngine

CONVERSIONS: list[Conversion] = []
ENGINES: dict[str, FirstEngine] = {}
