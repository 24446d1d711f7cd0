"""Changing cards in words."""

from games.engine.core.events import Event
from games.engine.phases.calls import ACCEPT, PLAY, PROPOSE, REFUSE
from games.engine.phases.rules import DealRules
from games.engine.phases.words import filled

_EVENTS = {
    "discard": "{seat} throws out {cards}.",
    "take-in": "{seat} takes in {cards}.",
    "take-up": "{seat} takes up {cards}.",
    "stock-empty": "The stock is empty, so {seat_} can change no cards.",
    "open-stock": "{seat} turns the stock face up: {cards}.",
    "pick": "{seat} picks {cards}.",
    "entitled": "{seat} holds {cards}, and so has a right to the turned card.",
    "leave-turned": "{seat} leaves the turned card.",
    "give": "{seat} gives away {cards}.",
    "receive": "{seat} receives {cards}.",
    "run-out": "The pack has run out before another suit was turned, so {seat_} deals again.",
    "new-deal-agreed": "{seat} agrees to throw the cards in, and the same player deals again.",
    "gift-would-win": "{seat} may not give points that would win the game, and must deal on.",
    "to-discard": "That move cannot be made now: {seat_} is to discard.",
    "to-exchange": "That move cannot be made now: {seat_} is to discard or draw.",
    "to-pick": "{seat} is to pick one of the cards that lie face up.",
    "to-give": "{seat} is to give away a card of that hand.",
    "to-propose": "That move cannot be made now: {seat_} is to play or propose.",
    "to-answer": "That move cannot be made now: {seat_} is to accept or refuse.",
    "discard-not-held": "{seat} may not throw out {cards}: it is not in that hand.",
    "must-take-in": "{seat} chose to change cards, and must throw out at least one.",
    "stock-short": "{seat} may throw out no more: the stock has only {0} to give.",
}
_SAID = {
    "exchange": ("proposes to change cards", "agrees to change cards", "refuses to change cards"),
    "begging": ("begs", "grants what is begged", "refuses, and deals more cards"),
    "challenge": ("makes a challenge", "accepts the challenge", "declines, and gives up the deal"),
}
_SAID["limited-begging"] = _SAID["begging"]
_OF_A_NEW_DEAL = {
    PLAY: "will play with these trumps",
    PROPOSE: "proposes to throw the cards in",
    REFUSE: "refuses to throw the cards in",
}


def narrate(event: Event, rules: DealRules) -> str:
    if event.kind == "take-in" and event.numbers == [0]:
        return f"Seat {event.seat} changes no cards."
    if event.kind == "new-deal-offer":
        return f"Seat {event.seat} {_OF_A_NEW_DEAL[event.numbers[0]]}."
    if event.kind == "proposal":
        said = dict(zip((PROPOSE, ACCEPT, REFUSE), _SAID[rules.answers["proposal"]], strict=True))
        said[PLAY] = "will play the cards as they are"
        return f"Seat {event.seat} {said[event.numbers[0]]}."
    return filled(_EVENTS[event.kind], event, rules) if event.kind in _EVENTS else ""
