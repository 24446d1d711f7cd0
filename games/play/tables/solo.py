"""The table for Solo."""

from typing import Any

from games.engine.core.notation import SUIT_NAMES
from games.engine.old.solo.moves import CALLS
from games.play.tables.layouts.tricks import ask_for_a_card, seat_round_the_trick
from games.play.tables.scene import Scene

ASK_FOR_A_CALL = "Request a suit as trumps, to play alone against two, or pass."
REMINDERS = (
    *("top-ranks", "card-points", "trick-bonus"),
    *("solo-contract", "deal-score", "target-score"),
)


def layout(scene: Scene) -> dict[str, Any]:
    table, last = scene.table, scene.table["last_deal"]
    seat_round_the_trick(scene, idle=table["dealer"])
    said = {call["seat"]: SUIT_NAMES.get(call["suit"]) for call in table["requests"]}
    for place in scene.places:
        seat = place.seat
        place.more |= {
            "has_spoken": seat in said,
            "requested": said.get(seat),
            "tricks": table["tricks"][seat],
            "points": table["points"][seat],
        }
        if last:
            place.more["last"] = {"points": last["points"][seat], "gain": last["gains"][seat]}
    requesting = table["phase"] == "requesting"
    return {
        "resting": requesting,
        "ask": ASK_FOR_A_CALL if requesting else ask_for_a_card(scene),
        "deals_are_counts": True,
        "calls": scene.calls({"pass": "Pass"}),
        "signs": scene.calls({move: move.split()[1] for move in CALLS if move != "pass"}),
        "sign_verb": "Request",
        "news": _news(scene),
    }


def _news(scene: Scene) -> str:
    """A whole deal goes by between two turns of the player who deals it."""
    ended = scene.news("all-pass", "made", "lost", "level")
    if not ended:
        return scene.news("solo")
    sat_out = scene.places[scene.table["last_deal"]["dealer"]].who == "you"
    return f"You dealt and sat out. {ended}" if sat_out else ended
