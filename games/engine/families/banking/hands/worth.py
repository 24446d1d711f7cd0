"""What a hand is worth against another."""

from typing import Any, Final

from mypy_extensions import i64

from games.engine.core.cards import Card
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.hands import three_cards
from games.engine.families.banking.hands.counting import Counting
from games.engine.families.banking.hands.named import MAY_BE_THROWN, OUT_OF_PLAY, NamedHand
from games.engine.families.banking.slugs import FULL_HAND, SWEEPING_HANDS

#: The strength of a hand that cannot win.
OUT: Final = 0


class Worth:
    """Higher strength wins. `named` gave the hand its standing, and `paying` its odds."""

    def __init__(self, count: i64, strength: i64) -> None:
        self.count = count
        self.strength = strength
        self.named: NamedHand | None = None
        self.paying: NamedHand | None = None
        self.throwable: NamedHand | None = None
        self.cancelling: NamedHand | None = None
        self.taking_pot: NamedHand | None = None

    @property
    def odds(self) -> i64:
        return i64(1) if self.paying is None else self.paying.odds

    @property
    def is_natural(self) -> bool:
        return self.named is not None and self.named.is_natural

    @property
    def may_be_thrown(self) -> bool:
        return self.strength == OUT or self.throwable is not None


class Ranking:
    """From the bottom: hands that are out, any named below the pips, the pips, and those above.

    `names` has every named hand: first those with a rank, the best first.
    """

    def __init__(self, answers: Answers) -> None:
        self.counting = Counting(answers)
        self.hand_size: i64 = answers["hand-size"]
        #: 0 if there is none.
        self.card_limit: i64 = answers.get("card-limit", 0)
        self.full_hand_wins: bool = answers.get(FULL_HAND) == "beats-target"
        self.least_by_pips: i64 = 0
        self.most_by_pips: i64 = 0
        rows = [self._named(row, f"named-hands/{row['name']}") for row in answers["named-hands"]]
        thrown = [self._named(row, rule) for rule, row in three_cards.thrown_rows(answers).items()]
        self.names = self._ranked(answers, rows) + thrown + [n for n in rows if not n.place]
        self._telling = [named for named in self.names if not named.is_only_a_name]
        self.has_naturals = any(named.is_natural for named in self.names)
        self.has_drawn_naturals = any(n.is_natural and not n.as_dealt for n in self.names)
        sweeping = answers.get(SWEEPING_HANDS)
        #: 0 if no hand sweeps.
        self.least_to_sweep: i64 = 0
        if sweeping is not None and "count" in sweeping:
            self.least_to_sweep = min(self.least_by_pips + sweeping["count"], self.most_by_pips + 1)
        elif sweeping is not None:
            self.least_to_sweep = self.most_by_pips + 1

    def worth_of(self, hand: list[Card]) -> Worth:
        counting = self.counting
        total = counting.sum_of(hand)
        if counting.has_target and total > counting.best:
            return Worth(total, OUT)
        if self.full_hand_wins and self.is_full(hand) and total < counting.best:
            # Here fewer pips are better, so every ace is counted low.
            worth = Worth(total, self.least_by_pips + 2 * counting.best - total)
        else:
            count = counting.count_of(hand)
            worth = Worth(count, self.least_by_pips + count)
        for named in self._telling:
            if named.fits(hand, worth.count, total):
                _credit(worth, named)
        return worth

    def names_of(self, hand: list[Card], worth: Worth) -> list[NamedHand]:
        count, total = worth.count, self.counting.sum_of(hand)
        if count > self.counting.best:
            return []
        return [named for named in self.names if named.fits(hand, count, total)]

    def is_full(self, hand: list[Card]) -> bool:
        return 0 < self.card_limit <= len(hand)

    def sweeps(self, worth: Worth) -> bool:
        """Whether the hand is good enough to win a second stake."""
        return 0 < self.least_to_sweep <= worth.strength

    def _named(self, row: dict[str, Any], rule: str) -> NamedHand:
        return NamedHand(row, rule, self.hand_size, self.counting.best)

    def _ranked(self, answers: Answers, rows: list[NamedHand]) -> list[NamedHand]:
        """Give each tier its strength, from the bottom up. The table's rows stand over the rest."""
        ranked: list[NamedHand] = []
        strength: i64 = OUT
        for tier in three_cards.tiers_of(answers)[::-1]:
            strength += 1
            if tier == [three_cards.PIPS]:
                self.least_by_pips = strength
                strength += self.counting.best * (2 if self.full_hand_wins else 1)
                self.most_by_pips = strength
                continue
            for name in tier:
                for row in three_cards.ranked_rows(name, answers):
                    ranked.append(self._named(row, "hand-ranking"))
                    ranked[-1].strength = strength
        for place in sorted({named.place for named in rows if named.place}, reverse=True):
            strength += 1
            for named in rows:
                if named.place == place:
                    named.strength = strength
                    ranked.append(named)
        return ranked[::-1]


def _credit(worth: Worth, named: NamedHand) -> None:
    """A hand may have several names. It takes the best standing and the best odds among them."""
    if worth.named is None and (named.strength or named.standing == OUT_OF_PLAY):
        worth.named, worth.strength = named, named.strength
    if named.odds > worth.odds:
        worth.paying = named
    if named.standing == MAY_BE_THROWN:
        worth.throwable = named
    if named.cancels:
        worth.cancelling = named
    if named.takes_pot:
        worth.taking_pot = named
