"""What a card can take. A lot is the cards that answer it once: a match, or a sum."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import (
    CARD_KINDS,
    NO_CARDS,
    PACK_SIZE,
    Card,
    Cards,
    holds,
    only,
    rank_of,
    spread,
)
from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.questions.answers import Answers
from games.engine.core.unboxed import ByCard
from games.engine.families.fishing import census

#: A set of totals, one bit for each.
Totals = i64

#: Twice this must fit in the bits of a `Totals`.
HIGHEST_TOTAL: Final = 31
_EVERY_TOTAL: Final = 0xFFFFFFFF


class Aim:
    """A lot is one of the cards in `whole`, or any whose `parts` add up to `total`.

    A match is a sum too, in which each card of the rank is worth one. Only an aim that is a card's
    own value `takes_builds`.
    """

    def __init__(self, total: i64, whole: Cards, parts: ByCard, takes_builds: bool) -> None:
        self.total = total
        self.whole = whole
        self.parts = parts
        self.takes_builds = takes_builds

    def can_make(self, total: i64, cards: list[Card], without: i64 = -1) -> bool:
        """Whether some of the cards, leaving out the one at a place, add up to so much."""
        sums: Totals = 1
        for at in range(i64(len(cards))):
            if at != without:
                sums = (sums | sums << self.parts[cards[at]]) & _EVERY_TOTAL
        return holds(sums, total)

    def finds_a_lot(self, cards: list[Card]) -> bool:
        for card in cards:
            if holds(self.whole, card):
                return True
        return self.can_make(self.total, cards)

    def next_cards(self, cards: list[Card], lacking: i64) -> Cards:
        """Those that lead on to a whole lot. With nothing `lacking`, they begin a new one."""
        needed = lacking or self.total
        found: Cards = NO_CARDS
        tried: Totals = 1
        fitting: Totals = 0
        for at in range(i64(len(cards))):
            card = cards[at]
            part = self.parts[card]
            if part <= needed and not holds(tried, part):
                tried |= only(part)
                if self.can_make(needed - part, cards, at):
                    fitting |= only(part)
            if holds(fitting, part) or (not lacking and holds(self.whole, card)):
                found |= only(card)
        return found

    def lacking_after(self, card: Card, lacking: i64) -> i64:
        if not lacking and holds(self.whole, card):
            return 0
        return (lacking or self.total) - self.parts[card]


class Captures:
    """`aims` has, for each card, the ways in which it takes: one, or two if it has two values.

    A card's `values` entry is 0 if it can only be matched. `totals` has each value at which a card
    takes, and `worth_total` the cards that take at each value.
    """

    def __init__(self, answers: Answers) -> None:
        self.one_lot: bool = answers.get("capture-limit", "one-lot") == "one-lot"
        self.every_match: bool = answers.get("capture-limit") == "every-match"
        self.card_must_take: bool = answers["must-capture"] != "never"
        self.hand_must_take: bool = answers["must-capture"] == "whenever-able"
        self.matches = ByCard([census.matching(answers, card) for card in range(CARD_KINDS)])
        first, second = (
            _by_card(answers, "capture-values"),
            _by_card(answers, "second-capture-values"),
        )
        self.values = ByCard(first)
        self.totals = ByCard([(only(first[c]) | only(second[c])) & ~1 for c in range(CARD_KINDS)])
        self.worth_total: list[Cards] = [NO_CARDS] * (HIGHEST_TOTAL + 1)
        for card in range(CARD_KINDS):
            for total in spread(self.totals[card]):
                self.worth_total[total] = self.worth_total[total] | only(card)
        self._by_match: dict[int, Aim] = {}
        self.aims = [self._aims_of(answers, card, second[card]) for card in range(CARD_KINDS)]
        _check_cards_can_match(answers)

    def _aims_of(self, answers: Answers, card: Card, second: i64) -> list[Aim]:
        value, matches = self.values[card], self.matches[card]
        joint: i64 = answers.get("capture-total", 0)
        if 0 < value < joint:
            return [Aim(joint - value, NO_CARDS, self.values, False)]
        if value and not joint:
            aims = [Aim(value, matches | self.worth_total[value], self.values, True)]
        else:
            aims = [self._matching(matches, answers.get("cards-to-match", 1))]
        if second and second != value:
            aims.append(Aim(second, matches | self.worth_total[second], self.values, True))
        return aims

    def _matching(self, rank: Cards, cards: i64) -> Aim:
        if rank not in self._by_match:
            parts = ByCard([(rank >> card) & 1 for card in range(i64(CARD_KINDS))])
            self._by_match[rank] = Aim(cards, NO_CARDS, parts, False)
        return self._by_match[rank]

    def aim(self, card: Card, second_value: i64) -> Aim | None:
        """A card's first aim, or with a number other than 0, its second if that is its total."""
        aims = self.aims[card]
        if not second_value:
            return aims[0]
        return aims[1] if len(aims) > 1 and aims[1].total == second_value else None


def _by_card(answers: Answers, rule: str) -> list[i64]:
    by_rank = answers.get(rule, {})
    suitless = by_rank.get("A", 0) if answers.get("suitless-rank") == "with-aces" else 0
    return [
        by_rank.get(rank_of(card), 0) if card < PACK_SIZE else suitless
        for card in range(CARD_KINDS)
    ]


def _check_cards_can_match(answers: Answers) -> None:
    needed = answers.get("cards-to-match", 0) + 1
    if needed > 1 and max(census.rank_sizes(answers)) < needed:
        raise ImpossibleRulesError(
            f"A capture needs {needed} cards of one rank (cards-to-match), but the pack has no "
            "rank with so many.",
            ["cards-to-match", "pack", "pack-copies"],
        )
