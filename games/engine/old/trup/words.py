"""Main trup's events and refusals in words."""

from games.engine.core.notation import MATCH_OVER, PAIRS, card_name, counted, suit_name
from games.engine.old.state import Event
from games.engine.old.trick_words import narrate_play

#: The kinds of event that end a deal. The seat of such an event is the side that scores.
ENDINGS = ("kiler", "last-trick", "kot", "kot-balik")

_REFUSALS = {
    "match-over": MATCH_OVER,
    "answer-first": "{seat} must answer kiler or kot before another card is played.",
    "no-kot": "{seat} may not say kot: the opponents already have a trick.",
    "answered": "{seat} must play a card: kot has been said, and the question is not put again.",
    "not-asked": "{seat} must play a card: kiler and kot wait until a side has seven tricks.",
}


def narrate(event: Event) -> str:
    seat = f"Seat {event.seat}"
    card = f"the {card_name(event.cards[0])}" if event.cards else ""
    if event.kind in ENDINGS:
        return _ending(event)
    if event.kind in _REFUSALS:
        return _REFUSALS[event.kind].format(seat=seat)
    match event.kind, event.numbers:
        case "deal", [number]:
            return f"Deal {number}. {seat} gives each player 13 cards."
        case "trump", _:
            return f"{seat} shows {card} and keeps it: {suit_name(event.cards[0])} are trumps."
        case "sudi", _:
            return f"{seat} leads a trump (sudi, or jaru): {card}."
        case "trick", [tricks]:
            return f"{seat} takes the trick with {card}; that side has {counted(tricks, 'trick')}."
        case "ask", [partner]:
            return f"{seat} asks seat {partner}: kiler-kah atau kot-kah?"
        case "say-kiler", _:
            return f"{seat} says kiler, and play stops."
        case "say-kot", _:
            return f"{seat} says kot: that side must take every trick that is left."
        case "match", [won, lost]:
            return f"{PAIRS[event.seat]} win the match, {won} to {lost}."
    return narrate_play(event)


def _ending(event: Event) -> str:
    winners, losers = PAIRS[event.seat], PAIRS[1 - event.seat]
    points, ours, theirs = event.numbers
    score = f"score {counted(points, 'point')}"
    if event.kind == "kot-balik":
        return f"{losers} have lost a trick after kot, and are kena kot balik. {winners} {score}."
    if event.kind == "kot" and theirs:
        return f"{winners} have taken every trick since kot was said, and {score}."
    if event.kind == "kot":
        return f"{losers} have no trick, and are kena kot. {winners} {score}."
    return f"{winners} win the deal by {ours} tricks to {theirs}, and {score}."
