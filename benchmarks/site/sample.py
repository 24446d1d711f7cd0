"""What to ask about, and what the answers must hold, read straight from an archive's file."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import count, cycle, islice
from pathlib import Path
from random import Random

from archive.search.english import beginnings

WORD = re.compile(r"\b[a-z]{4,}\b")


@dataclass(frozen=True)
class Variant:
    id: int
    slug: str
    game: str
    claims: list[str]


@dataclass(frozen=True)
class Round:
    """`other` is a variant to compare with, and `matches` counts the records that `word` finds."""

    number: int
    variant: Variant
    other: Variant
    word: str
    matches: int
    variants_in_all: int
    variants_of_game: int
    claims_in_all: int


def rounds(file: Path, wanted: int) -> list[Round]:
    """Round n is about a copy of the same shipped variant, whatever the size of the archive."""
    chance = Random(1)
    with closing(sqlite3.connect(file)) as database:
        variants = _variants(database)
        # Each round plays its variant, so one that is only described is counted but not chosen.
        described = {
            pk for (pk,) in database.execute("SELECT id FROM games_variant WHERE engine = ''")
        }
        playable = [variant for variant in variants if variant.id not in described]
        copies = defaultdict(list)
        for variant in chance.sample(playable, len(playable)):
            copies[variant.slug.partition("-copy-")[0]].append(variant)
        turns = cycle([cycle(copies[original]) for original in sorted(copies)])
        chosen = [next(each) for each in islice(turns, wanted + 1)]
        claims = sum(len(variant.claims) for variant in variants)
        return [
            Round(
                number,
                variant,
                chosen[number + 1],
                word,
                _matches(database, word),
                len(variants),
                sum(each.game == variant.game for each in variants),
                claims,
            )
            for number, variant, word in zip(count(), chosen[:wanted], _words(database, chance))
        ]


def _variants(database: sqlite3.Connection) -> list[Variant]:
    rows = database.execute(
        "SELECT v.id, v.slug, g.slug, group_concat(c.slug) FROM games_variant v "
        "JOIN games_game g ON g.id = v.game_id JOIN games_claim c ON c.variant_id = v.id "
        "GROUP BY v.id ORDER BY v.id"
    )
    return [Variant(pk, slug, game, claims.split(",")) for pk, slug, game, claims in rows]


def _words(database: sqlite3.Connection, chance: Random) -> Iterator[str]:
    """In turn one as it falls in running text, mostly common, and one from the vocabulary."""
    texts = [text for (text,) in database.execute("SELECT words FROM archive_searchentry")]
    regions = database.execute("SELECT names FROM archive_searchentry WHERE kind = 'regions'")
    places = {word for (names,) in regions for word in WORD.findall(names)}
    # Search also finds other endings, and a place's other names, which Datasette would not.
    running = [
        word
        for word in WORD.findall(" ".join(chance.sample(texts, min(len(texts), 5_000))))
        if beginnings(word) == [word] and word not in places
    ]
    vocabulary, used = sorted(set(running)), set()
    for pool in cycle([running, vocabulary]):
        while (word := chance.choice(pool)) in used:
            pass
        used.add(word)
        yield word


def _matches(database: sqlite3.Connection, word: str) -> int:
    counting = "SELECT count(*) FROM archive_search_words WHERE archive_search_words MATCH ?"
    return int(database.execute(counting, [f"{word}*"]).fetchone()[0])
