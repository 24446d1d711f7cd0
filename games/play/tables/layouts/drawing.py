"""The hands, stock and discards of a drawing game, for `games/tables/drawing.html`."""

from typing import Any

from games.play.tables.layouts.oval import seat_round_the_oval
from games.play.tables.scene import Scene


def lay_stock_and_hands(scene: Scene) -> dict[str, Any]:
    """Give each place the `backs` of its cards, and the discards that it is known to hold."""
    table = scene.table
    for place in scene.places:
        place.more |= {
            "backs": range(table["held"][place.seat]),
            "taken": table["taken"][place.seat],
        }
    # The card that lies so deep is taken with all those above it.
    earlier = [(f"take {depth}", code) for depth, code in enumerate(table["discards"][-2::-1], 2)]
    return seat_round_the_oval(scene) | {
        "own": scene.places[scene.viewer],
        "top_discard": table["discards"][-1] if table["discards"] else None,
        "earlier_discards": earlier,
        "resting": table["phase"] != "discard",
        "turns_left": scene.reply["record"]["rules"]["turn-limit"] - table["turns"],
    }


def just_drawn(scene: Scene) -> str:
    """The viewer's own draw in words, if it was the last thing to happen."""
    event = scene.match.events[-1]
    drew = event.kind == "draw" and event.seat == scene.viewer
    return str(scene.reply["log"][-1]["text"]) if drew else ""


def ask_for_a_draw(scene: Scene) -> str:
    legal = scene.reply["legal"]
    if "take 2" in legal:
        return "Choose the stock to draw, or a discard to take with those above it."
    if "take" in legal:
        return "Choose the stock to draw a card, or the top discard to take it."
    return "Choose the stock to draw a card."
