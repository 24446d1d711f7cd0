"""The order and the values of the cards, and a sample of each combination."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, islice

from games.engine.core.card_words import card_words
from games.engine.core.cards import NO_CARD, SUITS, Card, gathered, spread
from games.engine.core.notation import CARDS_BY_CODE, in_words
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.calls import SUIT_COUNT, TOTAL
from games.engine.families.vying.evaluation import measured_contests
from games.engine.families.vying.hands.combination import Combination
from games.engine.families.vying.words.hands import contest_name
from games.engine.phases.trumps.ranking import card_of
from games.reading.teaching.pictures import Picture, Row, pile, valued
from games.reading.teaching.ranks.suits import one_of_each_rank

#: So many hands are tried for a sample of one combination.
_MOST_TRIES = 4000


def ranks(rules: VyingAssembly) -> Picture:
    scale, wild = rules.scale, rules.holdings.wild_order
    by_rank = one_of_each_rank(rules.dealing.pack, rules.holdings.wild)
    counts = "card-points" in rules.answers
    cards = [by_rank[rank] for rank in scale.ranks[::-1]]
    piles = [valued(card, scale.points[card] if counts else None) for card in cards]
    rows, said = [Row("In each suit, high to low", piles)], []
    if counts:
        uses = [
            contest_name(rules, c) for c in measured_contests(rules) if c in (SUIT_COUNT, TOTAL)
        ]
        use = f" towards the {in_words(uses)}" if uses else ""
        said.append(f"Under each card are the points that it counts{use}.")
    if wild:
        name = rules.word_for("wild-card", "")
        label = f"Wild{f' ({name})' * bool(name)}, and so able to stand for any card"
        rows.append(Row(label, [pile([card]) for card in wild]))
    if favoured := rules.answers.get("favoured-cards"):
        named = card_words(rules).the_cards(CARDS_BY_CODE[code] for code in favoured)
        said.append(f"Among single cards of one rank, preference goes to {named}.")
    return Picture(rows + _combinations(rules), said)


def _combinations(rules: VyingAssembly) -> list[Row]:
    """If a sample of one cannot be found none is shown, lest the list seem whole."""
    piles = []
    for place, tier in enumerate(rules.holdings.tiers[::-1], 1):
        for row in tier[::-1]:
            hands = islice(_hands(row, rules), _MOST_TRIES)
            sample = next((cards for cards in hands if _makes(cards, row, rules)), None)
            if sample is None:
                return []
            turned = ", with the turned card" * row.with_turned
            piles.append(pile(sample, f"{place}. {row.name.replace('-', ' ')}{turned}"))
    label = "Samples of the combinations, the best first"
    if any(tier[1:] for tier in rules.holdings.tiers):
        label += "; those with the same number rank together"
    return [Row(label, piles)] if piles else []


def _hands(row: Combination, rules: VyingAssembly) -> Iterator[list[Card]]:
    """From the highest ranks down, each choice in mixed suits and then in one."""
    natural = set(spread(rules.dealing.pack & ~rules.holdings.wild))
    for chosen in combinations_with_replacement(rules.scale.ranks[::-1], row.size):
        for step in (1, 0):
            cards = [card_of(rank, at * step % len(SUITS)) for at, rank in enumerate(chosen)]
            if len(natural.intersection(cards)) == row.size:
                yield cards


def _makes(cards: list[Card], row: Combination, rules: VyingAssembly) -> bool:
    if not row.key(gathered(cards)):
        return False
    hand, turned = (cards[:-1], cards[-1]) if row.with_turned else (cards, NO_CARD)
    return rules.holdings.best_in(gathered(hand), turned).combination is row
