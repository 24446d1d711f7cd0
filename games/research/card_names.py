"""Suit or rank names as a table of language and place against what they name."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from games.engine.core.notation import SUIT_NAMES
from games.models import RankName, SuitName
from games.models.card_name import NAMED_RANKS
from sources.models import Language, Passage, Region

#: Ranks with a column of their own. The others share the last.
CHIEF_RANKS = ("K", "Q", "J", "A")

CardName = SuitName | RankName


@dataclass(frozen=True)
class NameRow:
    language: Language | None
    region: Region | None
    #: Each column's heading, and the names under it.
    cells: list[tuple[str, list[CardName]]]

    @property
    def passages(self) -> list[Passage]:
        """The passages that support these names, one for each place in a source."""
        names = [name for _, cell in self.cells for name in cell]
        cited = [each.passage for name in names for each in name.citations.all() if each.supports]
        return list({str(passage): passage for passage in cited}.values())


class NameTable:
    """A table of names. `columns` has each column's code and heading; minor ranks share one."""

    def __init__(self, names: Iterable[CardName]) -> None:
        found: dict[tuple[Language | None, Region | None], dict[str, list[CardName]]]
        found = defaultdict(lambda: defaultdict(list))
        self.of_suits = True
        for name in names:
            self.of_suits = isinstance(name, SuitName)
            found[name.language, name.region][_column_of(name)].append(name)
        ranks = [*((rank, NAMED_RANKS[rank]) for rank in CHIEF_RANKS), ("", "others")]
        self.columns = list(SUIT_NAMES.items()) if self.of_suits else ranks
        self.rows = [
            NameRow(
                language,
                region,
                [(heading, found[language, region][code]) for code, heading in self.columns],
            )
            for language, region in sorted(
                found, key=lambda row: [str(each or "~") for each in row]
            )
        ]


def _column_of(name: CardName) -> str:
    if isinstance(name, SuitName):
        return name.suit
    return name.rank if name.rank in CHIEF_RANKS else ""
