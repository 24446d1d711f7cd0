"""What the games that use `trick_duties` and `trick_points` have in common, in words."""

from collections.abc import Sequence

from games.engine.core.cards import Card
from games.engine.core.notation import card_name, counted
from games.engine.old.base import Evaluation
from games.engine.old.state import Event
from games.engine.old.trick_points import TrickValues, trick_points
from games.engine.old.trick_words import narrate_play


def narrate_point_trick(event: Event, cover_target: str) -> str:
    if event.kind == "trick":
        card, worth = card_name(event.cards[0]), counted(event.numbers[0], "point")
        return f"Seat {event.seat} takes the trick with the {card}; it is worth {worth}."
    target = "the card just played" if cover_target == "previous-card" else "the winning card"
    reasons = {
        "must-cover": f"a player who can beat {target} in {{led}} must do so",
        "must-trump": "a player with no {led} must play a trump",
        "overtrump": "a player who can beat the trump already played must do so",
    }
    return narrate_play(event, reasons)


def evaluate_trick(cards: Sequence[Card], values: TrickValues) -> Evaluation:
    points = trick_points(list(cards), values)
    return Evaluation(
        f"a trick worth {counted(points, 'point')}",
        {"points": points},
        ["card-points", "trick-bonus", "bonus-tricks"],
    )
