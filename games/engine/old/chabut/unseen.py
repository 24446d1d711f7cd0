"""Arranging the unseen cards so that each hidden hand fits what its holder has done.

What the table learns is about totals, not single cards, and at a full table nearly every card may
be in a hand. Dealing afresh until all fit could take for ever, so cards are exchanged instead.
"""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import Card
from games.engine.core.chance import Generator
from games.engine.old.chabut.hands import least_pips, lowest_total, pips_wanting
from games.engine.old.chabut.rules import KEEL, Rules
from games.engine.old.chabut.seats import OUT, PASSED

_STOCK: Final = -1
#: An exchange that makes matters worse is kept once in so many times for each pip that it costs.
_RELUCTANCE: Final = 20
#: Exchanges tried for each hidden card after all the hands fit, lest they only just fit.
_STIRS: Final = 6


def misfit(hand: list[Card], status: i64, rules: Rules) -> i64:
    """How many pips this hand is from one that could have been drawn and have this status."""
    target: i64 = rules.pip_target
    lowest = lowest_total(hand, rules)
    pips = _excess(target + 1, lowest) if status == OUT else _excess(lowest, target)
    if len(hand) > KEEL:
        before_last_draw = lowest - least_pips(hand[-1], rules)
        pips += _excess(before_last_draw, target - 1)
    return pips + pips_wanting(hand, rules) if status == PASSED else pips


def _excess(number: i64, limit: i64) -> i64:
    return number - limit if number > limit else 0


class Unseen:
    """`cards` holds the hidden hands one after another, and then the stock.

    Any arrangement that fits can come out, but they are not all exactly as likely.
    """

    def __init__(
        self,
        cards: list[Card],
        sizes: list[i64],
        statuses: list[i64],
        rules: Rules,
        chance: Generator,
    ) -> None:
        self.cards = cards
        self.sizes = sizes
        self.statuses = statuses
        self.rules = rules
        self.chance = chance
        self.starts: list[i64] = []
        self.owners: list[i64] = []
        for number in range(len(sizes)):
            self.starts.append(len(self.owners))
            self.owners.extend([number] * sizes[number])

    def hand(self, number: i64) -> list[Card]:
        return self.cards[self.starts[number] : self.starts[number] + self.sizes[number]]

    def stock(self) -> list[Card]:
        return self.cards[len(self.owners) :]

    def arrange(self) -> None:
        self.chance.shuffle(self.cards)
        wrong: i64 = 0
        for number in range(len(self.sizes)):
            wrong += self._misfit(number)
        if not wrong:
            return
        while wrong:
            wrong += self._try_exchange(True)
        for _stir in range(_STIRS * len(self.owners)):
            self._try_exchange(False)

    def _try_exchange(self, may_worsen: bool) -> i64:
        """Exchange two cards or leave them be, and return what that adds to the misfit."""
        one = self.chance.below(len(self.owners))
        other = self.chance.below(len(self.cards))
        before = self._misfit_at(one, other)
        self._exchange(one, other)
        cost = self._misfit_at(one, other) - before
        if cost <= 0 or (may_worsen and self._puts_up_with(cost)):
            return cost
        self._exchange(one, other)
        return 0

    def _puts_up_with(self, cost: i64) -> bool:
        while cost and self.chance.below(_RELUCTANCE) == 0:
            cost -= 1
        return cost == 0

    def _exchange(self, one: i64, other: i64) -> None:
        self.cards[one], self.cards[other] = self.cards[other], self.cards[one]

    def _misfit_at(self, one: i64, other: i64) -> i64:
        first = self.owners[one]
        second: i64 = self.owners[other] if other < len(self.owners) else _STOCK
        if second in (first, _STOCK):
            return self._misfit(first)
        return self._misfit(first) + self._misfit(second)

    def _misfit(self, number: i64) -> i64:
        return misfit(self.hand(number), self.statuses[number], self.rules)
