"""The order of the matching records. It comes from their columns, so both databases agree."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

from archive.models import SearchEntry
from archive.search import english
from archive.search.documents import BY_KIND, ID_BITS, NAMED_KINDS, NUMEROUS, first_id
from archive.search.full_text import RECORDS, Sql
from archive.search.query import Keyword, Query

#: If more records of the numerous kinds match, they come last, in order of id.
MAX_RANKED = 2000

_IS_GAME = "kind IN ('games', 'variants')"
_IS_NAMED = f"kind IN {NAMED_KINDS}"
_IS_FEW = f"id < {first_id(NUMEROUS[0])}"
#: Their text begins with the suit or rank that they name.
_IS_CARD_NAME = "kind IN ('suit-names', 'rank-names')"


class RecordMatches:
    """The matches of the kinds in `counts`, the best first, as a `Paginator` takes them."""

    def __init__(self, query: Query, counts: dict[str, int]) -> None:
        self._query, self._count = query, sum(counts.values())
        starts = [first_id(BY_KIND[kind].model) for kind in counts] or [0]
        numerous = sum(counts.get(model.collection, 0) for model in NUMEROUS)
        self._ranked_count = self._count - (numerous if numerous > MAX_RANKED else 0)
        first, end = starts[0], starts[-1] + (1 << ID_BITS)
        middle = end if self._ranked_count == self._count else max(first, first_id(NUMEROUS[0]))
        self._ranked_ids, self._unranked_ids = range(first, middle), range(middle, end)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, window: slice) -> list[SearchEntry]:
        start, stop, ranked = window.start or 0, min(window.stop, self._count), self._ranked_count
        entries: list[SearchEntry] = []
        if start < min(stop, ranked):
            entries += _ranked(self._query, self._ranked_ids)[start:stop]
        rest = slice(max(start - ranked, 0), stop - ranked)
        if rest.start < rest.stop:
            entries += _unranked(self._query, self._unranked_ids, rest)
        return entries


def _unranked(query: Query, ids: range, window: slice) -> QuerySet[SearchEntry]:
    """Return a slice of the matches in order of id, without reading the others."""
    sql, params = RECORDS.matching(query.expression, ids)
    page = RawSQL(
        f"{sql} ORDER BY 1 LIMIT %s OFFSET %s", [*params, window.stop - window.start, window.start]
    )
    return SearchEntry.objects.filter(pk__in=page).order_by("pk")


def _ranked(query: Query, ids: range) -> QuerySet[SearchEntry]:
    # In SQL, since the ORM is slower to compile these than the database is to run them.
    in_names = _has_all_in_names(query)
    order = [_tier(query, in_names)]
    if runs := [word for word in query.written.split() if not word.isascii()]:
        # 馬 finds 马 too, but of equal matches, those that are written as it was come first.
        order.append(_first_of([_all(_like("names || text", f"%{run}%") for run in runs)]))
    order += [
        ("precedence", []),
        _first_of([_like("names", *(f"|{word}%" for word in query.subject))]),
        (f"length(CASE WHEN {in_names[0]} THEN names ELSE words END)", in_names[1]),
    ]
    found = SearchEntry.objects.filter(pk__in=RawSQL(*RECORDS.matching(query.expression, ids)))
    return found.order_by(*(RawSQL(*each) for each in order), "record_id")


def _tier(query: Query, in_names: Sql) -> Sql:
    """Whole names, then names of the card, then parts of names, then prose."""
    words, subject = query.phrase.split(), query.subject
    # With the small words inside it: “catch the ten”, of “the rules of catch the ten”.
    places = [at for at, word in enumerate(words) if word in subject]
    subjects = {" ".join(subject), " ".join(words[places[0] : places[-1] + 1])}
    is_title = _like("names", f"|{query.phrase}|%")
    is_name = _like("names", f"%|{query.phrase}|%")
    names_subject = _like("names", *(f"%|{each}|%" for each in sorted(subjects)))
    wanted = _IS_GAME if english.ASKING_FOR_A_MEANING.isdisjoint(words) else "kind = 'terms'"
    names_the_card = _all(
        [(_IS_CARD_NAME, []), _like("words || ' '", *(f"{word} %" for word in subject))]
    )
    by_name = [
        _all([(_IS_GAME, []), is_title]),
        _all([(_IS_GAME, []), is_name]),
        is_title,
        is_name,
        _all([(wanted, []), names_subject]),
        names_subject,
        names_the_card,
        _all([(_IS_NAMED, []), _like("names", f"%|{' '.join(subject)}%")]),
        (_IS_NAMED, []),
    ]
    name_tier, name_params = _first_of(by_name)
    prose_tier, prose_params = _first_of(
        [
            _like("words", f"%{' '.join(query.words)}%"),
            _all([(_IS_NAMED, []), _like("names", *(f"%|{word}|%" for word in subject))]),
        ]
    )
    # Of several words, the card's may be the least: “signalling spades”.
    card_tier = by_name.index(names_the_card) if len(subject) == 1 else len(by_name)
    return (
        f"CASE WHEN {in_names[0]} THEN {name_tier} WHEN {names_the_card[0]} THEN {card_tier} "
        f"ELSE {len(by_name) + 1} + {prose_tier} END",
        [*in_names[1], *name_params, *names_the_card[1], *prose_params],
    )


def _has_all_in_names(query: Query) -> Sql:
    keywords = [each for each in query.keywords if not set(each.words).isdisjoint(query.subject)]
    # Every claim has its variant's name in its own, so one word in it says little.
    is_candidate: list[Sql] = [] if len(keywords) > 1 else [(_IS_FEW, [])]
    return _all([*is_candidate, *map(_in_names, keywords)])


def _in_names(keyword: Keyword) -> Sql:
    def at_a_word(*beginnings: str) -> Sql:
        before = [("% ", "%|") if each.isascii() else ("%",) for each in beginnings]
        pairs = zip(before, beginnings, strict=True)
        return _like("names", *(f"{start}{each}%" for starts, each in pairs for start in starts))

    typed = _all(at_a_word(*english.beginnings(word)) for word in keyword.words)
    return _joined(" OR ", [typed, *map(at_a_word, keyword.synonyms)])


def _like(column: str, *patterns: str) -> Sql:
    return _joined(" OR ", [(f"{column} LIKE %s", [pattern]) for pattern in patterns])


def _all(tests: Iterable[Sql]) -> Sql:
    return _joined(" AND ", list(tests))


def _joined(operator: str, tests: list[Sql]) -> Sql:
    return f"({operator.join(sql for sql, _ in tests)})", [p for _, some in tests for p in some]


def _first_of(tests: list[Sql]) -> Sql:
    """The index of the first test that holds, or the number of tests."""
    cases, params = _joined(" ", [(f"WHEN {s} THEN {at}", p) for at, (s, p) in enumerate(tests)])
    return f"CASE {cases[1:-1]} ELSE {len(tests)} END", params
