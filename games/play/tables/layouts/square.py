"""Seating two to four players at the sides of a square, for `games/tables/square.html`."""

from games.play.tables.layouts.oval import passes_right
from games.play.tables.scene import Scene

#: Round the screen from the viewer, by the number of seats, where play passes to the right.
SIDES = {2: ("near", "far"), 3: ("near", "right", "left"), 4: ("near", "right", "far", "left")}


def seat_round_the_square(scene: Scene) -> None:
    """Give each place its `side`."""
    players, step = len(scene.places), 1 if passes_right(scene) else -1
    for place in scene.places:
        place.more["side"] = SIDES[players][step * (place.seat - scene.viewer) % players]
