"""A query: the words that were typed, and what may stand for each in a match."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from archive.search import english
from archive.search.documents import ALL_IDS, ID_BITS, SEARCHABLES, ids_of
from archive.search.full_text import RECORDS, all_of, any_of, exactly, fetch_all, starting_with
from sources.models import Region
from sources.records.writing_systems import as_written
from sources.texts.spelling import normalized

MAX_QUERY_LENGTH = 200
MAX_WORDS = 12


@dataclass(frozen=True)
class Keyword:
    """What a match must have: a word of the query, or the words that name a place."""

    words: tuple[str, ...]
    #: The place's other names, any of which will do instead.
    synonyms: tuple[str, ...] = ()

    @property
    def expression(self) -> str:
        typed = all_of(
            any_of(map(starting_with, english.beginnings(word)))
            if _is_prefix(word)
            else exactly([word])
            for word in self.words
        )
        return any_of([typed, *(exactly(name.split()) for name in self.synonyms)])


@dataclass(frozen=True)
class Query:
    """`written` has only letters, digits and spaces, so nothing can be taken for an operator."""

    written: str

    @classmethod
    def parse(cls, text: str) -> "Query":
        return cls(" ".join(normalized(text[:MAX_QUERY_LENGTH], as_written).split()[:MAX_WORDS]))

    @cached_property
    def phrase(self) -> str:
        """As it is compared, with traditional and simplified characters alike."""
        return normalized(self.written)

    @cached_property
    def words(self) -> list[str]:
        words = self.phrase.split()
        return [word for word in words if word not in english.STOP_WORDS] or words

    @cached_property
    def subject(self) -> list[str]:
        """The words that say what is wanted: “whist”, of “the rules of whist”."""
        general = english.TRUE_OF_EVERY_GAME
        return [word for word in self.words if english.stem(word) not in general] or self.words

    @cached_property
    def keywords(self) -> list[Keyword]:
        places, rest, keywords = dict(self._place_names()), self.phrase.split(), []
        while rest:
            sizes = range(len(rest), 1, -1)
            size = next((size for size in sizes if " ".join(rest[:size]) in places), 1)
            synonyms = places.get(" ".join(rest[:size]), ())
            if words := tuple(word for word in rest[:size] if word in self.words):
                keywords.append(Keyword(words, synonyms))
            rest = rest[size:]
        return keywords

    @cached_property
    def expression(self) -> str:
        return all_of(keyword.expression for keyword in self.keywords)

    def counts(self) -> dict[str, int]:
        """Count the matching records of each kind that has any."""
        found = RECORDS.count_by_high_bits(self.expression, ALL_IDS, ID_BITS) if self.words else {}
        return {SEARCHABLES[index].model.collection: number for index, number in found.items()}

    def matches(self, word: str) -> bool:
        """Whether a normalized word in the Latin alphabet is one that was asked for."""
        return word.startswith(self._prefixes) or word in self._whole_words

    @cached_property
    def runs(self) -> list[str]:
        """What was asked for in other scripts."""
        return sorted(word for word in self._whole_words if not word.isascii())

    @cached_property
    def _prefixes(self) -> tuple[str, ...]:
        return tuple(p for word in self.words if _is_prefix(word) for p in english.beginnings(word))

    @cached_property
    def _whole_words(self) -> set[str]:
        synonyms = " ".join(name for keyword in self.keywords for name in keyword.synonyms)
        return {*self.words, *(set(synonyms.split()) - english.STOP_WORDS)}

    def _place_names(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Each name of the public regions that share a word with the query, with their others."""
        if not self.words:
            return
        sql, params = RECORDS.matching(any_of(exactly([w]) for w in self.words), ids_of(Region))
        others: dict[str, set[str]] = {}
        for (column,) in fetch_all(
            f"SELECT names FROM {RECORDS.table} WHERE id IN ({sql})", params
        ):
            names = set(map(normalized, column.strip("|").split("|"))) - {""}
            for name in names:
                others.setdefault(name, set()).update(names - {name})
        yield from ((name, tuple(sorted(names))) for name, names in others.items() if names)


def _is_prefix(word: str) -> bool:
    return word.isascii() and len(word) >= english.MIN_PREFIX_LENGTH
