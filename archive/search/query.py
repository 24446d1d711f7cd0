"""From what a reader typed to ranked entries. The ranking is the same on both databases."""

from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from django.db import connection
from django.db.models import Case, Count, Q, When
from django.db.models.expressions import RawSQL
from django.db.models.functions import Length

from archive.models import SearchEntry
from archive.search.subjects import BY_KIND, SUBJECTS
from sources.texts.folding import folded

LONGEST_QUERY = 200
MOST_WORDS = 12
#: A shorter word matches only itself, and not the words that it begins.
SHORTEST_PREFIX = 3
#: Left out of a query that has other words, so that a question finds what its nouns would.
SMALL_WORDS = frozenset(
    "a an and are called do does for how in is of on the to was were what where which who".split()  # noqa: SIM905
)

_MATCHING = {
    "sqlite": "SELECT rowid FROM archive_search_words WHERE archive_search_words MATCH %s",
    "postgresql": "SELECT id FROM archive_searchentry "
    "WHERE to_tsvector('simple', names || ' ' || words) @@ to_tsquery('simple', %s)",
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
        return any(
            word == own or (len(own) >= SHORTEST_PREFIX and word.startswith(own))
            for own in self.words
        )

    def entries(self, kind: str = "") -> Any:
        """Best first: the headword itself, another name, a name that begins so, and the rest."""
        phrase, gist = self.phrase, " ".join(self.words)
        in_names = Q(*(Q(names__contains=word) for word in self.words))
        tiers = [
            Q(names__startswith=f"|{phrase}|"),
            Q(names__contains=f"|{phrase}|") | Q(names__contains=f"|{gist}|"),
            Q(names__contains=f"|{gist}", kind__in=_NAMED),
            in_names & Q(kind__in=_NAMED),
            Q(words__contains=gist) | Q(names__contains=gist),
        ]
        tier = Case(*(When(test, then=at) for at, test in enumerate(tiers)), default=len(tiers))
        found = self._matching().filter(**{"kind": kind} if kind else {})
        return found.order_by(tier, "precedence", Length("words"), "record_id")

    def counts(self) -> dict[str, int]:
        """How many entries there are of each kind that has any."""
        counted = dict(self._matching().values_list("kind").annotate(Count("pk")).order_by())
        return {kind: counted[kind] for kind in BY_KIND if kind in counted}

    def near_miss(self) -> "Query | None":
        """The query with each word that finds nothing replaced by the closest word of a name."""
        unknown = [word for word in self.words if not Query(word)._matching().exists()]
        if not unknown:
            return None
        names = SearchEntry.objects.filter(kind__in=_NAMED).values_list("names", flat=True)
        known = sorted(set(" ".join(names).replace("|", " ").split()))
        closest = {word: get_close_matches(word, known, 1, 0.72) for word in unknown}
        mended = Query(" ".join((closest.get(word) or [word])[0] for word in self.phrase.split()))
        return mended if mended._matching().exists() else None

    def _matching(self) -> Any:
        if not self.words:
            return SearchEntry.objects.none()
        exact, prefix, joiner = (
            ('"{}"', '"{}"*', " AND ") if connection.vendor == "sqlite" else ("{}", "{}:*", " & ")
        )
        terms = [(exact if len(w) < SHORTEST_PREFIX else prefix).format(w) for w in self.words]
        matching = RawSQL(_MATCHING[connection.vendor], [joiner.join(terms)])
        return SearchEntry.objects.filter(pk__in=matching)


_NAMED = [subject.model.collection for subject in SUBJECTS if subject.named]
