"""The names of contests, hands and sums."""

from games.engine.core.card_words import card_words
from games.engine.core.cards import Card, Cards, count, only, spread
from games.engine.core.notation import counted
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.calls import BEST_CARD, COMBINATION, CONTESTS, SUIT_COUNT
from games.engine.families.vying.hands.combination import Combination
from games.engine.families.vying.hands.scale import BASE

_CONTEST_NAMES = ["best hand", "suit count", "best card", "total"]


def contest_name(rules: VyingAssembly, contest: int) -> str:
    return rules.word_for(CONTESTS[contest], _CONTEST_NAMES[contest])


def amount_of(rules: VyingAssembly, number: int) -> str:
    return counted(number, "counter" if rules.has_pool else "point")


def least_combination(rules: VyingAssembly) -> str:
    """The lowest that a hand can make by itself, if there is such a one."""
    rows = [row for tier in rules.holdings.tiers for row in tier]
    return min(rows, key=lambda row: row.with_turned).name.replace("-", " ")


def hand_label(rules: VyingAssembly, hand: Cards, turned: Card) -> str:
    return "; ".join(worth_label(rules, contest, hand, turned) for contest in rules.contests)


def worth_label(rules: VyingAssembly, contest: int, cards: Cards, turned: Card) -> str:
    if contest == COMBINATION:
        return _holding_label(rules, cards, turned)
    ranking, name = rules.rankings[contest], contest_name(rules, contest)
    if contest == BEST_CARD:
        best = max(spread(cards), key=lambda card: ranking.worth(only(card), turned), default=None)
        return f"no {name}" if best is None else f"{name} the {card_words(rules).card(best)}"
    if contest == SUIT_COUNT:
        return f"{name} {ranking.worth(cards, turned)}"
    return f"{name} {rules.scale.total_of(cards)}"


def _holding_label(rules: VyingAssembly, hand: Cards, turned: Card) -> str:
    holding = rules.holdings.best_in(hand, turned)
    if holding.combination is not None:
        label, wild = _named(rules, holding.combination, holding.key), count(holding.wild)
        word = rules.word_for("wild-card", "wild card")
        helped = _with_article(word) if wild == 1 else counted(wild, word)
        return f"{label}, with {helped}" if wild else label
    if holding.strength:
        return f"{card_words(rules).ranks[rules.scale.ranks[holding.key - 1]]} high"
    if rules.by_combination.otherwise is not None and SUIT_COUNT not in rules.contests:
        return f"no {least_combination(rules)}, {worth_label(rules, SUIT_COUNT, hand, turned)}"
    return f"no {least_combination(rules)}"


def _named(rules: VyingAssembly, row: Combination, key: int) -> str:
    name, words = _with_article(row.name.replace("-", " ")), card_words(rules)
    if row.by_points:
        return f"{name} of {row.points_in(key)}"
    first = rules.scale.ranks[key // BASE ** (row.digits - 1) - 1]
    if row.second > 1:
        second = rules.scale.ranks[key % BASE - 1]
        return f"{name}, {words.plural(first)} and {words.plural(second)}"
    if row.is_set:
        return f"{name} of {words.plural(first)}"
    return f"{name}, {words.ranks[first]} high"


def _with_article(name: str) -> str:
    """A name that ends in s is taken for a plural."""
    return name if name.endswith("s") else f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
