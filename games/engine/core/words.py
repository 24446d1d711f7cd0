"""The match's own events in words."""

from collections.abc import Callable

from games.engine.core.assembly import Assembly
from games.engine.core.events import POT, Event
from games.engine.core.notation import MATCH_OVER, counted, the_seats


def narrate_match(event: Event, assembly: Assembly, amount: Callable[[int], str]) -> str:
    match event.kind, event.numbers:
        case "deal", [number, _]:
            cards = counted(assembly.dealing.hand_size, "card")
            if assembly.match.dealer_sits_out:
                return f"Deal {number}. Seat {event.seat} gives the others {cards}, and sits out."
            return f"Deal {number}. Seat {event.seat} gives each player {cards}."
        case "pay", [payee, paid] if event.seat == POT:
            return f"Seat {payee} takes {amount(paid)} from the pot."
        case "pay", [payee, paid]:
            to = "the pot" if payee == POT else f"seat {payee}"
            return f"Seat {event.seat} pays {amount(paid)} to {to}."
        case "game", winners:
            return f"{_subject(winners, 'win')} a game."
        case "level", _:
            return "The leaders are level, so another deal is played."
        case "match", [_, *winners] if len(winners) == assembly.players:
            return "The match is over, with every seat level."
        case "match", [score, *winners]:
            where = f"{amount(-score)} down" if score < 0 else f"with {amount(score)}"
            return f"The match is over. {_subject(winners, 'win')}, {where}."
        case "match-over", _:
            return MATCH_OVER
    raise ValueError(f"There are no words for the event {event.kind}.")


def _subject(seats: list[int], verb: str) -> str:
    return f"{the_seats(seats).capitalize()} {verb}{'s' if len(seats) == 1 else ''}"
