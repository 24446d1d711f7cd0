"""Hombre's events and refusals in words."""

from games.engine.core.cards import SUITS, rank_of
from games.engine.core.notation import (
    MATCH_OVER,
    SUIT_NAMES,
    balances,
    card_name,
    counted,
    the_cards,
)
from games.engine.old.hombre.bank import opponents_of
from games.engine.old.hombre.calls import TAKE
from games.engine.old.hombre.ranking import BASTO, SPADILLE, trump_order
from games.engine.old.hombre.rules import Rules
from games.engine.old.state import NOBODY, Event
from games.engine.old.trick_words import narrate_play

MATADORS = ("spadille", "the manille", "basto")
PAID_FOR = {
    "eldest-fee": "as eldest hand",
    "pass-fee": "for passing",
    "exchange-fee": "for the cards taken in",
    "matador-fee": "for the matadors",
    "standing-premium": "as the premium for not taking in",
    "vole-payment": "for the vole",
    "vole-failed": "for missing the vole",
    "hombre-loses": "for losing",
    "hombre-forfeit": "as a forfeit",
    "revoke": "for a renounce",
}
DUE = ("say whether to play", "name trumps", "discard or draw", "play a card")


def in_chips(amount: int, rules: Rules) -> str:
    """A sum of lesser counters, as it would lie on the table."""
    if rules.greater_counter == 1:
        return counted(amount, "chip")
    greater, lesser = divmod(amount, rules.greater_counter)
    if not greater:
        return counted(lesser, "lesser counter")
    return counted(greater, "greater counter") + (f" and {lesser} lesser" if lesser else "")


def narrate(event: Event, rules: Rules) -> str:
    return (
        _before_play(event, rules)
        or _in_play(event, rules)
        or _reckoning(event, rules)
        or _refusal(event, rules)
    )


def _before_play(event: Event, rules: Rules) -> str:
    seat = f"Seat {event.seat}"
    cards = the_cards(event.cards) if event.cards else ""
    match event.kind, event.numbers:
        case "deal", [number]:
            return f"Deal {number}. {seat} gives each player 9 cards, and 13 are left as the stock."
        case "stakes", [pot]:
            stake = in_chips(rules.in_lesser(rules.stake), rules)
            return f"Each player stakes {stake}, and the pot holds {in_chips(pot, rules)}."
        case "pass", _:
            return f"{seat} passes."
        case "bid", [call, late]:
            how = "taking in cards" if call == TAKE else "without taking in"
            return f"{seat} {'overcalls, and ' if late else ''}will play alone, {how}."
        case "all-pass", _:
            return "All three have passed, and nobody wins the pot."
        case "trump", [suit]:
            manille = card_name(trump_order(suit, rules)[1])
            return f"{seat} names {SUIT_NAMES[SUITS[suit]]}, so the {manille} is the manille."
        case "discard", _:
            return f"{seat} throws out {cards or 'a card'}."
        case "draw", [0]:
            return f"{seat} changes no cards."
        case "draw", [number]:
            return f"{seat} takes in {cards or counted(number, 'card')}."
        case "stock-empty", _:
            return f"The stock is empty, so seat {event.seat} can change no cards."
    return ""


def _in_play(event: Event, rules: Rules) -> str:
    seat = f"Seat {event.seat}"
    match event.kind, event.cards:
        case "gano", _:
            return f"{seat} says “gano”, asking to be left the trick."
        case "vole", _:
            return f"{seat} declares for the vole: all nine tricks."
        case "play-asking", [card]:
            plea = "gano de rei, to keep off the king" if rank_of(card) == "Q" else "gano"
            return f"{seat} plays the {card_name(card)}, with {plea}."
        case "trick", [card]:
            titles = dict(zip(trump_order(event.numbers[0], rules), MATADORS, strict=False))
            title = f"{titles[card]}, " if card in titles else ""
            return f"{seat} takes the trick with {title}the {card_name(card)}."
        case "lead" | "play", _:
            return narrate_play(event)
    return ""


