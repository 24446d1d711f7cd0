"""What to offer when no record has every word of a query."""

from collections import Counter, defaultdict
from itertools import islice, product
from math import prod

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from archive.models import SearchEntry
from archive.search.documents import ALL_IDS, NAMED_KINDS
from archive.search.english import MIN_PREFIX_LENGTH
from archive.search.full_text import RECORDS, fetch_all
from archive.search.query import Query
from archive.search.ranking import MAX_RANKED
from games.models import Parameter
from sources.records.queries.expressions import among
from sources.records.writing_systems import UNSPACED_LETTER, romanised
from sources.texts.spelling import normalized

MAX_NEAR_MISSES = 5
#: How many corrections are tried, each of which costs a query.
MAX_TRIED = 15
#: A word with more than one slip must also have this percentage of its letters in order.
MAX_SLIPS, MIN_SIMILARITY = 3, 72


def near_misses(query: Query) -> list[Query]:
    """Replace each word that no record has by close words of names. The closest come first."""
    unknown = [word for word in dict.fromkeys(query.words) if not Query(word).counts()]
    if not unknown:
        return []
    entries = SearchEntry.objects.filter(kind__in=[*NAMED_KINDS, Parameter.collection])
    known = set(" ".join(entries.values_list("names", flat=True)).replace("|", " ").split())
    closest = {word: _closest(word, known) for word in unknown}
    corrections = product(*(closest.get(word, [word]) for word in query.phrase.split()))
    found: dict[str, Query] = {}
    for each in (Query(" ".join(words)) for words in islice(corrections, MAX_TRIED)):
        if len(found) < MAX_NEAR_MISSES and each.phrase not in found and each.counts():
            found[each.phrase] = each
    return list(found.values())


def _closest(word: str, known: set[str]) -> list[str]:
    """The words within a few slips of the fingers. Two swapped letters are the likeliest slip."""
    if UNSPACED_LETTER.search(word):
        # One other character makes another word. But a whole question may have been typed.
        inside = (e for e in known if not e.isascii() and len(e) > 1 and normalized(e) in word)
        return sorted(inside, key=lambda each: (-len(each), each))
    slips = MAX_SLIPS if len(word) >= MIN_PREFIX_LENGTH else 0
    near = process.extract(word, list(known), scorer=OSA.distance, score_cutoff=slips, limit=None)
    close = sorted(
        (distance, sorted(each) != sorted(word), -similarity, each)
        for each, distance, _ in near
        if each.isascii() == word.isascii()
        if (similarity := fuzz.ratio(word, each)) >= MIN_SIMILARITY or distance == 1
    )
    # A source may have printed the word only in Latin letters.
    return [*(each for *_, each in close), *({romanised(word).strip()} & known)]


def best_subset(query: Query) -> Query | None:
    """Keep the most words that one record has. Ties go to its name, then to rare words."""
    words_by_entry: dict[int, list[str]] = defaultdict(list)
    frequency: Counter[str] = Counter()
    alone = {word: Query(word) for word in query.subject}
    for word, each in alone.items():
        for (pk,) in fetch_all(*RECORDS.matching(each.expression, ALL_IDS)):
            words_by_entry[pk].append(word)
            frequency[word] += 1
    most = max(map(len, words_by_entry.values()), default=0)
    best = sorted(pk for pk, words in words_by_entry.items() if len(words) == most)[:MAX_RANKED]
    named = SearchEntry.objects.filter(pk__in=among(best)).values_list("pk", "names")
    ranked = [
        (
            -sum(
                any(map(alone[word].matches, names.replace("|", " ").split()))
                for word in words_by_entry[pk]
            ),
            prod(frequency[word] for word in words_by_entry[pk]),
            words_by_entry[pk],
        )
        for pk, names in named
    ]
    return Query(" ".join(min(ranked)[-1])) if ranked else None
