"""The two databases' full-text indexes, behind one interface.

Both are asked only for ASCII tokens, so their tokenizers and locales cannot disagree. A run in
another script is indexed as its overlapping pairs of letters, and found as a phrase of them.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db import connection

#: SQL, and its parameters.
Sql = tuple[str, list[Any]]


@dataclass(frozen=True)
class FullTextIndex:
    table: str
    #: The FTS5 table on SQLite.
    virtual_table: str
    #: The expression that is indexed on PostgreSQL.
    document: str

    def matching(self, expression: str, ids: range) -> Sql:
        """A query for the `id` of each row that matches."""
        if connection.vendor == "sqlite":
            name = self.virtual_table
            sql = f"SELECT rowid AS id FROM {name} WHERE {name} MATCH %s"
            sql += " AND rowid >= %s AND rowid < %s"
        else:
            sql = f"SELECT id FROM {self.table} WHERE to_tsvector('simple', {self.document})"
            sql += " @@ to_tsquery('simple', %s) AND id >= %s AND id < %s"
        return sql, [expression, ids.start, ids.stop]

    def count_by_high_bits(self, expression: str, ids: range, low_bits: int) -> dict[int, int]:
        """Count the matches by their ids without the `low_bits`, which reads no row on SQLite."""
        sql, params = self.matching(expression, ids)
        counting = f"SELECT id >> {low_bits}, count(*) FROM ({sql}) AS found GROUP BY 1 ORDER BY 1"
        return dict(fetch_all(counting, params))


RECORDS = FullTextIndex("archive_searchentry", "archive_search_words", "names || ' ' || words")
TEXTS = FullTextIndex("archive_textsegment", "archive_search_words_in_texts", "words")


def fetch_all(sql: str, params: list[Any]) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return list(cursor.fetchall())


def pair_tokens(words: str) -> str:
    """What to index for the runs among some normalized words. Each run ends in a lone letter."""
    if words.isascii():
        return ""
    runs = [word for word in words.split() if not word.isascii()]
    return " ".join(_token(run[at : at + 2]) for run in runs for at in range(len(run)))


def exactly(words: Iterable[str]) -> str:
    """The expression for adjacent words, or for a run anywhere within another."""
    words = list(words)
    if all(word.isascii() for word in words):
        return _phrase(words)
    return all_of(_phrase([word]) if word.isascii() else _within_a_run(word) for word in words)


def starting_with(prefix: str) -> str:
    return f'"{prefix}"*' if connection.vendor == "sqlite" else f"{prefix}:*"


def all_of(expressions: Iterable[str]) -> str:
    return f"({(' AND ' if connection.vendor == 'sqlite' else ' & ').join(expressions)})"


def any_of(expressions: Iterable[str]) -> str:
    return f"({(' OR ' if connection.vendor == 'sqlite' else ' | ').join(expressions)})"


def _within_a_run(run: str) -> str:
    pairs = [_token(run[at : at + 2]) for at in range(len(run) - 1)]
    return _phrase(pairs) if pairs else starting_with(_token(run))


def _phrase(tokens: list[str]) -> str:
    return f'"{" ".join(tokens)}"' if connection.vendor == "sqlite" else f"({' <-> '.join(tokens)})"


def _token(letters: str) -> str:
    return "qx" + "".join(f"{ord(letter):05x}" for letter in letters)
