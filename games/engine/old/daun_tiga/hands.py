"""What three cards are worth."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import RANKS, Cards, count, of_ranks, rank_of, spread
from games.engine.old.daun_tiga.rules import Rules

OUT: Final = 0
_ACES: Final = of_ranks("A")
_THREES: Final = of_ranks("3")
_NINES: Final = of_ranks("9")
_TENS: Final = of_ranks("T")
_COURTS: Final = of_ranks("JQK")


class Worth:
    """`kind` is a hand named in the ranking, `pips`, `thirty` or `thrown`. Higher strength wins."""

    def __init__(self, kind: str, pips: i64, strength: i64, terus: bool) -> None:
        self.kind = kind
        self.pips = pips
        self.strength = strength
        self.terus = terus


def worth_of(hand: Cards, rules: Rules) -> Worth:
    pips = pips_of(hand, rules)
    kind = name_of(hand, rules)
    if kind == "three-threes" and rules.three_threes == "always-thrown":
        return thrown_away(pips)
    if not rules.names(kind):
        kind = "pips"
    if kind == "pips" and rules.thirty_is_out and total_of(hand, rules) == 30:
        return Worth("thirty", pips, OUT, False)
    strength = strength_of(kind, pips, rules)
    return Worth(kind, pips, strength, strength >= weakest_terus(rules))


def thrown_away(pips: i64) -> Worth:
    return Worth("thrown", pips, OUT, False)


def total_of(cards: Cards, rules: Rules) -> i64:
    total: i64 = count(cards & _COURTS) * rules.court_pips
    for card in spread(cards & ~_COURTS):
        total += RANKS.index(rank_of(card)) + 1
    return total


def pips_of(hand: Cards, rules: Rules) -> i64:
    total = total_of(hand, rules)
    if rules.ace_as_zero != "never" and is_court_ace_nine(hand):
        return (total - 1) % 10
    if rules.ace_as_zero == "whenever-it-helps":
        return max([(total - dropped) % 10 for dropped in range(count(hand & _ACES) + 1)])
    return total % 10


def is_court_ace_nine(hand: Cards) -> bool:
    return hand & _COURTS != 0 and hand & _ACES != 0 and hand & _NINES != 0


def is_three_threes(hand: Cards) -> bool:
    return count(hand & _THREES) == 3


def name_of(hand: Cards, rules: Rules) -> str:
    """The name that a ranking may know this hand by."""
    if count(hand & _ACES) == 3:
        return "three-aces"
    if is_three_threes(hand):
        return "three-threes"
    if count(hand & _TENS) == 3:
        return "three-tens"
    if count(hand & _COURTS) == 3:
        return "three-courts"
    if count(hand & _COURTS) == 2 and hand & _NINES:
        return "nine-and-two-courts"
    if rules.ace_as_zero != "never" and is_court_ace_nine(hand):
        return "nine-and-two-courts"
    return "pips"


def strength_of(kind: str, pips: i64, rules: Rules) -> i64:
    """Steps up from a hand that is out: one for each named tier, ten for the tier of pips."""
    strength: i64 = OUT + 1
    for tier in reversed(rules.hand_ranking):
        if kind in tier:
            break
        strength += 10 if "pips" in tier else 1
    return strength + pips if kind == "pips" else strength


def weakest_terus(rules: Rules) -> i64:
    if rules.terus == "named-hands":
        return strength_of("pips", 9, rules) + 1
    return strength_of("pips", 9 if rules.terus == "nine-or-better" else 8, rules)


def deciding_rules(hand: Cards, rules: Rules) -> list[str]:
    """The parameters that bear on this hand's worth."""
    names = ["hand-ranking", "pip-count"]
    if hand & _COURTS:
        names.append("court-pips")
    if hand & _ACES:
        names.append("ace-pips")
    if pips_of(hand, rules) != total_of(hand, rules) % 10:
        names.append("ace-as-zero")
    if total_of(hand, rules) == 30:
        names.append("thirty-is-out")
    if is_three_threes(hand):
        names.append("three-threes")
    if worth_of(hand, rules).terus:
        names.append("terus")
    return names
