"""Laying out a `play/` reply as a card table, with a template for each engine."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from games.engine.match import Match
from games.engine.state import EVERY_SEAT
from games.play import Sitting

Reply = dict[str, Any]

#: Round the screen from the viewer. Play runs to the right, as the variants' claims say.
SIDES = ("near", "right", "far", "left")


@dataclass
class Place:
    """One seat at the table. `more` holds what only one engine's template shows."""

    seat: int
    who: str
    hand: list[str] | None
    to_move: bool
    deals: bool
    more: dict[str, Any] = field(default_factory=dict)


def lay_table(sitting: Sitting, reply: Reply) -> dict[str, Any]:
    open_hands = sitting.seat == EVERY_SEAT
    places = [
        Place(
            seat,
            "" if open_hands else "you" if seat == sitting.seat else "bot",
            reply["hands"][seat],
            reply["to_move"] == seat,
            reply["table"]["dealer"] == seat,
        )
        for seat in range(reply["record"]["players"])
    ]
    engine = sitting.match.engine.name
    viewer = (reply["to_move"] or 0) if open_hands else sitting.seat
    layout = LAYOUTS[engine](sitting.match, places, reply, viewer)
    return {
        "places": places,
        "table_template": f"games/tables/{engine}.html",
        "sides_shown": f":{len(layout['sides'])}",
        **layout,
    }


def _manilha(match: Match, places: list[Place], reply: Reply, viewer: int) -> dict[str, Any]:
    table = reply["table"]
    for place in places:
        turn = (place.seat - table["leader"]) % 4
        place.more = {
            "side": SIDES[(place.seat - viewer) % 4],
            "backs": range(table["held"][place.seat]),
            "played": table["trick"][turn] if turn < len(table["trick"]) else None,
        }
    counts = [event for event in match.events[-10:] if event.kind == "count"]
    return {
        "sides": list(zip(("Seats 0 and 2", "Seats 1 and 3"), reply["scores"], strict=False)),
        "news": "".join(match.engine.narrate(event, match.rules) for event in counts[-1:]),
    }


def _daun_tiga(match: Match, places: list[Place], reply: Reply, viewer: int) -> dict[str, Any]:
    def label(cards: list[str] | None) -> str:
        return match.engine.evaluate(match.rules, cards).label if cards else ""

    table, last = reply["table"], reply["table"]["last_deal"]
    for place in places:
        seat = place.seat
        place.more = {
            "stake": table["stakes"][seat],
            "shown": table["shown"][seat],
            "out": table["out"][seat],
            "label": label(place.hand or table["shown"][seat]),
        }
        if last:
            net = reply["deals"][-1]["points"][seat]
            place.more["last"] = {
                "dealt": last["dealer"] == seat,
                "shown": last["shown"][seat],
                "label": label(last["shown"][seat]),
                "net": net,
                "lost": -net,
            }
    return {
        "sides": [(f"Seat {seat}", score) for seat, score in enumerate(reply["scores"])],
        "heaps": range(1, match.rules.stake_limit + 1),
    }


LAYOUTS: dict[str, Callable[[Match, list[Place], Reply, int], dict[str, Any]]] = {
    "manilha": _manilha,
    "daun-tiga": _daun_tiga,
}
