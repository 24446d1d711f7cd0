"""Main chabut's hands, events and refusals in words."""

from collections.abc import Sequence

from games.engine.core.cards import Card, rank_of
from games.engine.core.notation import (
    MATCH_OVER,
    card_name,
    counted,
    standings,
    the_cards,
    the_seats,
)
from games.engine.old.chabut.hands import BLIT_KECHIL, keel_of, worth_of
from games.engine.old.chabut.rules import KEEL, Rules
from games.engine.old.state import NOBODY, Event

# Winstedt confirms the first three. The others are Skeat's alone, and say so.
KEELS = {
    ("A", "court"): "lunas nikah",
    ("A", "A"): "kachang di-rendang di-tugalkan",
    ("3", "3"): "lunas dua jalor",
    ("4", "court"): "lunas sa-glabat (so called in Selangor)",
    ("2", "A"): "ace and two (thought the best keel in Selangor)",
}


def keel_name(keel: Sequence[Card]) -> str:
    low, high = sorted("court" if rank_of(card) in "JQK" else rank_of(card) for card in keel)
    return KEELS.get((low, high), "")


def label(hand: list[Card], rules: Rules) -> str:
    worth = worth_of(hand, rules)
    keel = keel_name(hand) if len(hand) == KEEL else ""
    return ", ".join(filter(None, [str(worth.total), worth.name, keel]))


def narrate(event: Event, rules: Rules) -> str:
    seat = f"Seat {event.seat}"
    match event.kind, event.numbers:
        case "deal", [number]:
            return f"Deal {number}. {seat} gives each player a keel of two cards."
        case "keel" | "draw" | "pass" | "mati" | "show" | "penalty" | "showdown", [held]:
            return _of_a_hand(event, rules) if event.cards else _of_a_hidden_hand(event, held)
        case "last-card", _:
            return "That was the last card of the pack."
        case "void", _:
            return f"{seat} wants a card and there is none, so the deal is void."
        case "tie", equals:
            first = "" if event.seat == NOBODY else f", and seat {event.seat} passed first"
            return f"{the_seats(equals).capitalize()} hold equal hands{first}."
        case "win", seats:
            losers = [other for other in seats if other != event.seat]
            each = "each of " if len(losers) > 1 else ""
            return f"{seat} wins {_stake(rules)} from {each}{the_seats(losers)}."
        case "level", seats:
            return f"No hand wins, so no stake passes between {the_seats(seats)}."
        case "all-out", seats:
            return f"{the_seats(seats).capitalize()} are mati, so no stake passes between them."
        case "match", scores:
            return standings(scores, "counter")
    return _refusal(event, rules)


def _of_a_hand(event: Event, rules: Rules) -> str:
    seat, hand = f"Seat {event.seat}", event.cards
    cards = the_cards(hand)
    name = keel_name(keel_of(hand))
    match event.kind:
        case "keel":
            return f"{seat} has {cards}" + (f": {name}." if name else ".")
        case "draw":
            total = worth_of(hand, rules).total
            return f"{seat} draws the {card_name(hand[-1])} from the bottom, and counts {total}."
        case "pass":
            return f"{seat} passes on {label(hand, rules)}."
        case "mati":
            return f"{seat} is over {rules.pip_target}, and throws the hand in: mati."
        case "show":
            return f"{seat} lays open {cards}. The others have finished, so it costs nothing."
        case "penalty":
            return (
                f"{seat} lays open {cards} before the others have finished (buka daun), "
                f"and must pay each of them {_stake(rules)}."
            )
    keel = f" The keel was {name}." if name and len(hand) > KEEL else ""
    return f"{seat} shows {cards}: {label(hand, rules)}.{keel}"


def _of_a_hidden_hand(event: Event, held: int) -> str:
    seat = f"Seat {event.seat}"
    return {
        "keel": f"{seat} looks at the keel.",
        "draw": f"{seat} draws a card from the bottom.",
        "pass": f"{seat} passes, holding {held} cards.",
        "mati": f"{seat} throws in {held} cards, face down: mati.",
    }[event.kind]


def _refusal(event: Event, rules: Rules) -> str:
    seat, target = f"Seat {event.seat}", rules.pip_target
    return {
        "match-over": MATCH_OVER,
        "card-limit": f"{seat} may not draw: a hand holds at most {rules.card_limit} cards.",
        "draw-at-target": f"{seat} may not draw: the hand is {target} even at its lowest count.",
        "stock-out": f"{seat} may not draw: the pack has run out.",
        "lowest-stand": f"{seat} may not pass on less than {target - BLIT_KECHIL}.",
        "showing-penalty": f"{seat} may not show the hand: these rules have no early showing.",
        "early-showing": f"{seat} has already shown the hand.",
    }[event.kind]


def _stake(rules: Rules) -> str:
    return counted(rules.stake, "counter")
