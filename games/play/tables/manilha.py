"""The table for Manilha and Bisca."""

from typing import Any

from games.engine.core.notation import card_name
from games.play.tables.layouts.tricks import ask_for_a_card, seat_round_the_trick
from games.play.tables.scene import Scene

REMINDERS = ("top-ranks", "card-points", "trick-bonus", "deal-score", "target-score")


def layout(scene: Scene) -> dict[str, Any]:
    seat_round_the_trick(scene)
    return {
        "sides": scene.pairs_as_sides(),
        "news": scene.news("count"),
        "drawn": _just_drawn(scene),
        "ask": ask_for_a_card(scene),
        "deals_are_counts": True,
    }


def _just_drawn(scene: Scene) -> str:
    """The card that the viewer has drawn since last playing one, if any."""
    for event in reversed(scene.match.events):
        if event.seat == scene.viewer and event.kind in ("draw", "play"):
            return card_name(event.cards[0]) if event.kind == "draw" else ""
    return ""
