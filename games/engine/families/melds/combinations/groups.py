"""Sets and runs of any size, with wild cards, and the cards that can be added to them."""

from itertools import combinations
from typing import Final

from mypy_extensions import i64, mypyc_attr

from games.engine.core.cards import (
    CARD_KINDS,
    FULL_PACK,
    NO_CARDS,
    PACK_SIZE,
    Card,
    Cards,
    count,
    first_of,
    holds,
    only,
    spread,
    whole_suit,
)
from games.engine.core.questions.answers import Answers
from games.engine.families.melds.combinations.hand import ACES, Hand, hand_of, of_rank
from games.engine.families.melds.combinations.ladder import GAP, Ladder
from games.engine.families.melds.questions.groups import largest_set

#: In place of a run's lowest rung.
SET: Final = -1
SMALLEST_SET: Final = 3
#: A longer run with a wild card in it is laid in two steps, since a move has room for no more.
MOST_IN_ORDER: Final = 9


@mypyc_attr(acyclic=True)
class Group:
    """`cards` are as they lie. `moved` has the rungs of the wild cards that may move no more."""

    def __init__(self, cards: list[Card], low: i64, moved: i64 = 0) -> None:
        self.cards = cards
        self.low = low
        self.moved = moved
        self.held = hand_of(cards)

    @property
    def is_set(self) -> bool:
        return self.low == SET

    @property
    def is_identical(self) -> bool:
        return count(self.held.cards) == 1


def longest_first(groups: list[Group]) -> list[Group]:
    return sorted(groups, key=lambda group: (-group.held.size, group.held.cards))


