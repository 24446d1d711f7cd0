"""The count, the verdict and the payments in words."""

from games.engine.core.card_words import card_words
from games.engine.core.events import POT, Event
from games.engine.core.notation import counted, the_seats
from games.engine.phases import slugs
from games.engine.phases.rules import DealRules
from games.engine.phases.words import also_called, filled, subject

_EVENTS = {
    "contract-won": "{seat}, the declarer{declarer}, makes the contract.",
    "contract-lost": "{seat}, the declarer{declarer}, fails.",
    "contract-drawn": "{seat}, the declarer{declarer}, fails, and nobody wins the pot{drawn}.",
    "deal-drawn": "The deal is drawn{drawn}.",
    "deal-level": "The best are level, so nobody wins the deal.",
    "counts": "{seat} counts {0} for it.",
    "leftovers": "{seat} counts {0} for the cards that were not played.",
    "sweep-missed": "{seat} undertook to win every trick{all_tricks}, and has not.",
    "sweep-unannounced": "{seat} did not announce every trick{all_tricks}, and is not paid for it.",
}
_REASONS = {
    "stake": " as a stake",
    "eldest-fee": " as eldest hand",
    "pass-fee": " for passing",
    "declining-fee": " for declining to play",
    "exchange-fee": " for the cards taken in",
    "standing-premium": " as the premium for not taking in",
    "revoke": " for a renounce",
    "tied-deal": " again, since the last deal was tied",
    slugs.CHIEF_FEE: " for the chief trumps",
    slugs.SWEEP_PAYMENT: " for every trick",
    slugs.SWEEP_MISSED: " for missing a trick",
    slugs.DECLARER_LOSES: " for losing",
    slugs.FORFEIT: " as a forfeit",
}


def in_units(amount: int, rules: DealRules) -> str:
    """A score, or a sum of lesser counters as it would lie on the table."""
    if not any(payment.moves_chips() for payment in rules.payments):
        return counted(amount, "point")
    if rules.greater_counter == 1:
        return counted(amount, "chip" if rules.purse else "counter")
    greater, lesser = divmod(amount, rules.greater_counter)
    if not greater:
        return counted(lesser, "lesser counter")
    return counted(greater, "greater counter") + (f" and {lesser} lesser" if lesser else "")


def narrate(event: Event, rules: DealRules) -> str:
    if event.kind in _EVENTS:
        return filled(_EVENTS[event.kind], event, rules)
    return _count(event, rules) or _payment(event, rules)


def _count(event: Event, rules: DealRules) -> str:
    seat = f"Seat {event.seat}"
    match event.kind, event.numbers:
        case "count", [tricks, points, *side]:
            worth = f", worth {counted(points, 'point')}" if rules.counts_points else ""
            return f"{subject(side, 'end')} with {counted(tricks, 'trick')}{worth}."
        case "contract-beaten", winners:
            role = f"the declarer{also_called('declarer', rules)}"
            return f"{seat}, {role}, loses to {the_seats(winners)}{also_called('beaten', rules)}."
        case "deal-won", winners:
            return f"{subject(winners, 'win')} the deal."
        case "counted-out", winners:
            return f"{subject(winners, 'reach').replace('reachs', 'reaches')} the winning score."
        case "chiefs", [number]:
            chiefs = counted(number, "chief trump") + also_called("chief-trump", rules)
            return f"The declarer’s side held {chiefs}."
        case "declare", _:
            return f"{seat} claims {card_words(rules).the_cards(event.cards)}{_reason(event)}."
        case "game-value", [value, *side]:
            return f"{subject(side, 'mark')} {counted(value, 'rubber point')}."
    return ""


def _payment(event: Event, rules: DealRules) -> str:
    seat = f"Seat {event.seat}"
    match event.kind, event.numbers:
        case "score", [amount, *party]:
            gains = subject(party, "score" if amount > 0 else "lose")
            return f"{gains} {in_units(abs(amount), rules)}{_reason(event)}."
        case "pay", [payee, paid] if event.seat == POT:
            return f"Seat {payee} takes {in_units(paid, rules)} from the pot{_reason(event)}."
        case "pay", [payee, paid]:
            return f"{seat} pays {in_units(paid, rules)} to {_payee(payee)}{_reason(event)}."
        case "short", [payee, owed, paid]:
            able = f"only {in_units(paid, rules)}" if paid else "nothing"
            return f"{seat} owes {in_units(owed, rules)} to {_payee(payee)}, and can pay {able}."
    return ""


def _payee(payee: int) -> str:
    return "the pot" if payee == POT else f"seat {payee}"


def _reason(event: Event) -> str:
    rule, _, row = event.rules[0].partition("/")
    return f" for “{row.replace('-', ' ')}”" if row else _REASONS.get(rule, "")
