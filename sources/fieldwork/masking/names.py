"""Finding people's names in text, whatever their case, accents or markup. No database is used."""

import html
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from urllib.parse import unquote

from anyascii import anyascii

from sources.records.writing_systems import HAN, UNSPACED, romanised, simplified

Words = tuple[str, ...]

_MARKS = "\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0970-\u0dff"
_WORD = re.compile(rf"[{UNSPACED}]|(?:[^\W\d_{UNSPACED}\u02b0-\u02ff]|[{_MARKS}])+|\d+")
#: What can stand inside a word without parting it for a reader.
_MARKUP = re.compile(
    r"(?P<entity>&#?\w{1,10};)|(?P<escaped>(?:%[0-9A-Fa-f]{2})+)"
    r"|<[^<>\n]{0,200}>|\[\[[^\[\]]{0,80}\]\]|\{\\[^{}\n]{0,80}\}"
    r"|[*\u00ad\u200b-\u200f\u2060\ufeff]|-\r?\n"
)
#: Particles and titles. Alone they are ordinary words, unless name and text both capitalise them.
_PARTICLES = frozenset(
    """al ap bin binte binti bt bte d da das de del della den der des di do dos du e el ibn la le
    of the van von y""".split()  # noqa: SIM905
)
_TITLES = frozenset({"mr", "mrs", "ms", "miss", "dr", "sr", "sra", "jr"})
#: The English plural, and the Malay particles that are written onto a name.
_ENDINGS = ("s", "nya", "lah", "kah", "pun")
_SHORTEST_WITH_ENDING = 4
_LONGEST_REMEMBERED = 40
_MOST_REMEMBERED = 100_000


