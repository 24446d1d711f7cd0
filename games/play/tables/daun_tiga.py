"""The table for daun tiga 'lei."""

from typing import Any

from games.play.tables.layouts.heaps import Heap
from games.play.tables.layouts.oval import seat_round_the_oval
from games.play.tables.scene import Scene

CALLS = {"show": "Show it", "buta": "Throw it down: buta"}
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
            "heaps": _heaps(table["stakes"][seat]),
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
    staking = table["phase"] == "staking"
    return seat_round_the_oval(scene) | {
        "ask": "Lay your stakes, before you look at your cards."
        if staking
        else "Declare your hand.",
        "calls": scene.calls(CALLS),
        "sums": range(1, match.rules.stake_limit + 1) if staking and scene.reply["legal"] else (),
    }


def _heaps(stake: dict[str, int] | None) -> list[tuple[str, Heap]]:
    if not stake:
        return []
    if not stake["ekor"]:
        return [("podul", Heap(stake["kapala"]))]
    return [(name, Heap(stake[name])) for name in ("kapala", "ekor")]
