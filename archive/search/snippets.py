"""The stretch of a text that shows best why it matched."""

from dataclasses import dataclass

from archive.search.query import Query
from sources.records.writing_systems import LETTER, letters_of
from sources.texts.anchors import Span
from sources.texts.spelling import normalized_words

WORDS_BEFORE_MATCH = 10
SNIPPET_WORDS = 36


@dataclass(frozen=True)
class Snippet:
    #: Pieces of text, each with whether it matches the query.
    pieces: list[tuple[str, bool]]
    #: From its first match to its last, in the whole text.
    span: Span

    def __str__(self) -> str:
        return " ".join("".join(text for text, _ in self.pieces).split())

    @classmethod
    def of(cls, text: str, query: Query) -> "Snippet":
        words = list(normalized_words(text))
        in_runs = _letters_in_runs(text, query.runs)
        found = [
            at
            for at, (word, start, end) in enumerate(words)
            if (query.matches(word) if word.isascii() else in_runs.intersection(range(start, end)))
        ]

        def merit(at: int) -> tuple[int, int]:
            """How many different words were found from here on, and how soon."""
            reach = at + SNIPPET_WORDS - WORDS_BEFORE_MATCH
            near = {words[each][0][:4]: each for each in reversed(found) if at <= each < reach}
            return len(near), at - max(near.values())

        best = max(found[:100], key=merit, default=0)
        first = max(0, min(best - WORDS_BEFORE_MATCH, len(words) - SNIPPET_WORDS))
        shown = words[first : first + SNIPPET_WORDS]
        position = shown[0][1] if first else 0
        pieces = [("… ", False)] if first else []
        for _, start, end in (words[at] for at in found if first <= at < first + SNIPPET_WORDS):
            if start == position and pieces and pieces[-1][1]:
                pieces[-1] = (pieces[-1][0] + text[start:end], True)
            else:
                pieces += [(text[position:start], False), (text[start:end], True)]
            position = end
        is_cut = first + SNIPPET_WORDS < len(words)
        pieces.append((text[position : shown[-1][2]] + " …" if is_cut else text[position:], False))
        return cls(pieces, (words[best][1], words[best - merit(best)[1]][2]) if found else (0, 0))


def _letters_in_runs(text: str, runs: list[str]) -> set[int]:
    """The position in the text of each letter that is part of one of the runs."""
    if not runs:
        return set()
    letters: list[tuple[str, int]] = []
    done = 0
    for each in LETTER.finditer(text):
        letters += [(" ", done)] if each.start() > done else []
        letters += [(letter, each.start()) for letter in letters_of(each[0])]
        done = each.end()
    joined = "".join(letter for letter, _ in letters)
    return {
        position
        for run in runs
        for at in range(len(joined))
        if joined.startswith(run, at)
        for _, position in letters[at : at + len(run)]
    }
