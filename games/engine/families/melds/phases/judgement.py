"""Which cards an ordinary player wants: those nearest to a group, and then the cheapest."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, Card, Cards, count, gathered, holds, only, spread
from games.engine.families.melds.combinations.hand import ONE_SUIT, Hand, of_rank, ranks_in
from games.engine.families.melds.combinations.hands import Hands
from games.engine.families.melds.combinations.shapes import Part, Shape
from games.engine.families.melds.combinations.triples import Remainders

#: So many throws are worth a search.
MOST_OPTIONS: Final = 3
# What a card is worth keeping for, against its points.
_PLANNED: Final = 100
_PAIRED: Final = 12
_LINKED: Final = 8


class Judgement:
    """For games in which any groups will do.

    `fewest_to_lay` is the least hand from which a group can be laid, or 0 if groups stay in hand.
    """

    def __init__(self, hands: Hands, fewest_to_lay: i64) -> None:
        self.hands = hands
        self.fewest_to_lay = fewest_to_lay
        self.lays = fewest_to_lay > 0

    def least_wanted(self, hand: Hand) -> list[Card]:
        planned = self.planned(hand)
        ranked: list[i64] = []
        for card in spread(hand.cards):
            wanted = self.promise(hand, card) - self.hands.points[card]
            ranked.append((wanted + _PLANNED if holds(planned, card) else wanted) * 64 + card)
        return [each % 64 for each in sorted(ranked)]

    def planned(self, hand: Hand) -> Cards:
        wild = self.hands.groups.wild
        return wild if self.lays else wild | ~gathered(self.hands.arranged(hand).loose)

    def promise(self, hand: Hand, card: Card) -> i64:
        groups, spare = self.hands.groups, hand.copies(card) - 1
        if self.lays and (hand.size < self.fewest_to_lay or (spare and not groups.sets_repeat)):
            return 0
        twins: i64 = spare if self.hands.identical_needed else 0
        return _LINKED * (groups.partners(hand, card) + twins)

    def wants(self, hand: Hand, card: Card) -> bool:
        """Whether a discard is better than a card from the stock."""
        if self.hands.groups.partners(hand, card) < 2:
            return holds(self.hands.groups.wild, card)
        arranger = self.hands.arranger(hand.plus(card))
        return len(arranger.best(hand.plus(card)).loose) < len(arranger.best(hand).loose)


class TripleJudgement(Judgement):
    """For a closed hand of threes of a kind, of which some must be identical."""

    def __init__(self, hands: Hands) -> None:
        super().__init__(hands, 0)

    def least_wanted(self, hand: Hand) -> list[Card]:
        """Odd cards, then those of a pair, and last those of a set. Twins are kept together."""
        left = Remainders(hand, self.hands.groups)
        ranked: list[i64] = []
        for card in spread(hand.cards):
            wanted: i64 = 0 if holds(left.one_over, card) else _PAIRED
            if holds(left.tripled, card):
                wanted = 2 * _PLANNED
            elif not holds(left.one_over | left.two_over, card):
                wanted = _PLANNED
            if holds(left.pairs, card):
                wanted += _LINKED
            elif left.pairs & self.hands.groups.alike[card]:
                wanted -= 1
            ranked.append(wanted * 64 + card)
        return [each % 64 for each in sorted(ranked)]

    def wants(self, hand: Hand, card: Card) -> bool:
        """A discard that makes a needed identical set, or any set but the last."""
        left = Remainders(hand, self.hands.groups)
        if holds(left.pairs, card) and left.identical < self.hands.identical_needed:
            return True
        return holds(left.two_over, card) and left.loose > 2


class ShapeJudgement(Judgement):
    """It works towards the one listed shape that most hands fit."""

    def __init__(self, hands: Hands) -> None:
        super().__init__(hands, 0)
        self.parts = max(hands.shapes.listed, key=_ways_to_make).parts
        self.wants_sets = any(part.is_set for part in self.parts)
        self._nearest: list[dict[Cards, Cards]] = [{} for _part in self.parts]

    def planned(self, hand: Hand) -> Cards:
        return self._plan(hand.cards, 0)

    def promise(self, hand: Hand, card: Card) -> i64:
        return _PAIRED if self.wants_sets and hand.cards & of_rank(card) != only(card) else 0

    def wants(self, hand: Hand, card: Card) -> bool:
        return count(self.planned(hand.plus(card))) > count(self.planned(hand))

    def _plan(self, cards: Cards, at: i64) -> Cards:
        """The most cards that belong to the parts from this one on."""
        if at == len(self.parts):
            return NO_CARDS
        part = self.parts[at]
        begun: Cards = NO_CARDS if part.is_set else self._run_begun(cards, at)
        best = begun | self._plan(cards & ~begun, at + 1)
        for rank in spread(ranks_in(cards) if part.is_set else NO_CARDS):
            alike = cards & of_rank(rank)
            if alike & (alike - 1):
                while count(alike) > part.size:
                    alike &= alike - 1
                plan = alike | self._plan(cards & ~alike, at + 1)
                if count(plan) > count(best):
                    best = plan
        return best

    def _run_begun(self, cards: Cards, at: i64) -> Cards:
        run: Cards = NO_CARDS
        suited = self.parts[at].suited
        ranks: Cards = NO_CARDS if suited else self._nearest_run(ranks_in(cards), at)
        for suit in range(i64(4)):
            held = cards >> 13 * suit & ONE_SUIT
            if not suited:
                run |= (held & ranks) << 13 * suit
                ranks &= ~held
            elif count(self._nearest_run(held, at)) > count(run):
                run = self._nearest_run(held, at) << 13 * suit
        return run

    def _nearest_run(self, ranks: Cards, at: i64) -> Cards:
        known = self._nearest[at]
        if ranks not in known:
            best: Cards = NO_CARDS
            for stretch in self.parts[at].stretches:
                if count(ranks & stretch.value) > count(best):
                    best = ranks & stretch.value
            known[ranks] = best
        return known[ranks]


def _ways_to_make(shape: Shape) -> int:
    ways = 1
    for part in shape.parts:
        ways *= _ways(part)
    return ways


def _ways(part: Part) -> int:
    if part.is_set:
        return 13 * [6, 4, 1][part.size - 2]
    return len(part.stretches) << 2 * (1 if part.suited else int(part.size))


def judgement_of(hands: Hands, fewest_to_lay: i64) -> Judgement:
    if hands.in_triples and hands.identical_needed:
        return TripleJudgement(hands)
    return ShapeJudgement(hands) if hands.are_listed else Judgement(hands, fewest_to_lay)
