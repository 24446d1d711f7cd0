"""What a hand is called."""

from games.engine.core.cards import Card
from games.engine.families.banking.assembly import BankingAssembly
from games.engine.families.banking.hands.named import BY_PIPS
from games.engine.families.banking.hands.worth import OUT

DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def label(hand: list[Card], rules: BankingAssembly) -> str:
    parts = _by_total(hand, rules) if rules.counting.has_target else _by_digit(hand, rules)
    return ", ".join(filter(None, parts))


def dealt_name(hand: list[Card], rules: BankingAssembly) -> str:
    """Of the cards that the hand was dealt, if they have one."""
    dealt = hand[: rules.hand_size]
    names = rules.ranking.names_of(dealt, rules.ranking.worth_of(dealt))
    return ", ".join(named.word for named in names if named.as_dealt)


def _by_total(hand: list[Card], rules: BankingAssembly) -> list[str]:
    """A word for the target or for a full hand takes the place of a mere name for the total."""
    ranking, target = rules.ranking, rules.counting.best
    worth = ranking.worth_of(hand)
    count, state = worth.count, ""
    if count > target:
        state = rules.word_for("over-target", "over")
    elif count == target:
        state = rules.word_for("at-target", "")
    elif ranking.is_full(hand):
        state = rules.word_for("full-hand", "a full hand" if ranking.full_hand_wins else "")
    names = ranking.names_of(hand, worth)
    drawn = [n.word for n in names if not n.as_dealt and not (state and n.is_only_a_name)]
    return [str(count), state, *drawn, *(named.word for named in names if named.as_dealt)]


def _by_digit(hand: list[Card], rules: BankingAssembly) -> list[str]:
    worth, out = rules.ranking.worth_of(hand), rules.word_for("out", "out")
    chief = DIGITS[worth.count]
    if worth.named is not None:
        chief = f"{worth.named.word} ({out})" if worth.strength == OUT else worth.named.word
    elif worth.throwable is not None:
        chief += f" ({worth.throwable.word}, by custom thrown down as {out})"
    return [chief, *(n.word for n in rules.ranking.names_of(hand, worth) if n.standing == BY_PIPS)]
