"""Laying out a `play/` response as a card table.

Each family has a module here and a template, both named after it. The module has a function
`layout`, and `REMINDERS`: the parameters whose claims a newcomer needs beside the table.
"""

from importlib import import_module
from typing import Any

from games.engine.core.card_words import faces_of
from games.play.tables.scene import Reply, Scene
from games.rules.playing import Sitting

#: With more sides than this, the score has a row for each instead of a column.
MAX_COLUMNS = 5


def lay_table(sitting: Sitting, reply: Reply, events_seen: int = 0) -> dict[str, Any]:
    """The table's template context. `events_seen` counts the events already shown to the viewer."""
    scene = Scene(sitting, reply, events_seen)
    engine = sitting.match.engine.family.name
    module = import_module(f"{__name__}.{engine.replace('-', '_')}")
    layout = {"sides": scene.seats_as_sides(), **module.layout(scene)}
    return {
        "faces": faces_of(reply["record"]["rules"]),
        "places": scene.places,
        "table": scene.table,
        "table_template": f"games/tables/{engine}.html",
        "reminders": module.REMINDERS,
        "sides_shown": f":{len(layout['sides'])}",
        "crowded": len(layout["sides"]) > MAX_COLUMNS,
        **layout,
    }
