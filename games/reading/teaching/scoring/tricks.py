"""What counts in the play, and each payment."""

from operator import attrgetter

from games.engine.core.notation import in_words
from games.engine.families.tricks.rules import TrickRules
from games.engine.phases import slugs
from games.engine.phases.settlement.payments import Payment
from games.engine.phases.settlement.words import in_units
from games.reading.teaching.scoring.line import Line, as_label, lines_for

#: What a payment can be reckoned by, after “for each”.
EACH = {
    "tricks": "trick",
    "points": "point",
    "opponents-tricks": "trick of the opponents",
    "opponents-points": "point of the opponents",
    "tricks-over": "trick over the bid",
    "tricks-short": "trick short of the bid",
    "tricks-at-closing": "trick before the stock was closed",
    "cards-gained": "card won beyond the number dealt",
    "points-lead": "point of the lead",
    "points-over-share": "point over an equal share",
    "chief-trumps": "top trump",
    "trumps-held": "trump in hand",
    "players": "player",
}
_WHOLE = {"value": "the contract’s value", "pot": "what the pot held", "score": "the score so far"}
_DEEDS = {
    "scores": "score {}",
    "loses": "take {} off the score",
    "opponents-score": "the opponents score {}",
    "collects": "each opponent pays {}",
    "pays": "pay each opponent {}",
    "pays-pot": "pay the pot {}",
    "takes-from-pot": "take {} from the pot",
    "shares-pot": "take the pot",
    "counts": "count {}",
    "wins-deal": "win the deal",
}
_IN_THE_PLAY = {
    "last-trick-points": ("The last trick", "{} more"),
    "marriage-points": ("A marriage", "{}"),
    "trump-marriage-points": ("A marriage in trumps", "{}"),
}
_BONUSES = {
    "every-trick": "",
    "tricks-with-blanks": " if any card in it counts nothing",
    "each-blank": ", or in a mixed trick that for each card that counts nothing",
}
#: The payments that have questions of their own, by the first of their causes.
_OCCASIONS = {
    "deal-score": "Winning a deal",
    "win-score": "Winning a deal",
    "tied-deal": "Winning after a tie",
    "stake": "Everyone, at each deal",
    "eldest-fee": "The eldest hand, besides",
    "standing-premium": "Winning on the hand as dealt",
    slugs.PLAYING_ON_SCORE: "Winning after playing on for every trick",
    slugs.CHIEF_FEE: "Holding the top trumps",
    slugs.OPPONENT_TAKES_POT: "Beating the declarer in tricks",
    slugs.DECLARER_LOSES: "Losing as declarer",
    slugs.FORFEIT: "Losing as declarer",
    slugs.SWEEP_PAYMENT: "Taking every trick",
    slugs.SWEEP_MISSED: "Announcing every trick, and missing one",
}


def lines(rules: TrickRules) -> list[Line]:
    found = _trick(rules) + lines_for(rules, _IN_THE_PLAY)
    paid = [each for each in rules.payments if each.amount and _label(each, rules)]
    paid.sort(key=_place)
    for at, payment in enumerate(paid):
        is_besides = any(_comes_with(payment, other) for other in paid[:at])
        if is_besides and payment.does == "shares-pot":
            continue
        value = _value(payment, rules) + ", besides" * is_besides
        line = Line(_label(payment, rules), value, payment.why)
        found += [line] * (line not in found)
    if rules.bids and any("value" in (each.per, each.times) for each in paid):
        contracts = {bid.contract.name: bid.contract for bid in rules.bids}.values()
        values = [f"{each.name.replace('-', ' ')} {each.value}" for each in contracts]
        found.append(Line("Contracts’ values", in_words(values), [c.rule for c in contracts]))
    return found


