"""Cards that count for being held, turned or won: honours, sets, runs and flushes."""

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, Cards, count, first_of, of_ranks, only, spread
from games.engine.core.questions.values import Row
from games.engine.phases.trumps.ranking import Ranking


class Holding:
    """What a row of `declarations` looks for."""

    def __init__(self, row: Row) -> None:
        self.kind: str = row["holding"]
        self.each_rank: list[Cards] = [of_ranks(rank) for rank in row.get("ranks", [])]
        self.ranks: Cards = of_ranks(row.get("ranks", []))
        self.number: i64 = row.get("number", 0)

    def found_in(self, cards: Cards, all_held: Cards, ranking: Ranking) -> Cards:
        """Those of the cards that make it up, if they do."""
        kind, trumps = self.kind, ranking.trumps
        if kind == "turned":
            return cards & self.ranks
        if kind == "trump-won":
            return cards & trumps & self.ranks
        if kind == "trumps":
            return self._if_as_many(cards & trumps & self.ranks)
        if kind == "highest-trump" or kind == "lowest-trump":
            held = [card for card in ranking.order if all_held & only(card)]
            return cards & only(held[0 if kind == "highest-trump" else -1]) if held else NO_CARDS
        if kind == "flush" or kind == "trump-flush":
            suit = ranking.suits[first_of(cards)] if kind == "flush" and cards else trumps
            return NO_CARDS if cards & ~suit else cards
        return self._sets(cards) if kind == "set" else self._runs(cards, ranking)

    def times(self, found: Cards) -> i64:
        """How often its amount is due: for each set, each card of a run, or each trump won."""
        if self.kind == "set":
            return count(found) // self.number
        return count(found) if self.kind == "top-run" or self.kind == "trump-won" else i64(1)

    def _if_as_many(self, cards: Cards) -> Cards:
        return cards if count(cards) == self.number else NO_CARDS

    def _sets(self, cards: Cards) -> Cards:
        found: Cards = NO_CARDS
        for rank in self.each_rank:
            found |= self._if_as_many(cards & rank)
        return found

    def _runs(self, cards: Cards, ranking: Ranking) -> Cards:
        found: Cards = NO_CARDS
        for card in spread(cards):
            above = ranking.higher[card]
            if not above & ~cards and count(above) + 1 >= self.number:
                found |= above | only(card)
        return found
