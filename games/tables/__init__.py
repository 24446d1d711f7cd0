"""Laying out a `play/` reply as a card table.

Each engine has a module here with a function `layout`, and a template, both named after it.
"""

from importlib import import_module
from typing import Any

from games.play import Sitting
from games.tables.scene import Reply, Scene


def lay_table(sitting: Sitting, reply: Reply, events_seen: int = 0) -> dict[str, Any]:
    """`events_seen` is how many events the viewer had been shown before this reply."""
    scene = Scene(sitting, reply, events_seen)
    engine = sitting.match.engine.name
    layout = {
        "sides": scene.seats_as_sides(),
        **import_module(f"{__name__}.{engine.replace('-', '_')}").layout(scene),
    }
    return {
        "places": scene.places,
        "table_template": f"games/tables/{engine}.html",
        "sides_shown": f":{len(layout['sides'])}",
        **layout,
    }
