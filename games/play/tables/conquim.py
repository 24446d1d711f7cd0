"""The table for Conquim."""

from typing import Any

from games.engine.core.cards import RANKS
from games.engine.core.notation import read_card, the_cards
from games.engine.old.conquim.rules import HAND_SIZE
from games.engine.old.conquim.words import money
from games.play.tables.layouts.drawing import ask_for_a_draw, just_drawn, lay_stock_and_hands
from games.play.tables.scene import Scene

REMINDERS = (
    *("winning-hands", "trio-run-suits", "trio-run-ranks", "two-runs"),
    *("ace-in-runs", "loose-cards", "run-of-seven-double", "match-rounds"),
)


def layout(scene: Scene) -> dict[str, Any]:
    laid, last = lay_stock_and_hands(scene), scene.table["last_deal"]
    for place in scene.places:
        if place.hand:
            place.hand = sorted(place.hand, key=lambda code: RANKS.index(code[0]))
        if last:
            net = scene.reply["deals"][-1]["points"][place.seat]
            place.more["last"] = last["hands"][place.seat] | {
                "won": last["winner"] == place.seat,
                "money": money(abs(net)),
            }
    news = [scene.news("take", "restock", "win", "pay", "void"), just_drawn(scene)]
    return laid | {
        "news": " ".join(filter(None, news)),
        "ask": ask_for_a_draw(scene) if laid["resting"] else "Throw a card.",
        "standing": "" if scene.reply["finished"] else _standing(scene, laid["own"].hand),
    }


def _standing(scene: Scene, hand: list[str]) -> str:
    """What the hand would cost as it is, or which throw would win with it."""
    engine, rules = scene.match.engine, scene.match.rules
    if len(hand) == HAND_SIZE:
        return f"As it stands the hand has {engine.evaluate(rules, hand).label}."
    if len(hand) < HAND_SIZE:
        return ""
    kept = {code: engine.evaluate(rules, [each for each in hand if each != code]) for code in hand}
    best = max(hand, key=lambda code: kept[code].measures["wins"])
    if not kept[best].measures["wins"]:
        return ""
    return f"Throw {the_cards([read_card(best)])} to win with {kept[best].label}."
