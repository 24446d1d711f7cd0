"""The table for main chabut."""

from typing import Any

from games.play.tables.layouts.heaps import Heap
from games.play.tables.layouts.oval import seat_round_the_oval
from games.play.tables.scene import Scene

CALLS = {"pass": "Pass", "show": "Show your hand (buka daun)"}
NEWS = ("deal", "mati", "last-card", "void", "tie", "win", "level", "all-out")
REMINDERS = (
    *("court-pips", "ace-values", "several-aces"),
    *("winning-total", "masok-daun", "ties", "match-rounds"),
)


def layout(scene: Scene) -> dict[str, Any]:
    match, table, last = scene.match, scene.table, scene.table["last_deal"]

    def hand(laid_out: dict[str, Any], seat: int, cards: list[str] | None) -> dict[str, Any]:
        return {
            "cards": cards,
            "backs": range(laid_out["held"][seat]),
            "label": match.engine.evaluate(match.rules, cards).label if cards else "",
            "status": laid_out["status"][seat],
            "fined": laid_out["fined"][seat],
        }

    for place in scene.places:
        seat = place.seat
        place.more = hand(table, seat, place.hand or table["shown"][seat])
        if last:
            net = scene.reply["deals"][-1]["points"][seat]
            place.more["last"] = hand(last, seat, last["hands"][seat]) | {
                "dealt": last["dealer"] == seat,
                "net": net,
                "lost": -net,
            }
    viewer = scene.places[scene.viewer].more
    your_turn = f"You have {viewer['label']}."
    if {"draw", "pass"} <= set(scene.reply["legal"]):
        your_turn += " Draw another card, or pass?"
    if "show" in scene.reply["legal"] and table["status"].count("drawing") > 1:
        your_turn += " Showing now means paying all round."
    return seat_round_the_oval(scene) | {
        "calls": scene.calls(CALLS),
        "news": scene.news(*NEWS),
        "ask": your_turn,
        "target": match.rules.pip_target,
        "limit": match.rules.card_limit,
        "stake": Heap(match.rules.stake),
    }
