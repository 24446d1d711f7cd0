"""What each card counts, and the hands that beat any count."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from games.engine.core.cards import Card, Cards, holds, of_ranks, rank_of, spread
from games.engine.core.notation import in_words
from games.engine.families.banking.assembly import BankingAssembly
from games.engine.families.banking.hands.counting import ace_values
from games.reading.teaching.pictures import Picture, Row, pile
from games.reading.teaching.ranks.suits import one_of_each_rank

#: No longer hand is looked for as a sample.
_MOST_CARDS = 3


def ranks(rules: BankingAssembly) -> Picture:
    cards = one_of_each_rank(rules.dealing.pack).values()
    rows = [Row("What each card counts", [pile([card], pips(card, rules)) for card in cards])]
    if rules.counting.has_target:
        said = [f"A hand counts the sum of its cards, and must not go over {rules.counting.best}."]
    else:
        said = ["A hand counts the last figure of the sum of its cards, so 9 is the best count."]
    if rules.counting.ace_as_zero != "never" or rules.counting.aces_restricted_from:
        said.append("In some hands an ace counts otherwise, as the rules say.")
    return Picture(rows + _best_hands(rules), said)


def pips(card: Card, rules: BankingAssembly) -> str:
    values = ace_values(rules.answers) if rank_of(card) == "A" else [rules.counting.pips[card]]
    return in_words([str(value) for value in values], "or")


def _best_hands(rules: BankingAssembly) -> list[Row]:
    """A sample of each. If one cannot be found none is shown, lest the list seem whole."""
    ranking = rules.ranking
    wanted = [named for named in ranking.names if named.strength > ranking.most_by_pips]
    samples: dict[int, list[Card]] = {}
    for hand in _hands(rules) if wanted else []:
        if (named := ranking.worth_of(hand).named) in wanted:
            samples.setdefault(wanted.index(named), hand)
        if len(samples) == len(wanted):
            strengths = sorted({named.strength for named in wanted}, reverse=True)
            piles = [
                pile(samples[at], f"{strengths.index(named.strength) + 1}. {named.word}")
                for at, named in enumerate(wanted)
            ]
            return [Row("Samples of the hands that beat any count, the best first", piles)]
    return []


def _hands(rules: BankingAssembly) -> Iterator[list[Card]]:
    """Those of fewest ranks come first, as most named hands are such."""
    pack = rules.dealing.pack
    downward = list(one_of_each_rank(pack))[::-1]
    for size in range(rules.hand_size, _MOST_CARDS + 1):
        if size == rules.hand_size or rules.draws:
            choices = combinations_with_replacement(downward, size)
            for chosen in sorted(choices, key=lambda chosen: len(set(chosen))):
                if hand := _of_ranks(chosen, pack):
                    yield hand


def _of_ranks(chosen: tuple[str, ...], pack: Cards) -> list[Card]:
    """Different cards of these ranks, in mixed suits, or none if the pack has too few."""
    hand: list[Card] = []
    for rank in chosen:
        free = [card for card in spread(of_ranks(rank)) if holds(pack, card) and card not in hand]
        if not free:
            return []
        hand.append(free[len(hand) % len(free)])
    return hand
