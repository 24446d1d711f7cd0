"""Parsing a search, and matching and ranking entries. The ranking is the same on both databases."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from math import prod

from django.db import connection
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL
from django.db.models.functions import Length

from archive.models import SearchEntry
from archive.search.documents import ID_BITS, SEARCHABLES
from sources.records.queries.expressions import among
from sources.texts.folding import folded

MAX_QUERY_LENGTH = 200
MAX_WORDS = 12
#: If more records of the numerous kinds match, they come last, in order of id.
MAX_RANKED = 2000
#: A shorter word matches only itself, and not the words that it begins.
MIN_PREFIX_LENGTH = 3
#: Left out of a query that has other words, so that a question finds what its nouns would.
STOP_WORDS = frozenset(
    """a an and are called did do does for how in is many mean of on the to was were what when where
    which who why""".split()  # noqa: SIM905
)

ALL_IDS = range(len(SEARCHABLES) << ID_BITS)
_NAMED = tuple(searchable.model.collection for searchable in SEARCHABLES if searchable.named)
_IS_NAMED = f"kind IN {_NAMED}"
#: Their text begins with the suit or rank that they name.
_IS_CARD_NAME = "kind IN ('suit-names', 'rank-names')"
_MATCHING = {
    "sqlite": "SELECT rowid AS id FROM archive_search_words "
    "WHERE archive_search_words MATCH %s AND rowid >= %s AND rowid < %s",
    "postgresql": "SELECT id FROM archive_searchentry "
    "WHERE to_tsvector('simple', names || ' ' || words) @@ to_tsquery('simple', %s) "
    "AND id >= %s AND id < %s",
}


@dataclass(frozen=True)
class Query:
    """The words of a search. `phrase` is folded, so nothing in it can be taken for an operator."""

    phrase: str

    @classmethod
    def parse(cls, text: str) -> "Query":
        return cls(" ".join(folded(text[:MAX_QUERY_LENGTH]).split()[:MAX_WORDS]))

    @cached_property
    def words(self) -> list[str]:
        words = self.phrase.split()
        return [word for word in words if word not in STOP_WORDS] or words

    def matches(self, word: str) -> bool:
        return word.startswith(self._stems) or word in self.words

    @cached_property
    def _stems(self) -> tuple[str, ...]:
        return tuple(_stem(word) for word in self.words if len(word) >= MIN_PREFIX_LENGTH)

    def ranked(self, ids: range) -> QuerySet[SearchEntry]:
        """Rank matches by headword, then other name, then card name, then prefix of a name."""
        phrase, gist = self.phrase, " ".join(self.words)
        in_names = " AND ".join(["names LIKE %s"] * len(self.words))
        # In SQL, since the ORM is slower to compile these than the database is to run them.
        tiers = [
            ("names LIKE %s", [f"|{phrase}|%"]),
            ("names LIKE %s OR names LIKE %s", [f"%|{phrase}|%", f"%|{gist}|%"]),
            (f"{_IS_CARD_NAME} AND (words = %s OR words LIKE %s)", [gist, f"{gist} %"]),
            (f"{_IS_NAMED} AND names LIKE %s", [f"%|{gist}%"]),
            (f"{_IS_NAMED} AND {in_names}", [f"%{word}%" for word in self.words]),
            ("words LIKE %s OR names LIKE %s", [f"%{gist}%"] * 2),
        ]
        cases = " ".join(f"WHEN {test} THEN {rank}" for rank, (test, _) in enumerate(tiers))
        params = [param for _, tier_params in tiers for param in tier_params]
        tier = RawSQL(f"CASE {cases} ELSE {len(tiers)} END", params)
        found = SearchEntry.objects.filter(pk__in=RawSQL(*self._sql(ids)))
        return found.order_by(tier, "precedence", Length("words"), "record_id")

    def unranked(self, ids: range, window: slice) -> QuerySet[SearchEntry]:
        """Return a slice of the matches in order of id, without reading the others."""
        sql, params = self._sql(ids)
        page = RawSQL(
            f"{sql} ORDER BY 1 LIMIT %s OFFSET %s",
            [*params, window.stop - window.start, window.start],
        )
        return SearchEntry.objects.filter(pk__in=page).order_by("pk")

    def counts(self) -> dict[str, int]:
        """Count the matches of each kind that has any."""
        if not self.words:
            return {}
        sql, params = self._sql(ALL_IDS)
        counting = f"SELECT id >> {ID_BITS}, count(*) FROM ({sql}) AS found GROUP BY 1 ORDER BY 1"
        return {
            SEARCHABLES[index].model.collection: number
            for index, number in _fetch_all(counting, params)
        }

    def near_miss(self) -> "Query | None":
        """Replace each word that matches nothing by the closest word of a name."""
        unknown = [word for word in self.words if not Query(word).counts()]
        if not unknown:
            return None
        names = SearchEntry.objects.filter(kind__in=_NAMED).values_list("names", flat=True)
        known = sorted(set(" ".join(names).replace("|", " ").split()))
        closest = {word: get_close_matches(word, known, 1, 0.72) for word in unknown}
        corrected = Query(
            " ".join((closest.get(word) or [word])[0] for word in self.phrase.split())
        )
        return corrected if corrected.counts() else None

    def best_subset(self) -> "Query | None":
        """Keep the most words that one record has. Ties go to its name, then to rare words."""
        words_by_entry: dict[int, list[str]] = defaultdict(list)
        frequency: Counter[str] = Counter()
        for word in dict.fromkeys(self.words):
            for (pk,) in _fetch_all(*Query(word)._sql(ALL_IDS)):
                words_by_entry[pk].append(word)
                frequency[word] += 1
        most = max(map(len, words_by_entry.values()), default=0)
        best = sorted(pk for pk, words in words_by_entry.items() if len(words) == most)[:MAX_RANKED]
        named = SearchEntry.objects.filter(pk__in=among(best)).values_list("pk", "names")
        ranked = [
            (
                -sum(
                    any(map(Query(w).matches, names.replace("|", " ").split()))
                    for w in words_by_entry[pk]
                ),
                prod(frequency[word] for word in words_by_entry[pk]),
                words_by_entry[pk],
            )
            for pk, names in named
        ]
        return Query(" ".join(min(ranked)[-1])) if ranked else None

    def _sql(self, ids: range) -> tuple[str, list[str | int]]:
        exact, prefix, joiner = (
            ('"{}"', '"{}"*', " AND ") if connection.vendor == "sqlite" else ("{}", "{}:*", " & ")
        )
        terms = [
            (exact if len(w) < MIN_PREFIX_LENGTH else prefix).format(_stem(w)) for w in self.words
        ]
        return _MATCHING[connection.vendor], [joiner.join(terms), ids.start, ids.stop]


def _fetch_all(sql: str, params: list[str | int]) -> list[tuple[int, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return list(cursor.fetchall())


def _stem(word: str) -> str:
    """Strip an English ending, so that “licensed” finds “licenses”. Keep four letters."""
    return re.sub(r"(?<=[a-z]{4})(ed|es|ing|s)$", "", word)
