"""The table for main trup."""

from typing import Any

from games.engine.old.trup.words import ENDINGS
from games.play.tables.layouts.tricks import ask_for_a_card, seat_round_the_trick
from games.play.tables.scene import Scene

ANSWERS = {"kiler": "Kiler: stop here", "kot": "Kot: play on for every trick"}
REMINDERS = ("top-ranks", "kiler-tricks", "kot", "kot-balik", "deal-score", "kot-score")


def layout(scene: Scene) -> dict[str, Any]:
    seat_round_the_trick(scene)
    for place in scene.places:
        place.more["tricks"] = scene.table["tricks"][place.seat % 2]
    calls = scene.calls(ANSWERS)
    ask = ask_for_a_card(scene)
    if len(calls) == len(ANSWERS):
        ask = "Your side has seven tricks, and your partner asks: kiler-kah atau kot-kah?"
    elif calls:
        ask = "Your side has seven tricks. The opponents have a trick, so the answer must be kiler."
    return {
        "sides": scene.pairs_as_sides(),
        "news": scene.news("say-kiler", "say-kot", *ENDINGS),
        "calls": calls,
        "ask": ask,
        "resting": bool(calls),
        "target": scene.match.rules.target_score,
    }