def _reckoning(event: Event, rules: Rules) -> str:
    seat = f"Seat {event.seat}"
    match event.kind, event.numbers:
        case "count", [winner, own, first, second]:
            left, right = opponents_of(event.seat)
            return (
                f"{seat}, the hombre, has {counted(own, 'trick')}, and "
                f"{_verdict(event.seat, winner, rules)}. "
                f"Seat {left} has {first}, and seat {right} has {second}."
            )
        case "matadors", [number]:
            return f"{seat} held {counted(number, 'matador')}."
        case "vole-missed", _:
            return f"{seat} has missed the vole."
        case "vole-undeclared", _:
            return f"{seat} did not declare the vole, and is not paid for it."
        case "pay", [payee, owed, paid]:
            return _payment(event, payee, owed, paid, rules)
        case "pot", [pot]:
            return f"{seat} takes the pot of {in_chips(pot, rules)}."
        case "short", _:
            return f"{seat} cannot lay another stake."
        case "shares", shares:
            each = [f"{in_chips(share, rules)} to seat {to}" for to, share in enumerate(shares)]
            return f"The pot that is left is shared out: {'; '.join(each)}."
        case "match", scores:
            return balances(scores, lambda amount: in_chips(amount, rules))
    return ""


def _verdict(hombre: int, winner: int, rules: Rules) -> str:
    if winner == hombre:
        return "wins"
    if winner != NOBODY:
        return f"loses by codille to seat {winner}"
    return "loses by repuesto" if rules.codille else "loses"


def _payment(event: Event, payee: int, owed: int, paid: int, rules: Rules) -> str:
    to = "the pot" if payee == NOBODY else f"seat {payee}"
    what = f"{in_chips(owed, rules)} to {to} {PAID_FOR[event.rules[0]]}"
    if paid == owed:
        return f"Seat {event.seat} pays {what}."
    able = f"only {in_chips(paid, rules)}" if paid else "nothing"
    return f"Seat {event.seat} owes {what}, and can pay {able}."


def _refusal(event: Event, rules: Rules) -> str:
    seat = f"Seat {event.seat}"
    match event.kind, event.numbers:
        case "match-over", _:
            return MATCH_OVER
        case "out-of-phase", [phase]:
            return f"That move cannot be made now: seat {event.seat} is to {DUE[phase]}."
        case "already-taken", [hombre]:
            return f"{seat} can outbid seat {hombre} only by playing without taking in."
        case "must-take-in", _:
            return f"{seat} chose to take in, and must change at least one card."
        case "discard-not-held", _:
            return (
                f"{seat} may not discard the {card_name(event.cards[0])}: it is not in that hand."
            )
        case "stock-short", [left]:
            return f"{seat} may discard no more: the stock has only {counted(left, 'card')}."
        case "gano-said", _:
            return f"{seat} has already said “gano”, and is to play a card."
        case "no-gano", _:
            return "Only an opponent of the hombre says “gano”, while the other has yet to play."
        case "vole-said", _:
            return "The vole has already been declared."
        case "no-vole", _ if rules.vole_declared == "never":
            return "The vole is not declared under these rules: it is paid if it is made."
        case "no-vole", _:
            return (
                "Only a hombre who has the first four tricks declares the vole, before the fifth."
            )
    return _card_refusal(event, rules)


def _card_refusal(event: Event, rules: Rules) -> str:
    reasons = {"matador-privilege": "trumps were led, and a higher matador forces out a lower"}
    if "matadors" in event.rules:
        reasons["follow-suit"] = (
            "trumps were led, and any trump but a matador obliges one to follow"
        )
    words = narrate_play(event, reasons)
    if event.kind == "follow-suit" and event.cards[0] in (SPADILLE, BASTO):
        words += " A black ace is always a trump."
    if "revoke" in event.rules and rules.revoke == "doubles-pot":
        words += " The fine for such a renounce would be as much as the pot holds."
    return words
