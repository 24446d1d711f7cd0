"""The stakes, who wins them, and the hands that are paid more."""

from games.engine.families.banking.assembly import BankingAssembly
from games.engine.families.banking.slugs import FULL_HAND, SWEEPING_HANDS
from games.reading.teaching.scoring.line import Line, as_label, line_for_choice, lines_for

_STAKES = {"stake": ("The stake", "{}"), "stake-limit": ("The largest stake", "{}")}
_SETTLED = {
    "bank": "wins the stake from the dealer if it is better, and loses it if it is worse",
    "pool": "wins the others’ stakes if it is the best",
}
_TIES = {
    "stand-off": "neither wins",
    "dealer-wins": "the dealer wins",
    "first-wins": "the earlier in turn wins",
}


def lines(rules: BankingAssembly) -> list[Line]:
    found = lines_for(rules, _STAKES)
    if rules.counting.has_target:
        best = f"the nearest to {rules.counting.best}, and not over"
        found.append(Line("The best count", best, ["pip-count", "pip-target"]))
    else:
        found.append(Line("The best count", "9, going by the last figure", ["pip-count"]))
    if rules.ranking.full_hand_wins:
        full = f"A hand of {rules.ranking.card_limit} cards"
        found.append(Line(full, "beats any count, if it is not over", [FULL_HAND, "card-limit"]))
    found += line_for_choice(rules, "settlement", "A hand", _SETTLED)
    if rules.ranking.least_to_sweep:
        least = rules.answers[SWEEPING_HANDS].get("count")
        hands = "a hand that beats any count" if least is None else f"a count of {least} or better"
        found.append(Line("The second stake", f"is won too by {hands}", [SWEEPING_HANDS]))
    for named in rules.ranking.names:
        gains = [f"{named.odds} times the stake"] * (named.odds > 1) + ["the pot"] * named.takes_pot
        if gains:
            found.append(Line(as_label(named.word), f"wins {' and '.join(gains)}", [named.rule]))
    label = (
        "Equal hands, if nothing else decides" if rules.answers.get("tie-breaks") else "Equal hands"
    )
    return found + line_for_choice(rules, "ties", label, _TIES)
