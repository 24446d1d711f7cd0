"""A row of a word list with its names looked up and its values checked."""

from dataclasses import dataclass, field

from games.desk.imports.parsing import SheetRow
from games.desk.imports.passages import Reference
from games.engine.core.notation import SUIT_NAMES
from games.models import Game, RankName, SuitName
from games.models.card_name import NAMED_RANKS
from sources.bibliography.readers.problems import Problem, quoted
from sources.desk.editing.kinds import RecordT
from sources.desk.imports import directory
from sources.desk.imports.directory import Directory, NoMatchError
from sources.models import Language, Region, Source

#: The maximum length of each cell, or of each item in it.
_MAX_LENGTHS = {"headword": 200, "locator": 200, "literal meaning": 300, "spellings": 200}
_SUITS = {
    form: code
    for (code, name), signs in zip(SUIT_NAMES.items(), ("♠♤", "♥♡", "♦♢", "♣♧"), strict=True)
    for form in (code.lower(), name, name[:-1], *signs)
}
_RANKS = {"10": "T"} | {
    form: code for code, name in NAMED_RANKS.items() for form in (code.lower(), name)
}
#: For each column: the model, the code for each accepted spelling, and each code's name.
CARDS: dict[str, tuple[type[SuitName] | type[RankName], dict[str, str], dict[str, str]]] = {
    "suit": (SuitName, _SUITS, SUIT_NAMES),
    "rank": (RankName, _RANKS, NAMED_RANKS),
}


@dataclass
class ResolvedWord:
    """`card` is the column and the code of the suit or rank that the word names, if any."""

    word: SheetRow
    language: Language | None = None
    source: Source | None = None
    regions: list[Region] = field(default_factory=list)
    games: list[Game] = field(default_factory=list)
    card: tuple[str, str] | None = None
    problems: list[Problem] = field(default_factory=list)

    @property
    def reference(self) -> Reference | None:
        word = self.word
        if self.source is None:
            return None
        return Reference(self.source, word["locator"], word["quotation"], word["headword"])

    def notice(self, message: str) -> None:
        self.problems.append(Problem.notice(self.word.line, message))

    def refuse(self, message: str) -> None:
        self.problems.append(Problem.error(self.word.line, message))


class WordResolver:
    def __init__(self) -> None:
        self._languages, self._sources = directory.languages(), directory.works()
        self._regions = directory.regions()
        self._games = Directory(Game.objects.all(), lambda game: [game.name], "slug or name")

    def read(self, word: SheetRow) -> ResolvedWord:
        resolved = ResolvedWord(word)
        for message in word.errors:
            resolved.refuse(message)
        # Cells that have slipped into the wrong columns would only add errors that mislead.
        if word.errors:
            return resolved

        def find(index: Directory[RecordT], text: str) -> RecordT | None:
            try:
                return index.find(text) if text else None
            except NoMatchError as error:
                resolved.refuse(str(error))
                return None

        resolved.language = find(self._languages, word["language"])
        resolved.source = find(self._sources, word["source"])
        resolved.regions = [r for text in word.split("region") if (r := find(self._regions, text))]
        resolved.games = [g for text in word.split("games") if (g := find(self._games, text))]
        _check_card(resolved)
        _check_cells(resolved)
        return resolved


def _check_card(resolved: ResolvedWord) -> None:
    word = resolved.word
    if word["suit"] and word["rank"]:
        resolved.refuse("A row names a suit or a rank, not both. A single card’s name is a term.")
    for column in filter(word.__getitem__, CARDS):
        _, codes, names = CARDS[column]
        if code := codes.get(word[column].casefold().removesuffix("\ufe0f")):
            resolved.card = (column, code)
        else:
            known = ", ".join(names.values())
            resolved.refuse(f"{quoted(word[column])} is not a {column}. Write one of: {known}.")
    for column in filter(word.__getitem__, ("spellings", "games") if resolved.card else ()):
        resolved.notice(f"The name of a suit or rank has no {column}, so these are left out.")


def _check_cells(resolved: ResolvedWord) -> None:
    word = resolved.word
    if not word["headword"]:
        resolved.refuse("There is no headword.")
    if not (word["meaning"] or word["suit"] or word["rank"]):
        resolved.refuse("There is no meaning. If none is known, write that.")
    for column, max_length in _MAX_LENGTHS.items():
        values = word.split(column) if column == "spellings" else [word[column]]
        if any(len(value) > max_length for value in values):
            resolved.refuse(f"The {column} can be at most {max_length} characters long.")
    if not word["language"]:
        resolved.notice("No language is given, so it is left unknown.")
    if not word["source"] and (word["locator"] or word["quotation"]):
        resolved.refuse("There is a locator or a quotation, but no source.")
    elif not word["source"]:
        resolved.notice("No source is given, so it will be uncited.")
    elif not word["locator"]:
        resolved.notice("No locator is given, and the citation will say so.")
