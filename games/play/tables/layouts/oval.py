"""Seating any number of players round an oval, for `games/tables/oval.html`."""

from typing import Any

from games.play.tables.scene import Scene

#: So many seats fit along the far side of a wide screen.
MAX_ACROSS = 6
#: With more players than this, their cards are drawn smaller.
MAX_FULL_SIZE = 9


def passes_right(scene: Scene) -> bool:
    """A game in which no cards are played has only the direction of its deal."""
    rules = scene.reply["record"]["rules"]
    return bool(rules.get("play-direction", rules.get("deal-direction", "right")) == "right")


def seat_round_the_oval(scene: Scene) -> dict[str, Any]:
    """The places in order of play, up one side and down the other, ending with the viewer's.

    Each side has two arcs. A wide screen bends the upper one along the far side of the table,
    and a narrow one leaves it straight.
    """
    places, viewer = scene.places, scene.viewer
    waiting = [*places[viewer + 1 :], *places[: viewer + 1]]
    each_side, head = divmod(len(places) - 1, 2)
    bend = min(each_side // 2, (MAX_ACROSS - head) // 2)
    sizes = {
        "outward": each_side - bend,
        "outward-bend": bend,
        "head": head,
        "homeward-bend": bend,
        "homeward": each_side - bend,
        "foot": 1,
    }
    return {
        "arcs": [(arc, [waiting.pop(0) for _ in range(n)]) for arc, n in sizes.items() if n],
        "leftward": not passes_right(scene),
        "packed": len(places) > MAX_FULL_SIZE,
    }
