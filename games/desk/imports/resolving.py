"""A row of a word list with its names looked up and its values checked."""

import re
from dataclasses import dataclass, field
from typing import Any

from games.desk.imports.parsing import Word
from games.engine.notation import SUIT_NAMES
from games.models import Game, RankName, SuitName
from games.models.card_name import NAMED_RANKS
from sources.bibliography.readers.problems import Problem, quoted
from sources.desk.imports import directory
from sources.desk.imports.directory import Directory, NoMatchError
from sources.models import Language, Region, Source

#: The longest that each cell, or each item of its list, can be stored.
_MAX_LENGTHS = {"headword": 200, "locator": 200, "literal meaning": 300, "spellings": 200}
_SUITS = {
    form: code
    for (code, name), signs in zip(SUIT_NAMES.items(), ("♠♤", "♥♡", "♦♢", "♣♧"), strict=True)
    for form in (code.lower(), name, name[:-1], *signs)
}
_RANKS = {"10": "T"} | {
    form: code for code, name in NAMED_RANKS.items() for form in (code.lower(), name)
}
#: By column: the kind of record, what its cells may say, and the names to show.
CARDS: dict[str, tuple[Any, dict[str, str], dict[str, str]]] = {
    "suit": (SuitName, _SUITS, SUIT_NAMES),
    "rank": (RankName, _RANKS, NAMED_RANKS),
}


@dataclass
class ResolvedWord:
    """`card` is the column and the code of the suit or rank that the word names, if any."""

    word: Word
    language: Language | None = None
    source: Source | None = None
    regions: list[Region] = field(default_factory=list)
    games: list[Game] = field(default_factory=list)
    card: tuple[str, str] | None = None
    problems: list[Problem] = field(default_factory=list)

    def notice(self, message: str) -> None:
        self.problems.append(Problem.notice(self.word.line, message))

    def refuse(self, message: str) -> None:
        self.problems.append(Problem.error(self.word.line, message))


class WordResolver:
    def __init__(self) -> None:
        self._languages, self._sources = directory.languages(), directory.works()
        self._regions = directory.regions()
        self._games = Directory(Game.objects.all(), lambda game: [game.name], "slug or name")

    def read(self, word: Word) -> ResolvedWord:
        resolved = ResolvedWord(word)
        for fault in word.faults:
            resolved.refuse(fault)
        # Cells that have slipped into the wrong columns would only add errors that mislead.
        if word.faults:
            return resolved

        def find(among: Directory, typed: str) -> Any:
            try:
                return among.find(typed) if typed else None
            except NoMatchError as error:
                resolved.refuse(str(error))
                return None

        resolved.language = find(self._languages, word["language"])
        resolved.source = find(self._sources, word["source"])
        resolved.regions = [find(self._regions, typed) for typed in word.listed("region")]
        resolved.games = [find(self._games, typed) for typed in word.listed("games")]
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
    for column, longest in _MAX_LENGTHS.items():
        values = word.listed(column) if column == "spellings" else [word[column]]
        if any(len(value) > longest for value in values):
            resolved.refuse(f"The {column} can be at most {longest} characters long.")
    if re.search(r"[\x00-\x1f\x7f-\x9f]", " ".join(word.cells.values())):
        resolved.refuse("A cell holds a control character. Retype it, or name the encoding.")
    if not word["language"]:
        resolved.notice("No language is given, so it is left unknown.")
    if not word["source"] and (word["locator"] or word["quotation"]):
        resolved.refuse("There is a locator or a quotation, but no source.")
    elif not word["source"]:
        resolved.notice("No source is given, so it will be uncited.")
    elif not word["locator"]:
        resolved.notice("No locator is given, and the citation will say so.")
