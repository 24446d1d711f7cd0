"""Seating two to four players round a trick, for `games/tables/tricks.html`."""

from games.engine.core.events import NOBODY
from games.play.tables.layouts.oval import passes_right
from games.play.tables.scene import Scene

#: Round the screen from the viewer, by the number of seats, where play passes to the right.
SIDES = {2: ("near", "far"), 3: ("near", "right", "left"), 4: ("near", "right", "far", "left")}


def seat_round_the_trick(scene: Scene, idle: int = NOBODY) -> None:
    """Give each place its `side`, the `backs` of its cards and what it has `played`."""
    table, players = scene.table, len(scene.places)
    step = 1 if passes_right(scene) else -1
    order = [(table["leader"] + turn) % players for turn in range(players)]
    played = dict(zip([seat for seat in order if seat != idle], table["trick"], strict=False))
    for place in scene.places:
        place.more |= {
            "side": SIDES[players][step * (place.seat - scene.viewer) % players],
            "backs": range(table["held"][place.seat]),
            "has_played": place.seat in played,
            "played": played.get(place.seat),
        }


def ask_for_a_card(scene: Scene) -> str:
    if not scene.table["trick"]:
        return "Lead a card."
    if set(scene.places[scene.viewer].hand or ()) <= set(scene.reply["legal"]):
        return "Play any card."
    return "Play a card. Choose a dimmed one to learn which rule forbids it."
