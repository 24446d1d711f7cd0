"""The hands, stock and discards of a drawing game, for `games/tables/drawing.html`."""

from typing import Any

from games.tables.scene import Scene


def lay_stock_and_hands(scene: Scene) -> dict[str, Any]:
    """Give each place the `backs` of its cards, and the discards that it is known to hold."""
    table = scene.table
    for place in scene.places:
        place.more |= {
            "backs": range(table["held"][place.seat]),
            "taken": table["taken"][place.seat],
        }
    return {
        "own": scene.places[scene.viewer],
        "top_discard": table["discards"][-1] if table["discards"] else None,
        "earlier_discards": table["discards"][-2::-1],
        "resting": table["phase"] != "discard",
        "turns_left": scene.reply["record"]["rules"]["turn-limit"] - table["turns"],
        "calls": scene.calls({"draw": "Draw from the stock", "take": "Take the top discard"}),
    }


def just_drawn(scene: Scene) -> str:
    """The viewer's own draw in words, if it was the last thing to happen."""
    event = scene.match.events[-1]
    drew = event.kind == "draw" and event.seat == scene.viewer
    return str(scene.reply["log"][-1]["text"]) if drew else ""
