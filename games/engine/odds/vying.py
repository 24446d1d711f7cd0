"""Every hand of a vying game as it is dealt, in each of its contests."""

from collections.abc import Callable, Hashable

from games.engine.core.card_words import card_words
from games.engine.core.cards import NO_CARD, Card, Cards, gathered, holds, rank_of, spread, suit_of
from games.engine.core.engine import Engine, Rules
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.families.vying import slugs
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.calls import BEST_CARD, COMBINATION, SUIT_COUNT, TOTAL
from games.engine.families.vying.evaluation import measure, measure_name, measured_contests
from games.engine.families.vying.words.hands import worth_label
from games.engine.odds.samples import by_likeness
from games.engine.odds.tables import NotCountedError, Table, tabulated

_DEALT = ["pack", "removed-ranks", "removed-cards", "hand-size", "contest-order"]
_RESTS_ON = {
    COMBINATION: [slugs.NO_COMBINATION, "wild-cards", "wild-hands", "wild-cards-ranked"],
    SUIT_COUNT: [slugs.COUNT_LIMIT, slugs.OVER_LIMIT],
    TOTAL: [],
}


def check(rules: Rules) -> None:
    assembly = rules.seated(rules.usual_players)
    assert isinstance(assembly, VyingAssembly)
    if not (contests := _counted_contests(assembly)):
        raise NotCountedError("No odds are counted for a contest for the best card.")
    for contest in contests:
        by_likeness(assembly.dealing, _likeness(assembly, contest))


def tables(engine: Engine, rules: Rules) -> list[Table]:
    """The turned card is left out of account, and so is a contest for the best card."""
    assembly = rules.seated(rules.usual_players)
    assert isinstance(assembly, VyingAssembly)
    return [_table(engine, rules, assembly, contest) for contest in _counted_contests(assembly)]


def _counted_contests(assembly: VyingAssembly) -> list[int]:
    return [contest for contest in measured_contests(assembly) if contest != BEST_CARD]


def _table(engine: Engine, rules: Rules, assembly: VyingAssembly, contest: int) -> Table:
    found = []
    labels: dict[int, str] = {}
    most: dict[int, int] = {}
    for codes, ways in by_likeness(assembly.dealing, _likeness(assembly, contest)):
        hand = gathered(CARDS_BY_CODE[code] for code in codes)
        value, name = measure(assembly, contest, hand, NO_CARD), _label(assembly, contest, hand)
        found.append((value, name, ways))
        if ways > most.get(value, 0):
            labels[value], most[value] = name, ways
    causes = [*_DEALT, *assembly.rankings[contest].causes, *_RESTS_ON[contest]]
    if contest == COMBINATION:
        causes += [row.rule for row in assembly.holdings.rows]
        causes += ["card-points"] * _counts_points(assembly)
    name = measure_name(contest)
    return tabulated(engine.spelling.keys.get(name, name), rules.causes(causes), found, labels)


def _counts_points(rules: VyingAssembly) -> bool:
    return any(row.by_points or row.least_points for row in rules.holdings.rows)


def _likeness(rules: VyingAssembly, contest: int) -> Callable[[Card], Hashable]:
    points, holdings = rules.scale.points, rules.holdings
    if contest == SUIT_COUNT:
        return lambda card: (suit_of(card), points[card])
    if contest == TOTAL:
        return lambda card: points[card]
    suits_count = any(row.one_suit or row.different_suits for row in holdings.rows)
    return lambda card: card if suits_count or holds(holdings.wild, card) else rank_of(card)


def _label(rules: VyingAssembly, contest: int, hand: Cards) -> str:
    """With whatever parts it from other hands of the same name."""
    name = worth_label(rules, contest, hand, NO_CARD)
    if contest != COMBINATION:
        return name
    holding, words = rules.holdings.best_in(hand, NO_CARD), card_words(rules)
    if rules.holdings.wild_ranked and holding.wild:
        best = next(card for card in rules.holdings.wild_order if holds(holding.wild, card))
        name += f" ({words.card(best)})"
    odd = sorted(spread(hand & ~holding.cards), key=lambda card: -rules.scale.height[card])
    named = len(spread(hand)) - (holding.combination.size if holding.combination else 1)
    if holding.strength and rules.holdings.odd_cards_count and named > 0:
        ranks = [words.ranks.get(rank_of(card), "joker") for card in odd]
        name += f", with the {' and '.join(ranks)}"
    return name
