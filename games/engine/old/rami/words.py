"""Rami's hands, events and refusals in words."""

from games.engine.core.notation import counted, in_words, the_cards
from games.engine.old.draw_words import cut_short, narrate_turn
from games.engine.old.rami.rules import Rules
from games.engine.old.state import Event


def label(wins: int, loose: int, held: int) -> str:
    if wins:
        return "ten cards in groups" + (", counting double if closed" if wins > 1 else "")
    if loose == held:
        return counted(held, "point")
    return f"{counted(held, 'point')} closed, or {loose} with its groups opened"


def narrate(event: Event, rules: Rules) -> str:
    seat = f"Seat {event.seat}"
    match event.kind, event.numbers:
        case "deal", [number, packs]:
            source = ", from two packs" if packs > 1 else ""
            return f"Deal {number}. {seat} gives each player ten cards{source}."
        case "meld", [group]:
            return f"{seat} opens {the_cards(event.cards)}, as group {group}."
        case "add", [group]:
            return f"{seat} adds {the_cards(event.cards)} to group {group}."
        case "open-win", _:
            return f"{seat} has no card left, and wins the deal open."
        case "closed-win", _:
            double = ": the others count double" if rules.closed_win_double else ""
            return f"{seat} has no card left, and wins the deal closed{double}."
        case "unwon", _:
            return f"{cut_short(event)}, so every hand is counted."
        case "count", [points, added, score]:
            doubled = f", doubled to {added}" if added != points else ""
            return (
                f"{seat} counts {counted(points, 'point')} for "
                f"{counted(len(event.cards), 'card')} in hand{doubled}, and stands at {score}."
            )
        case "out", _:
            return f"{seat} has reached {rules.elimination_score}, and drops out."
        case "match", [score, *winners]:
            return _result(event.rules[0], score, [str(winner) for winner in winners], rules)
    return _refusal(event, rules)


def _result(cause: str, score: int, winners: list[str], rules: Rules) -> str:
    why = {
        "elimination-score": "One player is left.",
        "all-eliminated": "Nobody is left, so the lowest score decides.",
        "deal-limit": f"After {counted(rules.deal_limit, 'deal')}, the lowest score decides.",
    }[cause]
    who = f"Seat {winners[0]} wins" if len(winners) == 1 else f"Seats {in_words(winners)} win"
    return f"{why} {who} the match, with {counted(score, 'point')}."


def _refusal(event: Event, rules: Rules) -> str:
    seat = f"Seat {event.seat}"
    match event.kind, event.numbers:
        case "repeats", _:
            return f"{seat} may not open that: no group holds the same card twice."
        case "no-group", _:
            return (
                f"{seat} may not open {the_cards(event.cards)}: a group is three or four of a "
                f"kind, or a run of {rules.shortest_run} or more in one suit."
            )
        case "no-such-group", [group]:
            return f"There is no group {group} on the table."
        case "not-own", [group]:
            return f"{seat} may not add to group {group}, which is another player’s."
        case "no-fit", [group]:
            return f"{seat} may not add {the_cards(event.cards)} to group {group}: it does not fit."
        case "keep-one", _:
            return f"{seat} must keep a card to throw."
    return narrate_turn(event, rules.taking_discards)
