"""The events and refusals of Manilha and Bisca in words."""

from games.engine.core.notation import PAIRS, card_name, counted, suit_name
from games.engine.old.manilha.rules import Rules
from games.engine.old.point_trick_words import narrate_point_trick
from games.engine.old.state import Event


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
        case "draw", _:
            return f"{seat} draws {card or 'a card'}."
        case "count", [even, odd, even_gain, odd_gain]:
            return (
                f"{PAIRS[0]} count {even} and score {even_gain}. "
                f"{PAIRS[1]} count {odd} and score {odd_gain}."
            )
        case "level", [score]:
            return f"Both sides stand at {score}, so another deal is played."
        case "match", [won, lost]:
            return f"{PAIRS[event.seat]} win the match, {won} to {lost}."
    return narrate_point_trick(event, rules.cover_target)
