"""Finding a game's own terms in the statements of its rules."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, takewhile

from games.models import Game, Sense, Spelling, Term
from sources.models import Language
from sources.records.queries.scope import public_queryset
from sources.records.record import list_url
from sources.texts.spelling import normalized, normalized_words

_TERM = ("term", "term__slug", "term__headword", "term__filed_as", "term__language")


@dataclass
class Gloss:
    """A term, with the definitions of only those of its senses that belong to the game."""

    slug: str
    headword: str
    filed_as: str
    tag: str
    definitions: list[str] = field(default_factory=list)

    @property
    def meaning(self) -> str:
        return " ".join(self.definitions)

    @property
    def url(self) -> str:
        return f"{list_url(Term.collection)}{self.slug}/"


class Glossary:
    """A game's terms. `met` lists those that `split` has found so far."""

    def __init__(self, game: Game) -> None:
        senses = public_queryset(Sense).filter(games=game).values_list(*_TERM, "definition")
        language_ids = {language for *_, language, _ in senses} - {None}
        languages = public_queryset(Language).filter(pk__in=language_ids).order_by()
        tags = dict(languages.values_list("pk", "tag"))
        glosses: dict[int, Gloss] = {}
        for pk, slug, headword, filed_as, language, definition in senses:
            glosses.setdefault(pk, Gloss(slug, headword, filed_as, tags.get(language, "")))
            glosses[pk].definitions.append(definition)
        # A headword takes its form before another term's spelling can.
        forms = [(gloss.headword, gloss) for gloss in glosses.values()]
        spellings = public_queryset(Spelling).filter(term__in=glosses)
        spellings = spellings.order_by("term__slug", "position")
        forms += [(form, glosses[pk]) for pk, form in spellings.values_list("term", "form")]
        self._forms = {_words_of(form): gloss for form, gloss in reversed(forms)}
        self._longest = {form[0]: len(form) for form in sorted(self._forms, key=len) if form}
        self._met: dict[str, Gloss] = {}

    @property
    def met(self) -> list[Gloss]:
        return sorted(self._met.values(), key=lambda gloss: gloss.filed_as)

    def split(self, text: str) -> Iterator[tuple[str, Gloss | None]]:
        """Split the text into runs, each with its term or `None`.

        The longest term wins, each is marked once, and a game's name is not taken for a term.
        """
        words, marked = list(normalized_words(text)), set()
        done = passed = 0
        for at, (word, start, _) in enumerate(words):
            if at < passed or word not in self._longest:
                continue
            size, gloss = self._term_at(_phrase(text, words[at : at + self._longest[word]]))
            passed, end = at + size, words[at + size - 1][2]
            if gloss and gloss.slug not in marked and not self._names_a_game(text[start:end]):
                marked.add(gloss.slug)
                self._met[gloss.slug] = gloss
                yield text[done:start], None
                yield text[start:end], gloss
                done = end
        yield text[done:], None

    def _term_at(self, words: list[str]) -> tuple[int, Gloss | None]:
        for size in range(len(words), 0, -1):
            if gloss := self._forms.get(tuple(words[:size])):
                return size, gloss
        return 1, None

    def _names_a_game(self, run: str) -> bool:
        return run[0].isupper() and normalized(run) in self._games

    @cached_property
    def _games(self) -> set[str]:
        names = Game.objects.public().order_by().values_list("name", flat=True)
        return set(map(normalized, names))


def _words_of(form: str) -> tuple[str, ...]:
    return tuple(word for word, _, _ in normalized_words(form))


def _phrase(text: str, words: list[tuple[str, int, int]]) -> list[str]:
    """Return the leading words, for as long as only spaces, hyphens or apostrophes part them."""
    joined = takewhile(
        lambda pair: not text[pair[0][2] : pair[1][1]].strip(" -’'\n"), pairwise(words)
    )
    return [word for word, _, _ in words[: 1 + len(list(joined))]]
