"""The names that a variant's own players had for suits and court cards."""

import re
from collections.abc import Iterator
from functools import cached_property

from django.db.models import Q

from games.engine.core.card_words import CARD_WORDS
from games.models import ClaimCitation, RankName, SuitName, Variant
from games.models.card_name import CardName
from sources.places.gazetteer import Gazetteer

#: Other ranks are named only in particular games.
NAMED_RANKS = "KQJA"
#: Suit and rank names are recorded for four-suited cards, to which these do not answer.
UNNAMED_FACES = ("cheki",)


class LocalWords:
    """`names` has a record for each of a pattern's words that has a local one.

    A note may narrow a name to one card, so a name that has one serves only if the place has no
    other. A name of no known place serves only a variant that cites the passage which gives it.
    """

    def __init__(self, variant: Variant, faces: str) -> None:
        cited = ClaimCitation.objects.public().filter(subject__variant=variant).values("passage")
        here = Q(region__in=list(Gazetteer([variant.region_id]).regions))
        found = _names(here) or _names(Q(region=None, citations__passage__in=cited))
        self.names: dict[str, CardName] = {}
        for code, word in _words_of(faces).items():
            names = [name for name in found if _code_of(name) == code]
            plain = [name for name in names if not (name.note and name.region_id)]
            chosen = names if len(names) == 1 else plain
            if chosen and chosen[0].name.casefold() != word:
                self.names[word] = chosen[0]

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(rf"\b({'|'.join(self.names)})\b")

    def split(self, text: str) -> Iterator[tuple[str, CardName | None]]:
        """Runs of the text, with each English name replaced by the local one and its record."""
        for index, run in enumerate(self._pattern.split(text) if self.names else [text]):
            yield (self.names[run].name, self.names[run]) if index % 2 else (run, None)

    def said(self, text: str) -> str:
        return "".join(run for run, _ in self.split(text))


def _words_of(faces: str) -> dict[str, str]:
    """By the letter of a suit or of a rank."""
    words = CARD_WORDS[faces]
    ranks = {rank: words.ranks[rank] for rank in NAMED_RANKS}
    return {} if faces in UNNAMED_FACES else {**words.suits, **ranks}


def _code_of(name: CardName) -> str:
    return str(getattr(name, "suit", None) or getattr(name, "rank", ""))


def _names(condition: Q) -> list[CardName]:
    """The public suit and rank names that match, in the order in which they were recorded."""
    models: tuple[type[CardName], ...] = (SuitName, RankName)
    querysets = (model.objects.linked("language").filter(condition).distinct() for model in models)
    return [name for queryset in querysets for name in queryset.order_by("pk")]
