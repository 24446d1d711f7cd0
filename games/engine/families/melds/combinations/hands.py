"""Whether a hand is complete, and what it counts, whichever way the winning hands are given."""

from mypy_extensions import i64

from games.engine.core.cards import (
    CARD_KINDS,
    NO_CARDS,
    Card,
    Cards,
    code_of,
    count,
    holds,
    only,
    rank_of,
    spread,
)
from games.engine.core.questions.answers import Answers
from games.engine.families.melds.combinations.arranging import Arrangement, Arranger
from games.engine.families.melds.combinations.groups import SET, Group, Groups, longest_first
from games.engine.families.melds.combinations.hand import Hand
from games.engine.families.melds.combinations.shapes import Part, Shapes
from games.engine.families.melds.combinations.triples import Remainders, are_triples


class Hands:
    """`points` has each card's value, and `marked` the cards that have one of their own."""

    def __init__(self, answers: Answers, pack: Cards) -> None:
        self.pack = pack
        self.groups = Groups(answers, pack)
        self.shapes = Shapes(answers, self.groups.ladder)
        self.are_listed: bool = "winning-shapes" in answers
        self.in_triples = are_triples(self.groups)
        self.identical_needed: i64 = answers.get("identical-sets", 0)
        self.loose_cards: str = answers.get("loose-cards", "outside-groups")
        by_rank, by_card = answers.get("card-points", {}), answers.get("marked-cards", {})
        self.points: list[i64] = []
        self.marked: Cards = NO_CARDS
        for card in range(i64(CARD_KINDS)):
            as_ace = holds(self.groups.alike[card], 0)
            self.points.append(
                by_card.get(code_of(card), by_rank.get("A" if as_ace else rank_of(card), 0))
            )
            if code_of(card) in by_card:
                self.marked |= only(card)

    def is_complete(self, hand: Hand, exposed: i64 = 0) -> bool:
        """`exposed` counts the identical sets that lie face up beside it."""
        if self.are_listed:
            return self.shapes.shape_in(hand) is not None
        if self.in_triples:
            return Remainders(hand, self.groups).is_complete(self.identical_needed - exposed)
        if self.groups.stranded(hand):
            return False
        arranged = self.arranged(hand)
        return not arranged.loose and arranged.identical_sets + exposed >= self.identical_needed

    def lacks_one(self, hand: Hand, exposed: i64 = 0) -> bool:
        """Whether some card of the pack would complete it."""
        if self.in_triples:
            return Remainders(hand, self.groups).lacks_one(self.identical_needed - exposed)
        wanted = self.pack
        if not self.are_listed:
            stranded = self.groups.stranded(hand)
            if count(stranded) > 2:
                return False
            for card in spread(stranded):
                wanted &= self.groups.links[card] | only(card) | self.groups.wild
        return any(self.is_complete(hand.plus(card), exposed) for card in spread(wanted))

    def is_far_off(self, hand: Hand) -> bool:
        """Whether it is plain at a glance that no throw leaves it lacking just one card."""
        if self.in_triples:
            return Remainders(hand, self.groups).loose > 3
        return not self.are_listed and count(self.groups.stranded(hand)) > 3

    def arranger(self, hand: Hand) -> Arranger:
        if self.are_listed:
            return self._arranger_of(self.shapes.parts_in(hand.cards))
        return Arranger(self.groups.held_in(hand), self.points)

    def arranged(self, hand: Hand) -> Arrangement:
        return self.arranger(hand).best(hand)

    def counted(self, hand: Hand) -> Arrangement:
        """A loser's hand, grouped so as to count as little as `loose-cards` allows."""
        rule = self.loose_cards
        if rule == "all-in-hand":
            return Arranger([], self.points).all_loose(hand)
        if rule == "outside-groups" or self.is_complete(hand):
            return self.arranged(hand)
        if rule == "outside-one-group":
            return self.arranger(hand).with_one_group(hand)
        spared = self._runs_in(hand) if rule == "outside-any-run" else self._begun_in(hand)
        return self._arranger_of(spared | self.shapes.parts_in(hand.cards)).best(hand)

    def laid_off(self, hand: Hand, shown: list[Group]) -> Arrangement:
        """The least count, where cards may also be added to groups that another has shown."""
        return self._laid_off(hand, shown, self.arranger(hand))

    def _laid_off(self, hand: Hand, shown: list[Group], arranger: Arranger) -> Arrangement:
        best = arranger.best(hand)
        for at in range(len(shown)):
            for card in spread(hand.cards & self.groups.fitting(shown[at])):
                for longer in self._each_with(shown[at], card):
                    other = self._laid_off(hand.minus(card), [longer, *shown[at + 1 :]], arranger)
                    if other.beats(best):
                        best = other
        return best

    def _each_with(self, group: Group, card: Card) -> list[Group]:
        is_free = holds(self.groups.wild, card) and self.groups.has_two_open_ends(group)
        found = [self.groups.added(group, card, end) for end in [False, True][: 1 + is_free]]
        return [each for each in found if each is not None]

    def _runs_in(self, hand: Hand) -> set[Cards]:
        ladder = self.groups.ladder
        runs = [Part(size, ladder.stretches(size), True) for size in range(3, hand.size + 1)]
        return {found for run in runs for found in run.found_in(hand.cards)}

    def _begun_in(self, hand: Hand) -> set[Cards]:
        """Parts of shapes that lack one card. A single card is never a beginning."""
        begun: set[Cards] = set()
        for card in spread(self.pack):
            for cards in self.shapes.parts_in(hand.cards | only(card)):
                if holds(cards, card) and count(cards) > 2:
                    begun.add(cards ^ only(card))
        return begun

    def _arranger_of(self, parts: set[Cards]) -> Arranger:
        groups = [Group(self.groups.ladder.in_order(cards), SET) for cards in parts]
        return Arranger(longest_first(groups), self.points)
