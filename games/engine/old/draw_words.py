"""Drawing and discarding in words: the moves, their events and their refusals."""

from games.engine.core.notation import MATCH_OVER, counted, the_cards
from games.engine.old.draw_play import DRAW, TAKE
from games.engine.old.state import CARDS_BY_CODE, Event, Move

TURN_MOVES: dict[str, Move] = {
    "draw": DRAW,
    "take": TAKE,
    **{f"discard {code}": card for code, card in CARDS_BY_CODE.items()},
}


def cut_short(event: Event) -> str:
    """Why a deal ended with no winner."""
    if event.rules[0] == "stock-out":
        return "The stock is empty and nobody has won"
    return f"Nobody has won in {counted(event.numbers[0], 'turn')}"


def narrate_turn(event: Event, taking: str) -> str:
    seat = f"Seat {event.seat}"
    match event.kind, event.numbers:
        case "draw", _:
            card = the_cards(event.cards) if event.cards else "a card"
            return f"{seat} draws {card} from the stock."
        case "take", _:
            return f"{seat} takes {the_cards(event.cards)} from the discards."
        case "discard", _:
            return f"{seat} throws {the_cards(event.cards)}."
        case "restock", [cards]:
            return f"The stock is empty, and is made anew by shuffling {counted(cards, 'discard')}."
        case "not-held", _:
            return f"{seat} does not hold {the_cards(event.cards)}."
        case "may-not-take", _ if taking == "never":
            return f"{seat} may not take a discard: cards are drawn from the stock alone."
        case "may-not-take", [0]:
            return f"{seat} may not take a discard: there is none."
        case "may-not-take", _ if taking == "top-card":
            return f"{seat} may take only the top discard."
        case "may-not-take", [cards]:
            return f"{seat} may not take so many: the table has {counted(cards, 'discard')}."
    return {
        "match-over": MATCH_OVER,
        "must-draw": f"{seat} must draw a card first.",
        "must-discard": f"{seat} may not draw now, but must throw a card.",
    }[event.kind]
