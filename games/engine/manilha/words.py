"""Manilha's events and refusals in words."""

from games.engine.manilha.rules import Rules
from games.engine.notation import card_name, counted, suit_name
from games.engine.state import Event

SIDES = ("Seats 0 and 2", "Seats 1 and 3")


def narrate(event: Event, rules: Rules) -> str:
    seat = f"Seat {event.seat}"
    card = f"the {card_name(event.cards[0])}" if event.cards else ""
    match event.kind, event.numbers:
        case "deal", [number]:
            return f"Deal {number}. {seat} gives each player {counted(rules.hand_size, 'card')}."
        case "left-over", [cards]:
            fate = "form the stock" if rules.drawing else "stay out of play, unseen"
            return f"The {cards} cards left over {fate}."
        case "trump", _:
            return f"{seat} shows {card} and keeps it: {suit_name(event.cards[0])} are trumps."
        case "lead", _:
            return f"{seat} leads to the first trick."
        case "play", _:
            return f"{seat} plays {card}."
        case "trick", [points]:
            return f"{seat} takes the trick with {card}; it is worth {counted(points, 'point')}."
        case "draw", _:
            return f"Each player draws a card, seat {event.seat} first."
        case "count", [even, odd, even_gain, odd_gain]:
            return (
                f"{SIDES[0]} count {even} and score {even_gain}. "
                f"{SIDES[1]} count {odd} and score {odd_gain}."
            )
        case "level", [score]:
            return f"Both sides stand at {score}, so another deal is played."
        case "match", [won, lost]:
            return f"{SIDES[event.seat]} win the match, {won} to {lost}."
        case "match-over", _:
            return "The match is over, so no card can be played."
    return f"{seat} may not play {card}: {_reason(event, rules)}."


def _reason(refusal: Event, rules: Rules) -> str:
    led = suit_name(refusal.cards[-1])
    target = "the card just played" if rules.cover_target == "previous-card" else "the winning card"
    return {
        "not-in-pack": "it is not in this variant's pack",
        "not-held": "it is not in that hand",
        "follow-suit": f"a player who holds {led}, the suit led, must follow suit",
        "must-cover": f"a player who can beat {target} in {led} must do so",
        "must-trump": f"a player with no {led} must play a trump",
        "overtrump": "a player who can beat the trump already played must do so",
    }[refusal.kind]
