"""The events and refusals that all trick-taking games have, in words."""

from collections.abc import Mapping

from games.engine.core.notation import MATCH_OVER, card_name, suit_name
from games.engine.old.state import Event


def narrate_play(event: Event, reasons: Mapping[str, str] | None = None) -> str:
    """`reasons` has the game's own grounds for refusing a card, with `{led}` for the suit led."""
    seat = f"Seat {event.seat}"
    match event.kind:
        case "lead":
            return f"{seat} leads to the first trick."
        case "play":
            return f"{seat} plays the {card_name(event.cards[0])}."
        case "match-over":
            return MATCH_OVER
    reason = {
        "not-in-pack": "it is not in this variant's pack",
        "not-held": "it is not in that hand",
        "follow-suit": "a player who holds {led}, the suit led, must follow suit",
        **(reasons or {}),
    }[event.kind].format(led=suit_name(event.cards[-1]))
    return f"{seat} may not play the {card_name(event.cards[0])}: {reason}."
