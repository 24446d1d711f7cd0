"""Bidding and the making of trumps in words."""

from games.engine.core.card_words import card_words
from games.engine.core.events import NOBODY, Event, Move
from games.engine.core.notation import counted, the_seats
from games.engine.phases.calls import BID
from games.engine.phases.rules import DealRules
from games.engine.phases.trumps.ranking import UNNAMED
from games.engine.phases.words import also_called, filled

_EVENTS = {
    "show": "{seat} shows {cards} and keeps it.",
    "turn": "{seat} turns up {cards}.",
    "first-word": "{seat} speaks first.",
    "pass": "{seat} passes.",
    "join": "{seat} accepts, and will play with seat {0}.",
    "all-pass": "All have passed, so the deal is not played.",
    "all-play": "All have passed, so each plays alone.",
    "forced": "All have passed. {seat} holds {cards}, and must play.",
    "compelled": "{seat} holds {cards}, and must play, since no higher bid was made.",
    "take-over": "{seat} takes the contract from seat {0}, and plays alone.",
    "leave-contract": "{seat} leaves the contract to seat {0}.",
    "to-take-over": "That move cannot be made now: {seat_} is to pass, or to take over alone.",
    "to-choose-contract": "{seat} is forced to play, and must choose one of the forced contracts.",
    "alone": "{seat} goes alone: the partner’s cards are laid down.",
    "together": "{seat} will play with a partner.",
    "not-dealt": "Nobody holds that card.",
    "hand-over": "{seat} hands over {cards}.",
    "stay": "{seat} will play.",
    "drop": "{seat} drops out.",
    "wait": "{seat} passes for now, and will speak again last.",
    "defend": "{seat} will play for the pot, and can neither win nor lose.",
    "declined": "Nobody will play against {seat_}, so the deal is not played and the pot stays.",
    "call-all": "{seat} undertakes to win every trick{all_tricks}, so everyone must play.",
    "call-lost": "{seat} has lost a trick, so play stops.",
    "no-defending": "Only the last to speak, with the spare hand, defends the pot against one.",
    "spare-hand": "{seat} takes the spare hand: {cards}.",
    "unopposed": "{seat} is left alone, and wins without play.",
    "to-bid": "That move cannot be made now: {seat_} is to bid or pass.",
    "to-name": "That move cannot be made now: {seat_} is to name trumps.",
    "to-call": "That move cannot be made now: {seat_} is to call a card.",
    "to-give-back": "{seat} is to give another card of that hand for the one received.",
    "to-go-alone": "That move cannot be made now: {seat_} is to say whether to go alone.",
    "to-forecast": "That move cannot be made now: {seat_} is to bid a number of tricks.",
    "to-join": "That move cannot be made now: {seat_} is to play or drop out.",
    "must-bid": "{seat} may not pass: when all the others have, the last to speak must bid.",
    "must-play": "{seat} may not drop out of this deal.",
    "no-spare-hand": "There is no spare hand to take.",
    "too-many": "{seat} may not bid more tricks than the {0} that there are.",
    "adds-up": "{seat} may not bid {0}: the bids would add up to the number of tricks.",
}


def narrate(event: Event, rules: DealRules) -> str:
    if event.kind in _EVENTS:
        return filled(_EVENTS[event.kind], event, rules)
    seat, names = f"Seat {event.seat}", card_words(rules)
    match event.kind, event.numbers:
        case "bid", [move, overcalled]:
            over = "" if overcalled == NOBODY else f", over seat {overcalled}"
            return f"{seat} bids {_bid(move, rules)}{over}."
        case "declarer", [move, *side]:
            partners = [other for other in side if other != event.seat]
            helped = f", with {the_seats(partners)}" if partners else ""
            role = f"the declarer{also_called('declarer', rules)}"
            return f"{seat} is {role}{helped}, and plays {_bid(move, rules)}."
        case "trump", [suit] if suit == UNNAMED:
            return "That card is of no suit, so no suit is trumps."
        case "trump", [suit]:
            told = f"{names.suit(suit * 13).capitalize()} are trumps"
            if event.seat != NOBODY:
                told = f"{seat} names {names.suit(suit * 13)} as trumps"
            title, order = rules.word_for("second-trump", ""), rules.rankings[suit].order
            second = f", so the {names.card(order[1])} is {title}" if title and order[1:] else ""
            return f"{told}{second}."
        case "call", [card]:
            return f"{seat} calls the {names.card(card)}."
        case "partner", [declarer]:
            role = "has no partner" if declarer == event.seat else f"is seat {declarer}’s partner"
            return f"That is the called card: seat {event.seat} {role}."
        case "forecast", [tricks]:
            return f"{seat} bids {counted(tricks, 'trick')}."
        case "too-low", [move, standing]:
            reason = f"it does not outbid {_bid(standing, rules)}"
            return f"{seat} may not bid {_bid(move, rules)}: {reason}."
        case "not-on-offer", [move]:
            return f"{seat} may not bid {_bid(move, rules)} in this round."
        case "barred-suit", [suit]:
            return f"{seat} may not name {names.suit(suit * 13)} in this contract."
        case "not-callable", [card]:
            return f"{seat} may not call the {names.card(card)}."
    return ""


def _bid(move: Move, rules: DealRules) -> str:
    bid = rules.bids[move - BID]
    suit = "" if bid.suit == UNNAMED else f" in {card_words(rules).suit(bid.suit * 13)}"
    return f"“{bid.contract.name.replace('-', ' ')}”{suit}"