def reckoning(payment: Payment, rules: TrickRules) -> str:
    """The sum of a payment in words."""
    amount, per, times, divisor = payment.amount, payment.per, payment.times, payment.divisor
    told = in_units(amount, rules) if rules.greater_counter > 1 else str(amount)
    if divisor > 1 and times == "pot" and per in EACH:
        told, times, divisor = f"{amount}/{divisor} of the pot", "", 1
    if per in EACH:
        each = EACH[per] if rules.counts_points else EACH[per].replace("point", "trick")
        told += f" for each {each}" + f" beyond {payment.beyond}" * bool(payment.beyond)
    elif per:
        told = f"{amount} × " * (amount != 1) + _WHOLE[per]
        told += f" less {payment.beyond}" * bool(payment.beyond)
    if times:
        told += f", times {_WHOLE.get(times) or f'one for each {EACH[times]}'}"
    return told + f", divided by {divisor}" * (divisor > 1)


def _place(payment: Payment) -> tuple[object, ...]:
    """Stakes, then gains, then losses, and in each the plain case before its refinements."""
    is_paid_out = payment.does in ("pays", "pays-pot", "loses") or payment.who == "opponents"
    is_stake = payment.time == "dealing" and is_paid_out
    is_loss = is_paid_out or "failed" in payment.needs
    return not is_stake, payment.holding is not None, is_loss, _conditions(payment)


def _conditions(payment: Payment) -> int:
    narrowed = (payment.measure, payment.contract, payment.trumps >= 0, payment.per in EACH)
    return len(payment.needs) + len(payment.unless) + sum(map(bool, narrowed))


def _comes_with(payment: Payment, other: Payment) -> bool:
    """Whether the other is the same deed, and is due whenever this one is."""
    deed = attrgetter("time", "who", "does", "heap", "holding", "is_for_one_only")
    is_within = payment.measure == other.measure and (
        other.least <= payment.least and payment.most <= other.most
    )
    return (
        deed(payment) == deed(other)
        and set(other.needs) <= set(payment.needs)
        and set(other.unless) <= set(payment.unless)
        and other.contract in ("", payment.contract)
        and other.trumps in (-1, payment.trumps)
        and (not other.measure or is_within)
        and other.per not in EACH
    )


def _trick(rules: TrickRules) -> list[Line]:
    if not rules.counts_points:
        return []
    value, bonus = "the points of its cards", rules.values.bonus
    if bonus:
        value += f", and {bonus} more{_BONUSES[rules.answers.get('bonus-tricks', 'every-trick')]}"
    return [Line("A trick", value, ["what-counts", *["trick-bonus", "bonus-tricks"] * bool(bonus)])]


def _label(payment: Payment, rules: TrickRules) -> str:
    """Empty for one that is too rare for a summary."""
    cause, _, row = payment.why[0].partition("/")
    if row:
        return "" if payment.measure == "score" and not payment.holding else as_label(row)
    if cause == slugs.OPPONENT_TAKES_POT and not rules.answers.get(cause):
        return ""
    if payment.who == "each-side":
        return "Each side"
    label = _OCCASIONS.get(cause, "")
    if label and "exchanged" in payment.needs:
        return f"{label}, after changing cards"
    if label and "exchanged" in payment.unless and cause != "standing-premium":
        return f"{label}, on the hand as dealt"
    return label


def _value(payment: Payment, rules: TrickRules) -> str:
    told = reckoning(payment, rules)
    if payment.holding is not None and payment.holding.kind == "top-run":
        told += " for each card"
    deed = _DEEDS[payment.does]
    if (payment.who, payment.does) == ("opponents", "collects"):
        deed = "the declarer pays each opponent {}"
    elif payment.does == "pays-pot" and told == _WHOLE["pot"]:
        deed = "pay the pot as much as it held"
    elif payment.does == "takes-from-pot" and "pot" in (payment.per, payment.times):
        deed = "take {}"
    if payment.heap:
        deed = deed.replace("the pot", "the heap “{heap}”")
    return deed.format(told, heap=payment.heap.replace("-", " "))
