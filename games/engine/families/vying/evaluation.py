"""What some cards are worth in each of a game's contests."""

from games.engine.core.cards import NO_CARD, Card, Cards, gathered
from games.engine.core.family import Evaluation, read_hand
from games.engine.families.vying import slugs
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.calls import COMBINATION, CONTESTS, SUIT_COUNT, TOTAL
from games.engine.families.vying.words.hands import hand_label


def evaluate(codes: object, rules: VyingAssembly) -> Evaluation:
    """Where a combination takes in the turned card, that may be given after a full hand."""
    size = rules.dealing.hand_size
    sizes = range(_smallest_hand(rules), size + 1 + rules.holdings.uses_turned)
    cards = read_hand(codes, rules, sizes, "hand-size")
    hand, turned = gathered(cards[:size]), cards[size] if len(cards) > size else NO_CARD
    contests = measured_contests(rules)
    measures = {measure_name(kind): measure(rules, kind, hand, turned) for kind in contests}
    if len(rules.contests) == 1:
        measures["strength"] = rules.rankings[contests[0]].worth(hand, turned)
    return Evaluation(
        hand_label(rules, hand, turned),
        measures,
        list(dict.fromkeys(c for kind in contests for c in _causes(rules, kind, hand, turned))),
    )


def measured_contests(rules: VyingAssembly) -> list[int]:
    by_suit_too = rules.by_combination.otherwise is not None and SUIT_COUNT not in rules.contests
    return [*rules.contests, *[SUIT_COUNT] * by_suit_too]


def measure_name(contest: int) -> str:
    return CONTESTS[contest].replace("-", "_")


def measure(rules: VyingAssembly, contest: int, hand: Cards, turned: Card) -> int:
    if contest == COMBINATION:
        return rules.holdings.best_in(hand, turned).strength
    if contest == TOTAL:
        return rules.scale.total_of(hand)
    return rules.rankings[contest].worth(hand, turned)


def _smallest_hand(rules: VyingAssembly) -> int:
    dealing = rules.dealing
    short = dealing.size % (dealing.hands * dealing.hand_size) // dealing.hands
    return short if short and rules.last_of_stock == "played" else dealing.hand_size


def _causes(rules: VyingAssembly, contest: int, hand: Cards, turned: Card) -> list[str]:
    causes = rules.rankings[contest].causes
    if contest == SUIT_COUNT and rules.by_suit.exceeds_limit(hand):
        return [*causes, slugs.COUNT_LIMIT, slugs.OVER_LIMIT]
    if contest != COMBINATION:
        return causes
    holding = rules.holdings.best_in(hand, turned)
    if holding.combination is None:
        return [slugs.NO_COMBINATION, *(causes[1:] if holding.strength else [])]
    wild = ["wild-cards", "wild-hands", "wild-cards-ranked"] if holding.wild else []
    return [holding.combination.rule, *causes[1:], *wild]
