"""The table for main sakopong."""

from typing import Any

from games.engine.core.notation import card_name, read_card, suit_name
from games.engine.old.sakopong.words import ENDINGS
from games.play.tables.layouts.heaps import Heap
from games.play.tables.layouts.tricks import seat_round_the_trick
from games.play.tables.scene import Scene

REMINDERS = ("top-ranks", "lower-ranks", "deal-won-by", "sri", "ties", "match-rounds")


def layout(scene: Scene) -> dict[str, Any]:
    table = scene.table
    seat_round_the_trick(scene)
    for place in scene.places:
        more = place.more
        more["tricks"] = table["tricks"][place.seat]
        turn = (place.seat - table["leader"]) % len(scene.places)
        if more["played"] and table["face_down"][turn]:
            # Even one who may know the card sees its back in the trick, and is told what it is.
            more |= {"played": None, "thrown": card_name(read_card(more["played"]))}
    return {
        "news": scene.news(*ENDINGS),
        "ask": _ask(table["trick"], scene.reply["legal"]),
        "pot": Heap(table["pot"]),
    }


def _ask(trick: list[str], legal: list[str]) -> str:
    if not trick:
        return "Lead a card."
    led = suit_name(read_card(trick[0]))
    following = [code for code in legal if code[1] == trick[0][1]]
    if not following:
        return f"You have no {led}. Choose a card to throw face down."
    if following != legal:
        return f"Follow with {led}, or choose another card to throw face down."
    return f"Follow with {led}. Choose a dimmed card to learn which rule forbids it."