@lru_cache(maxsize=_MOST_REMEMBERED)
def fold(word: str) -> str:
    """Fold case and accents. Only Latin becomes ASCII, which keeps other homophones apart."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    is_latin = all(letter < "\u0250" for letter in bare)
    return anyascii(bare).lower() if is_latin else simplified(bare)


def words_in(text: str) -> Words:
    return tuple(map(fold, _WORD.findall(text)))


def word_spans(text: str) -> list[tuple[int, int]]:
    return [word.span() for word in _WORD.finditer(text)]


def as_read(text: str) -> str:
    return _MARKUP.sub(_meaning, text)


def vocabulary(text: str) -> set[str]:
    """Every word of the text, read both with and without its markup."""
    return set().union(*map(_words_of_piece, _pieces(text)))


def _pieces(text: str) -> set[str]:
    return set("\n".join({text, _MARKUP.sub(_meaning, text)}).split())


def _words_of_piece(piece: str) -> Words:
    return _remembered_words(piece) if len(piece) <= _LONGEST_REMEMBERED else words_in(piece)


_remembered_words = lru_cache(maxsize=_MOST_REMEMBERED)(words_in)


@dataclass(frozen=True)
class Spelling:
    words: Words
    needs_capital: bool = False


def whole_spellings(name: str) -> set[Spelling]:
    return {each for form in _forms(name) for each in _orders(form)}


def long_spellings(name: str) -> set[Spelling]:
    """Those of `whole_spellings` that are no ordinary word: a name of two or more words."""
    return {each for form in _forms(name) if _is_long(form) for each in _orders(form)}


def _orders(name: str) -> set[Spelling]:
    """The name as it is, surname first, and run together."""
    found: set[Words] = {("".join(words_in(name)),)}
    pieces = [words for piece in name.split() if (words := words_in(piece))]
    for order in (pieces, [*pieces[-1:], *pieces[:-1]]):
        found.add(tuple(word for piece in order for word in piece))
        found.add(tuple("".join(piece) for piece in order))
    return {Spelling(words) for words in found if any(words)}


def part_spellings(name: str) -> set[Spelling]:
    """Each part of the name. An initial or a number tells nothing alone."""
    found = set()
    for piece in re.findall(rf"[{HAN}]+|[^\s{HAN}]+", name):
        words = words_in(piece)
        if re.match(f"[{HAN}]", piece):
            # A surname of one character, or of two, and the given name.
            cuts = (1, 2) if len(words) > 3 else (1,)
            found |= {Spelling(part) for at in cuts for part in (words[:at], words[at:]) if part}
        elif re.search(f"[{UNSPACED}]", piece):
            found.add(Spelling(words))
        else:
            runs = _WORD.findall(piece)
            found |= {each for word in {*runs, "".join(runs)} for each in _as_a_part(word)}
            if len(words) > 1 and "".join(words) not in _PARTICLES:
                found.add(Spelling(words))
    return found


def _as_a_part(written: str) -> Iterator[Spelling]:
    word = fold(written)
    if len(word) < 2 or word.isdigit() or word in _TITLES:
        return
    if word in _PARTICLES:
        yield from [Spelling((word,), needs_capital=True)] if written[0].isupper() else ()
        return
    yield Spelling((word,))
    if len(word) >= _SHORTEST_WITH_ENDING:
        yield from (Spelling((word + ending,), needs_capital=True) for ending in _ENDINGS)


def _forms(name: str) -> set[str]:
    """“Chan Mei Ling (陳美玲)” is two names, and so is “Marta "Tita" Valente”."""
    aside = rf"\(([^()]*)\)|[\"“]([^\"“”]*)[\"”]|([{HAN}]{{2,}})"
    asides = ("".join(groups) for groups in re.findall(aside, name))
    return {form for form in (name, re.sub(aside, " ", name), *asides) if words_in(form)}


def _is_long(name: str) -> bool:
    pieces = [piece for piece in name.split() if words_in(piece)]
    return len(pieces) > 1 or len(re.findall(f"[{HAN}]", name)) > 1


@dataclass(frozen=True)
class Match:
    """`owners` is empty for a name that is public, and only shields the words inside it."""

    start: int
    end: int
    owners: frozenset[int]


class NameIndex:
    """Spellings by their first word, so that a thousand names cost no more to find than one."""

    def __init__(self, spellings: Iterable[tuple[Spelling, int | None]]) -> None:
        self._by_first_word: dict[str, list[tuple[Spelling, int | None]]] = defaultdict(list)
        self._words: set[str] = set()
        #: Pieces of text that are known to hold none of those words.
        self._unrelated: set[str] = set()
        for spelling, owner in spellings:
            self._by_first_word[spelling.words[0]].append((spelling, owner))
            self._words.update(spelling.words)

    @cached_property
    def romanised(self) -> "NameIndex":
        """Its names in other scripts, as a slug would spell them."""
        return NameIndex(
            (Spelling(form), owner)
            for spellings in self._by_first_word.values()
            for spelling, owner in spellings
            if not (name := " ".join(spelling.words)).isascii()
            if (words := words_in(romanised(name)))
            for form in {words, ("".join(words),)}
        )

    @property
    def first_words(self) -> set[str]:
        return set(self._by_first_word)

    def starting_with(self, word: str) -> Sequence[tuple[Spelling, int | None]]:
        return self._by_first_word.get(word, ())

    def may_match(self, text: str) -> bool:
        """A quick test of whether the text has all the words of some spelling, in any order."""
        words: set[str] = set()
        for piece in _pieces(text) - self._unrelated:
            if found := self._words.intersection(_words_of_piece(piece)):
                words |= found
            elif len(piece) <= _LONGEST_REMEMBERED and len(self._unrelated) < _MOST_REMEMBERED:
                self._unrelated.add(piece)
        return any(
            words.issuperset(spelling.words)
            for first in words & self._by_first_word.keys()
            for spelling, _ in self._by_first_word[first]
        )


def find_names(text: str, *indexes: NameIndex) -> list[Match]:
    """The matches, in order and never overlapping. Adjacent parts of one name are one match."""
    found = list(_matches(text, indexes))
    if _MARKUP.search(text):
        plain, starts, ends = _without_markup(text)
        found += [
            Match(starts[m.start], ends[m.end - 1], m.owners) for m in _matches(plain, indexes)
        ]
    joined: list[Match] = []
    for match in sorted(found, key=lambda each: (each.start, -each.end)):
        last = joined[-1] if joined else None
        if last and match.end <= last.end:
            continue
        if last and last.owners and (match.start < last.end or _continues(text, last, match)):
            owners = last.owners & match.owners or last.owners | match.owners
            joined[-1] = Match(last.start, match.end, owners)
        else:
            joined.append(match)
    return [match for match in joined if match.owners]


def _matches(text: str, indexes: Sequence[NameIndex]) -> Iterator[Match]:
    places = list(_WORD.finditer(text))
    words = [fold(place[0]) for place in places]
    for at, word in enumerate(words):
        fitting = [
            (len(spelling.words), owner)
            for index in indexes
            for spelling, owner in index.starting_with(word)
            if tuple(words[at : at + len(spelling.words)]) == spelling.words
            and (not spelling.needs_capital or places[at][0][0].isupper())
        ]
        if fitting:
            longest = max(length for length, _ in fitting)
            owners = {owner for length, owner in fitting if length == longest and owner is not None}
            yield Match(places[at].start(), places[at + longest - 1].end(), frozenset(owners))


def _continues(text: str, last: Match, match: Match) -> bool:
    """Whether only space, particles and initials part two different parts of one name."""
    gap = text[last.end : match.start]
    if not last.owners & match.owners or len(gap) > 100:
        return False
    rest = re.sub(r"\b[^\W\d_]\.", " ", _MARKUP.sub(_meaning, gap))
    is_repeat = (
        words_in(text[match.start : match.end])[:1] == words_in(text[last.start : last.end])[-1:]
    )
    return not is_repeat and _PARTICLES.issuperset(rest.replace("-", " ").lower().split())


def _without_markup(text: str) -> tuple[str, list[int], list[int]]:
    """The text as it reads, with where each of its characters starts and ends in the original."""
    pieces: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    at = 0
    for markup in _MARKUP.finditer(text):
        meant = _meaning(markup)
        pieces += [text[at : markup.start()], meant]
        starts += [*range(at, markup.start()), *[markup.start()] * len(meant)]
        ends += [*range(at + 1, markup.start() + 1), *[markup.end()] * len(meant)]
        at = markup.end()
    starts += range(at, len(text))
    ends += range(at + 1, len(text) + 1)
    return "".join([*pieces, text[at:]]), starts, ends


def _meaning(markup: re.Match[str]) -> str:
    if markup["entity"]:
        return re.sub("[\u00ad\u200b-\u200f]", "", html.unescape(markup[0]))
    return unquote(markup[0]) if markup["escaped"] else ""
