"""Main sakopong's events and refusals in words."""

from games.engine.core.notation import card_name, counted, standings, the_seats
from games.engine.old.sakopong.rules import Rules
from games.engine.old.state import Event
from games.engine.old.trick_words import narrate_play

#: The kinds of event that end a deal. Their numbers are each seat's tricks.
ENDINGS = ("won", "sri", "level")


def narrate(event: Event, rules: Rules) -> str:
    seat = f"Seat {event.seat}"
    card = f"the {card_name(event.cards[0])}" if event.cards else "a card"
    match event.kind, event.numbers:
        case "deal", [number]:
            return f"Deal {number}. {seat} gives each player five cards."
        case "left-over", [cards]:
            return f"The rest of the pack, {counted(cards, 'card')}, stays out of play, unseen."
        case "stake", _:
            return f"Each player stakes {counted(rules.stake, 'counter')}."
        case "throw", _:
            return f"{seat} throws {card} face down (susupkan)."
        case "trick", _:
            return f"{seat} takes the trick with {card}."
        case "won", tricks:
            last = rules.deal_won_by == "last-trick"
            how = "the last trick" if last else counted(tricks[event.seat], "trick")
            gain = counted(rules.stake * (len(tricks) - 1), "counter")
            return f"{seat} wins the deal with {how}, and gains {gain}."
        case "sri", tricks:
            cause = (
                "Every player has a trick" if rules.sri == "each-has-a-trick" else _level(tricks)
            )
            return f"{cause}, so the deal is drawn (s’ri) and the stakes go back."
        case "level", tricks:
            return f"{_level(tricks)}, so nobody wins and the stakes go back."
        case "match", scores:
            return standings(scores, "counter")
    return narrate_play(event)


def _level(tricks: list[int]) -> str:
    best = [seat for seat, won in enumerate(tricks) if won == max(tricks)]
    return f"{the_seats(best).capitalize()} are level at {counted(max(tricks), 'trick')}"
