"""The table for Rami."""

from typing import Any

from games.engine.core.cards import codes_of, gathered
from games.engine.core.notation import read_cards
from games.engine.old.melds import as_laid, run_order
from games.play.tables.layouts.drawing import ask_for_a_draw, just_drawn, lay_stock_and_hands
from games.play.tables.scene import Scene

NEWS = ("take", "restock", "meld", "add", "open-win", "closed-win", "unwon", "out")
REMINDERS = (
    *("meld-groups", "shortest-run", "ace-in-runs"),
    *("loose-cards", "closed-win", "closed-win-double"),
)


def layout(scene: Scene) -> dict[str, Any]:
    laid, table, last = lay_stock_and_hands(scene), scene.table, scene.table["last_deal"]
    moves = [move.split() for move in scene.reply["legal"]]
    melds = [(" ".join(move), _in_order(scene, move[1:])) for move in moves if move[0] == "meld"]
    additions = [(move[1], int(move[2])) for move in moves if move[0] == "add"]
    for place in scene.places:
        seat = place.seat
        place.more |= {
            "out": table["out"][seat],
            "closed": table["closed"][seat],
            "groups": [
                (number, cards, [code for code, group in additions if group == number])
                for number, cards in _groups_of(seat, table["groups"])
            ],
        }
        if last and (last["left"][seat] or last["winner"] == seat):
            place.more["last"] = {
                "won": last["winner"] == seat,
                "groups": [cards for _, cards in _groups_of(seat, last["groups"])],
                "loose": last["left"][seat],
                "points": place.last_points,
            }
    if laid["resting"]:
        ask = ask_for_a_draw(scene)
    elif melds or additions:
        ask = "Lay down the outlined cards if you wish, then throw one from your hand."
    else:
        ask = "Throw a card."
    # Once the viewer has dropped out, the bots play many deals between one page and the next.
    watching = table["out"][scene.viewer]
    news = [scene.news("out") if watching else scene.news(*NEWS), just_drawn(scene)]
    return laid | {
        "news": " ".join(filter(None, news)),
        "ask": ask,
        "limit": scene.match.rules.elimination_score,
        "melds": melds,
    }


def _groups_of(seat: int, groups: list[dict[str, Any]]) -> list[tuple[int, list[str]]]:
    """Each with its number on the table."""
    return [(at, group["cards"]) for at, group in enumerate(groups, 1) if group["seat"] == seat]


def _in_order(scene: Scene, codes: list[str]) -> list[str]:
    rules = scene.match.rules
    order = run_order(rules.ace_in_runs, rules.courts_in_runs)
    return codes_of(as_laid(gathered(read_cards(codes, "meld")), order))
