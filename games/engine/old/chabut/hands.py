"""What a hand is worth, and what its holder may do with it. A hand lists its keel first."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import Card, gathered, holds, of_ranks
from games.engine.old.chabut.rules import KEEL, Rules

#: The strength of a hand that is over the target.
MATI: Final = 0
# The furthest below the target that each kind of blit reaches.
BLIT_KECHIL: Final = 5
BLIT_BESAR: Final = 2
_ACES: Final = of_ranks("A")
_COURTS: Final = of_ranks("JQK")


class Worth:
    """A hand as it stands. `name` is empty for a total that has none. Higher strength wins."""

    def __init__(self, name: str, total: i64, strength: i64) -> None:
        self.name = name
        self.total = total
        self.strength = strength


def least_pips(card: Card, rules: Rules) -> i64:
    if holds(_COURTS, card):
        return rules.court_pips
    return card % 13 + 1


def lowest_total(hand: list[Card], rules: Rules) -> i64:
    """With every ace as one."""
    total: i64 = 0
    for card in hand:
        total += least_pips(card, rules)
    return total


def aces_in(hand: list[Card]) -> i64:
    return len([card for card in hand if holds(_ACES, card)])


def free_aces(aces: i64, rules: Rules) -> i64:
    """How many of so many aces may count as more than one."""
    if rules.several_aces == "two-count-one":
        return 0 if aces >= 2 else aces
    if rules.several_aces == "three-count-one":
        return 0 if aces >= 3 else aces
    if rules.several_aces == "second-counts-one":
        return 1 if aces >= 2 else aces
    if rules.several_aces == "third-counts-one":
        return 2 if aces >= 3 else aces
    return aces


def highest_total(hand: list[Card], rules: Rules) -> i64:
    """The nearest that the aces can bring a hand to the target without passing it."""
    lowest = lowest_total(hand, rules)
    free = free_aces(aces_in(hand), rules)
    highest = lowest
    for elevens in range(free + 1):
        most_tens: i64 = free - elevens if rules.ace_values == "one-ten-or-eleven" else 0
        for tens in range(most_tens + 1):
            total = lowest + 10 * elevens + 9 * tens
            if highest < total <= rules.pip_target:
                highest = total
    return highest


def is_mati(hand: list[Card], rules: Rules) -> bool:
    return lowest_total(hand, rules) > rules.pip_target


def is_full(hand: list[Card], rules: Rules) -> bool:
    return len(hand) >= rules.card_limit


def worth_of(hand: list[Card], rules: Rules) -> Worth:
    target: i64 = rules.pip_target
    lowest = lowest_total(hand, rules)
    if lowest > target:
        return Worth("mati", lowest, MATI)
    if is_full(hand, rules) and lowest < target and rules.masok_daun == "beats-masok-mata":
        # Here fewer pips are better, so every ace is counted as one.
        return Worth("masok daun", lowest, _strength(target) + target - lowest)
    total = highest_total(hand, rules)
    return Worth(_name(target - total, is_full(hand, rules)), total, _strength(total))


def _strength(total: i64) -> i64:
    return MATI + 1 + total


def _name(short_by: i64, full: bool) -> str:
    if short_by == 0:
        return "masok mata"
    if full:
        return "masok daun"
    if short_by <= BLIT_BESAR:
        return "blit besar"
    return "blit kechil" if short_by <= BLIT_KECHIL else ""


def has_room(hand: list[Card], rules: Rules) -> bool:
    """Whether the hand may take another card, if there is one to take."""
    return not is_full(hand, rules) and lowest_total(hand, rules) < rules.pip_target


def pips_wanting(hand: list[Card], rules: Rules) -> i64:
    """How far the hand falls short of the least on which its holder may pass."""
    if rules.lowest_stand == "any-total" or is_full(hand, rules):
        return 0
    wanting: i64 = rules.pip_target - BLIT_KECHIL - highest_total(hand, rules)
    return wanting if wanting > 0 else 0


def deciding_rules(hand: list[Card], rules: Rules) -> list[str]:
    """The parameters that bear on this hand's worth, the chief first."""
    name = worth_of(hand, rules).name
    names = ["pip-target", "pip-count"]
    if name:
        names.insert(0, "blit" if name.startswith("blit") else name.replace(" ", "-"))
    if is_full(hand, rules):
        names.append("card-limit")
    if gathered(hand) & _COURTS:
        names.append("court-pips")
    if aces_in(hand):
        names.append("ace-values")
    if aces_in(hand) > 1:
        names.append("several-aces")
    return names


def keel_of(hand: list[Card]) -> list[Card]:
    return hand[:KEEL]
