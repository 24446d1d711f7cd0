"""Manilha's events and refusals in words."""

from games.engine.manilha.rules import Rules
from games.engine.notation import PAIRS, card_name, counted, suit_name
from games.engine.state import Event
from games.engine.trick_words import narrate_play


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
        case "trick", [points]:
            return f"{seat} takes the trick with {card}; it is worth {counted(points, 'point')}."
        case "draw", _:
            return f"Each player draws a card, seat {event.seat} first."
        case "count", [even, odd, even_gain, odd_gain]:
            return (
                f"{PAIRS[0]} count {even} and score {even_gain}. "
                f"{PAIRS[1]} count {odd} and score {odd_gain}."
            )
        case "level", [score]:
            return f"Both sides stand at {score}, so another deal is played."
        case "match", [won, lost]:
            return f"{PAIRS[event.seat]} win the match, {won} to {lost}."
    target = "the card just played" if rules.cover_target == "previous-card" else "the winning card"
    reasons = {
        "must-cover": f"a player who can beat {target} in {{led}} must do so",
        "must-trump": "a player with no {led} must play a trump",
        "overtrump": "a player who can beat the trump already played must do so",
    }
    return narrate_play(event, reasons)
