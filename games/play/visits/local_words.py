"""The names that a variant's own players had for suits and court cards."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from django.db.models import Q

from games.engine.notation import RANK_NAMES, SUIT_NAMES
from games.models import ClaimCitation, RankName, SuitName, Variant
from sources.places.gazetteer import Gazetteer

#: Other ranks are named only in particular games.
NAMED_RANKS = "KQJA"


class LocalWords:
    """`names` has a record for each English word that has a local one.

    A note may narrow a name to one card, so a name that has one serves only if the place has no
    other. A name of no known place serves only a variant that cites the passage which gives it.
    """

    def __init__(self, variant: Variant) -> None:
        cited = ClaimCitation.objects.public().filter(subject__variant=variant).values("passage")
        here = Q(region__in=list(Gazetteer([variant.region_id]).regions))
        found = _names(here) or _names(Q(region=None, citations__passage__in=cited))
        self.names: dict[str, Any] = {}
        for word in (*SUIT_NAMES.values(), *(RANK_NAMES[rank] for rank in NAMED_RANKS)):
            names = [name for name in found if name.gloss == word]
            plain = [name for name in names if not (name.note and name.region_id)]
            chosen = names if len(names) == 1 else plain
            if chosen and chosen[0].name.casefold() != word:
                self.names[word] = chosen[0]

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(rf"\b({'|'.join(self.names)})\b")

    def split(self, text: str) -> Iterator[tuple[str, Any]]:
        """Runs of the text, each English name giving way to the local one and its record."""
        for place, run in enumerate(self._pattern.split(text) if self.names else [text]):
            yield (self.names[run].name, self.names[run]) if place % 2 else (run, None)

    def said(self, text: str) -> str:
        return "".join(run for run, _ in self.split(text))


def _names(test: Q) -> list[Any]:
    """In the order in which they were recorded."""
    models: tuple[Any, ...] = (SuitName, RankName)
    rows = (model.objects.linked("language").filter(test).distinct() for model in models)
    return [name for names in rows for name in names.order_by("pk")]
