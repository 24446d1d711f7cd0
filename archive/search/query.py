"""From what a reader typed to ranked entries. The ranking is the same on both databases."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from math import prod
from typing import Any

from django.db import connection
from django.db.models import Case, Q, When
from django.db.models.expressions import RawSQL
from django.db.models.functions import Length

from archive.models import SearchEntry
from archive.search.documents import ID_BITS, SUBJECTS
from sources.records.queries.statements import among
from sources.texts.folding import folded

LONGEST_QUERY = 200
MOST_WORDS = 12
#: If more records of the numerous kinds match, they come last, as they were added.
MOST_RANKED = 2000
#: A shorter word matches only itself, and not the words that it begins.
SHORTEST_PREFIX = 3
#: Left out of a query that has other words, so that a question finds what its nouns would.
SMALL_WORDS = frozenset(
    """a an and are called did do does for how in is many mean of on the to was were what when where
    which who why""".split()  # noqa: SIM905
)

EVERY_ID = range(len(SUBJECTS) << ID_BITS)

_MATCHING = {
    "sqlite": "SELECT rowid AS id FROM archive_search_words "
    "WHERE archive_search_words MATCH %s AND rowid >= %s AND rowid < %s",
    "postgresql": "SELECT id FROM archive_searchentry "
    "WHERE to_tsvector('simple', names || ' ' || words) @@ to_tsquery('simple', %s) "
    "AND id >= %s AND id < %s",
}


@dataclass(frozen=True)
class Query:
    """`phrase` is folded, so nothing in it can be taken for an operator."""

    phrase: str

    @classmethod
    def read(cls, typed: str) -> "Query":
        return cls(" ".join(folded(typed[:LONGEST_QUERY]).split()[:MOST_WORDS]))

    @cached_property
    def words(self) -> list[str]:
        words = self.phrase.split()
        return [word for word in words if word not in SMALL_WORDS] or words

    def finds(self, word: str) -> bool:
        return word.startswith(self._stems) or word in self.words

    @cached_property
    def _stems(self) -> tuple[str, ...]:
        return tuple(_stem(word) for word in self.words if len(word) >= SHORTEST_PREFIX)

    def ranked(self, ids: range) -> Any:
        """Best first: the headword, another name, a name for that card, a name that begins so."""
        phrase, gist = self.phrase, " ".join(self.words)
        in_names = Q(*(Q(names__contains=word) for word in self.words))
        tiers = [
            Q(names__startswith=f"|{phrase}|"),
            Q(names__contains=f"|{phrase}|") | Q(names__contains=f"|{gist}|"),
            Q(words=gist, kind__in=_CARD_NAMES)
            | Q(words__startswith=f"{gist} ", kind__in=_CARD_NAMES),
            Q(names__contains=f"|{gist}", kind__in=_NAMED),
            in_names & Q(kind__in=_NAMED),
            Q(words__contains=gist) | Q(names__contains=gist),
        ]
        tier = Case(*(When(test, then=at) for at, test in enumerate(tiers)), default=len(tiers))
        found = SearchEntry.objects.filter(pk__in=RawSQL(*self._sql(ids)))
        return found.order_by(tier, "precedence", Length("words"), "record_id")

    def as_added(self, ids: range, run: slice) -> Any:
        """A run of the entries in the order of their ids, which takes no reading of the rest."""
        sql, values = self._sql(ids)
        cut = RawSQL(
            f"{sql} ORDER BY 1 LIMIT %s OFFSET %s", [*values, run.stop - run.start, run.start]
        )
        return SearchEntry.objects.filter(pk__in=cut).order_by("pk")

    def counts(self) -> dict[str, int]:
        """How many entries there are of each kind that has any."""
        if not self.words:
            return {}
        sql, values = self._sql(EVERY_ID)
        counting = f"SELECT id >> {ID_BITS}, count(*) FROM ({sql}) AS found GROUP BY 1 ORDER BY 1"
        return {SUBJECTS[at].model.collection: number for at, number in _rows(counting, values)}

    def near_miss(self) -> "Query | None":
        """The query with each word that finds nothing replaced by the closest word of a name."""
        unknown = [word for word in self.words if not Query(word).counts()]
        if not unknown:
            return None
        names = SearchEntry.objects.filter(kind__in=_NAMED).values_list("names", flat=True)
        known = sorted(set(" ".join(names).replace("|", " ").split()))
        closest = {word: get_close_matches(word, known, 1, 0.72) for word in unknown}
        mended = Query(" ".join((closest.get(word) or [word])[0] for word in self.phrase.split()))
        return mended if mended.counts() else None

    def some_words(self) -> "Query | None":
        """The most of its words that one record has; among equals, in its name, then the rarest."""
        having: dict[int, list[str]] = defaultdict(list)
        commonness: Counter[str] = Counter()
        for word in dict.fromkeys(self.words):
            for (pk,) in _rows(*Query(word)._sql(EVERY_ID)):
                having[pk].append(word)
                commonness[word] += 1
        most = max(map(len, having.values()), default=0)
        best = sorted(pk for pk, words in having.items() if len(words) == most)[:MOST_RANKED]
        named = SearchEntry.objects.filter(pk__in=among(best)).values_list("pk", "names")
        ranked = [
            (
                -sum(any(map(Query(w).finds, names.replace("|", " ").split())) for w in having[pk]),
                prod(commonness[word] for word in having[pk]),
                having[pk],
            )
            for pk, names in named
        ]
        return Query(" ".join(min(ranked)[-1])) if ranked else None

    def _sql(self, ids: range) -> tuple[str, list[Any]]:
        exact, prefix, joiner = (
            ('"{}"', '"{}"*', " AND ") if connection.vendor == "sqlite" else ("{}", "{}:*", " & ")
        )
        terms = [
            (exact if len(w) < SHORTEST_PREFIX else prefix).format(_stem(w)) for w in self.words
        ]
        return _MATCHING[connection.vendor], [joiner.join(terms), ids.start, ids.stop]


def _rows(sql: str, values: list[Any]) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall())


def _stem(word: str) -> str:
    """Without an English ending, so that “licensed” finds “licenses”. Four letters are kept."""
    return re.sub(r"(?<=[a-z]{4})(ed|es|ing|s)$", "", word)


#: Their text begins with the suit or rank that they name.
_CARD_NAMES = ("suit-names", "rank-names")
_NAMED = [subject.model.collection for subject in SUBJECTS if subject.named]