class Groups:
    """`alike` has the cards of each card's rank, and `links` all that share a least group with it.

    A limit of 0 means that there are no sets, or no runs. A run needs two cards that are not wild.
    """

    def __init__(self, answers: Answers, pack: Cards) -> None:
        suitless, use = pack & ~FULL_PACK, answers.get("suitless-cards")
        self.ladder = Ladder(answers)
        self.largest_set: i64 = largest_set(answers)
        self.shortest_run: i64 = answers.get("shortest-run", 0)
        self.sets_repeat: bool = answers.get("set-suits") == "any-suits"
        self.wild: Cards = suitless if use == "wild" else NO_CARDS
        self.wild_moves: bool = answers.get("wild-in-runs") == "moved-once"
        self.alike: list[Cards] = []
        self.links: list[Cards] = []
        for card in range(i64(CARD_KINDS)):
            alike = of_rank(card) if card < PACK_SIZE else suitless
            if use == "with-aces" and alike & (suitless | ACES):
                alike = suitless | ACES
            self.alike.append(alike & pack)
            links: Cards = alike if self.largest_set else NO_CARDS
            if self.shortest_run and card < PACK_SIZE:
                links |= self.ladder.ranks_near(card % 13, self.shortest_run) << card // 13 * 13
            self.links.append(links & pack & ~only(card))

    def partners(self, hand: Hand, card: Card) -> i64:
        """How many of the hand's other cards could share a group with this one."""
        if not (self.sets_repeat and hand.more):
            return count(hand.cards & (self.links[card] | self.wild))
        return hand.among(self.links[card] | self.wild | only(card)).size - holds(hand.cards, card)

    def stranded(self, hand: Hand) -> Cards:
        """Cards that can be in no group for want of partners. Others may be in none either."""
        found: Cards = NO_CARDS
        if not hand.cards & self.wild:
            for card in spread(hand.cards):
                if self.partners(hand, card) < 2:
                    found |= only(card)
        return found

    def held_in(self, hand: Hand) -> list[Group]:
        """Every group that the hand could make, the longest first."""
        wilds, natural = hand.among(self.wild).listed(), hand.cards & ~self.wild
        found: list[Group] = []
        left: Cards = natural if self.largest_set else NO_CARDS
        while left:
            alike = self.alike[first_of(left)] & natural
            left &= ~alike
            if count(alike) + len(hand.more) + len(wilds) >= SMALLEST_SET:
                pool = hand.among(alike).listed() if self.sets_repeat else spread(alike)
                found.extend(self._sets(pool + wilds))
        for ace in spread(ACES) if self.shortest_run else []:
            suit = natural & whole_suit(ace)
            if count(suit) >= max(2, self.shortest_run - len(wilds)):
                for low in range(i64(len(self.ladder.rungs))):
                    self._grow([], low, ace, suit, wilds, found)
        return longest_first(found)

    def whole(self, hand: Hand) -> Group | None:
        """The group that these cards make together, if they do."""
        found = self.held_in(hand)
        return found[0] if found and found[0].held.size == hand.size else None

    def added(self, group: Group, card: Card, at_foot: bool = False) -> Group | None:
        """The group with one more card. A wild one goes at the head of a run unless `at_foot`."""
        if group.is_set:
            return self._enlarged(group, card)
        if holds(self.wild, card):
            at_head = None if at_foot else self._lengthened(group, card, False)
            return at_head or self._lengthened(group, card, True)
        for run in [group, *self._with_a_wild_moved(group)]:
            if longer := self._lengthened(run, card, True) or self._lengthened(run, card, False):
                return longer
        return None

    def fitting(self, group: Group) -> Cards:
        """The cards that could be added to it."""
        first = first_of(group.held.cards)
        found: Cards = NO_CARDS
        for card in spread((self.alike[first] if group.is_set else whole_suit(first)) | self.wild):
            if self.added(group, card) is not None:
                found |= only(card)
        return found

    def has_two_open_ends(self, group: Group) -> bool:
        return not group.is_set and GAP not in (self._next(group, True), self._next(group, False))

    def _most_in_set(self, card: Card) -> i64:
        kinds = count(self.alike[card])
        return self.largest_set if self.sets_repeat or self.largest_set < kinds else kinds

    def _sets(self, pool: list[Card]) -> list[Group]:
        sizes = range(SMALLEST_SET, min(len(pool), self._most_in_set(pool[0])) + 1)
        choices = {some for size in sizes for some in combinations(pool, size)}
        return [Group(list(some), SET) for some in sorted(choices) if not holds(self.wild, some[0])]

    def _grow(
        self,
        run: list[Card],
        low: i64,
        ace: Card,
        suit: Cards,
        wilds: list[Card],
        found: list[Group],
    ) -> None:
        """Add to `found` each run that begins as this one does, from what is left of the hand."""
        if len(run) >= self.shortest_run:
            group = Group(run, low)
            natural = count(group.held.cards & ~self.wild)
            if natural == len(run) or (natural >= 2 and len(run) <= MOST_IN_ORDER):
                found.append(group)
        rank = self.ladder.rank_at(low + len(run))
        if rank == GAP or len(run) == self.ladder.longest:
            return
        if holds(suit, ace + rank):
            self._grow([*run, ace + rank], low, ace, suit, wilds, found)
        for at in range(len(wilds)):
            if wilds.index(wilds[at]) == at:
                self._grow([*run, wilds[at]], low, ace, suit, wilds[:at] + wilds[at + 1 :], found)

    def _enlarged(self, group: Group, card: Card) -> Group | None:
        first = group.cards[0]
        free = self.alike[first] if self.sets_repeat else self.alike[first] & ~group.held.cards
        if holds(free | self.wild, card) and group.held.size < self._most_in_set(first):
            return Group(sorted([*group.cards, card]), SET)
        return None

    def _next(self, run: Group, at_foot: bool) -> i64:
        """The rank that would lengthen it at one end."""
        if run.held.size == self.ladder.longest:
            return GAP
        return self.ladder.rank_at(run.low - 1 if at_foot else run.low + run.held.size)

    def _lengthened(self, run: Group, card: Card, at_foot: bool) -> Group | None:
        rank, ace = self._next(run, at_foot), first_of(run.held.cards) // 13 * 13
        if rank == GAP or not (card == ace + rank or holds(self.wild, card)):
            return None
        if at_foot:
            return Group([card, *run.cards], run.low - 1, run.moved)
        return Group([*run.cards, card], run.low, run.moved)

    def _with_a_wild_moved(self, run: Group) -> list[Group]:
        """A wild card at one end may go to the other, once, to make room for a card."""
        cards, low, high = run.cards, run.low, run.low + run.held.size - 1
        found: list[Group] = []
        if self._may_move(run, high) and self.ladder.rank_at(low - 1) != GAP:
            found.append(Group([cards[-1], *cards[:-1]], low - 1, run.moved | only(low - 1)))
        if self._may_move(run, low) and self.ladder.rank_at(high + 1) != GAP:
            found.append(Group([*cards[1:], cards[0]], low + 1, run.moved | only(high + 1)))
        return found

    def _may_move(self, run: Group, rung: i64) -> bool:
        is_wild = holds(self.wild, run.cards[rung - run.low])
        return self.wild_moves and is_wild and not holds(run.moved, rung)
