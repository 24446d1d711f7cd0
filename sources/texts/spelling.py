"""Comparing words in any script: Latin ones are folded, and others keep their own letters.

`folding` turns every script into ASCII, which suits sorting but confuses 媽 with 馬.
"""

from collections.abc import Callable, Iterator

from sources.records.writing_systems import (
    LETTER,
    RUN,
    UNSPACED_LETTER,
    has_other_script,
    letters_of,
)
from sources.texts.folding import folded, folded_words

#: A word as it is compared, with its start and end in a text.
Word = tuple[str, int, int]


def normalized(text: str, spell: Callable[[str], str] = letters_of) -> str:
    """The text's words and runs as they are compared, with a space between each."""
    if not has_other_script(text):
        return folded(text)
    return " ".join(word for word, _, _ in _words_and_runs(text, spell))


def normalized_words(text: str) -> Iterator[Word]:
    """Each word. In a script with no spaces, each letter counts as one."""
    return _words_in_any_script(text) if has_other_script(text) else folded_words(text)


def _words_in_any_script(text: str) -> Iterator[Word]:
    for word, start, end in _words_and_runs(text, letters_of):
        if not word.isascii() and UNSPACED_LETTER.search(word):
            letters = LETTER.finditer(text, start, end)
            yield from ((letters_of(each[0]), *each.span()) for each in letters)
        else:
            yield word, start, end


def _words_and_runs(text: str, spell: Callable[[str], str]) -> Iterator[Word]:
    def latin(start: int, end: int) -> Iterator[Word]:
        return ((word, start + a, start + b) for word, a, b in folded_words(text[start:end]))

    done = 0
    for run in RUN.finditer(text):
        yield from latin(done, run.start())
        if letters := spell(run[0]):
            yield letters, *run.span()
        done = run.end()
    yield from latin(done, len(text))
