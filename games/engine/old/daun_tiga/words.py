"""Daun tiga's hands, events and refusals in words."""

from games.engine.core.cards import Cards, gathered
from games.engine.core.notation import MATCH_OVER, counted, standings, the_cards
from games.engine.old.daun_tiga.hands import is_court_ace_nine, is_three_threes, worth_of
from games.engine.old.daun_tiga.rules import Rules
from games.engine.old.state import Event

DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def label(hand: Cards, rules: Rules) -> str:
    worth = worth_of(hand, rules)
    match worth.kind:
        case "thirty":
            return "thirty (buta)"
        case "thrown":
            return "three threes (buta)"
        case "pips" if is_three_threes(hand) and rules.three_threes == "may-be-thrown":
            return "nine (three threes, by custom thrown down as buta)"
        case "pips":
            return DIGITS[worth.pips]
        case "nine-and-two-courts" if is_court_ace_nine(hand):
            return "nine with a court and an ace"
    return worth.kind.replace("-", " ")


def narrate(event: Event, rules: Rules) -> str:
    seat = f"Seat {event.seat}"
    match event.kind, event.numbers:
        case "deal", [number]:
            return f"Deal {number}. {seat} gives each player three cards, face down."
        case "stake", [podul, 0]:
            return f"{seat} lays a single stake (podul) of {podul}."
        case "stake", [kapala, ekor]:
            return f"{seat} stakes {kapala} as kapala and {ekor} as ekor."
        case "show", _:
            hand = gathered(event.cards)
            terus = ", which is tĕrus" if worth_of(hand, rules).terus else ""
            return f"{seat} shows {the_cards(event.cards)}: {label(hand, rules)}{terus}."
        case "buta", _:
            return f"{seat} throws the hand down unseen and is out (buta)."
        case "pay", [payee, amount, kapala, ekor]:
            heaps = "both stakes" if amount > kapala else "the kapala" if ekor else "the podul"
            return f"{seat} pays {counted(amount, 'counter')} to seat {payee}, for {heaps}."
        case "stand-off", _:
            return f"No hand wins the stake of seat {event.seat}, who takes it back."
        case "match", scores:
            return standings(scores, "counter")
    return _refusal(event, rules)


def _refusal(event: Event, rules: Rules) -> str:
    seat = f"Seat {event.seat}"
    proportion = "be greater than" if rules.stake_order == "kapala-greater" else "not exceed"
    return {
        "match-over": MATCH_OVER,
        "stake-first": f"{seat} must stake before any hand is looked at.",
        "too-late": f"{seat} may not stake now: the hands have been looked at.",
        "stake-limit": f"{seat} may not put more than {rules.stake_limit} in one heap.",
        "stake-order": f"{seat} may not stake that: the kapala must {proportion} the ekor.",
        "is-out": f"{seat} holds a hand that is out, and must declare buta.",
        "not-out": f"{seat} may not declare buta: the hand is not out, and must be shown.",
    }[event.kind]
