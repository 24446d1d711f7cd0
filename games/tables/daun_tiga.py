"""The table for daun tiga 'lei."""

from typing import Any

from games.tables.scene import Scene

REMINDERS = (
    *("pip-count", "hand-ranking", "two-stakes"),
    *("stake-order", "ekor-lost", "terus", "match-rounds"),
)


def layout(scene: Scene) -> dict[str, Any]:
    match, table, last = scene.match, scene.table, scene.table["last_deal"]

    def label(cards: list[str] | None) -> str:
        return match.engine.evaluate(match.rules, cards).label if cards else ""

    for place in scene.places:
        seat = place.seat
        place.more = {
            "stake": table["stakes"][seat],
            "shown": table["shown"][seat],
            "out": table["out"][seat],
            "label": label(place.hand or table["shown"][seat]),
        }
        if last:
            net = scene.reply["deals"][-1]["points"][seat]
            place.more["last"] = {
                "dealt": last["dealer"] == seat,
                "shown": last["shown"][seat],
                "label": label(last["shown"][seat]),
                "net": net,
                "lost": -net,
            }
    return {"heaps": range(1, match.rules.stake_limit + 1)}
