"""Finding a game's own terms in the statements of its rules."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from games.models import Game, Sense, Term
from sources.texts.folding import folded, folded_words


@dataclass
class Gloss:
    """A term, with only those of its senses that belong to the game."""

    term: Term
    senses: list[Sense] = field(default_factory=list)

    @property
    def meaning(self) -> str:
        return " ".join(sense.definition for sense in self.senses)

    @property
    def tag(self) -> str:
        return self.term.language.tag if self.term.language else ""


class Glossary:
    """`met` has the terms that `split` has found so far. A game's name is not taken for a term."""

    def __init__(self, game: Game) -> None:
        self._games = set(map(folded, Game.objects.public().values_list("name", flat=True)))
        self._forms: dict[tuple[str, ...], Gloss] = {}
        self._met: dict[int, Gloss] = {}
        glosses: dict[int, Gloss] = {}
        for sense in Sense.objects.linked("term__spellings", "term__language").filter(games=game):
            glosses.setdefault(sense.term_id, Gloss(sense.term)).senses.append(sense)
        # A headword takes its form before another term's spelling can.
        forms = [(gloss.term.headword, gloss) for gloss in glosses.values()] + [
            (each.form, gloss) for gloss in glosses.values() for each in gloss.term.spellings.all()
        ]
        for form, gloss in forms:
            self._forms.setdefault(tuple(folded(form).split()), gloss)
        self._longest = max(map(len, self._forms), default=0)

    @property
    def met(self) -> list[Gloss]:
        return sorted(self._met.values(), key=lambda gloss: gloss.term.filed_as)

    def split(self, text: str) -> Iterator[tuple[str, Gloss | None]]:
        """Runs of the text. The longest term wins, and each is marked once."""
        words, marked = list(folded_words(text)), set()
        at = done = 0
        while at < len(words):
            size, gloss = self._term_at(_phrase(text, words[at : at + self._longest]))
            start, end = words[at][1], words[at + size - 1][2]
            names_a_game = text[start].isupper() and folded(text[start:end]) in self._games
            if gloss and gloss.term.pk not in marked and not names_a_game:
                marked.add(gloss.term.pk)
                self._met[gloss.term.pk] = gloss
                yield text[done:start], None
                yield text[start:end], gloss
                done = end
            at += size
        yield text[done:], None

    def _term_at(self, words: list[str]) -> tuple[int, Gloss | None]:
        for size in range(len(words), 0, -1):
            if gloss := self._forms.get(tuple(words[:size])):
                return size, gloss
        return 1, None


def _phrase(text: str, words: list[tuple[str, int, int]]) -> list[str]:
    """These words, as far as only spaces or hyphens part them."""
    joined = takewhile(
        lambda pair: not text[pair[0][2] : pair[1][1]].strip(" -’'\n"), pairwise(words)
    )
    return [word for word, _, _ in words[: 1 + len(list(joined))]]
