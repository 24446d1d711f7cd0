"""The names that a variant's own players had for suits and court cards."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from django.db.models import Q

from games.engine.notation import RANK_NAMES, SUIT_NAMES
from games.models import ClaimCitation, RankName, SuitName, Variant
from sources.gazetteer import Gazetteer

#: Other ranks are named only in particular games.
NAMED_RANKS = "KQJA"


class LocalWords:
    """`names` has a record for each English word that has a local one.

    A name of the place serves unless it carries a note, which may narrow its use. A name of no
    known place serves only a variant that cites the passage which gives it.
    """

    def __init__(self, variant: Variant) -> None:
        places = [region.pk for region in Gazetteer().outward(variant.region_id)]
        cited = ClaimCitation.objects.public().filter(subject__variant=variant).values("passage")
        here = Q(region__in=places, note="")
        unplaced = Q(region=None, citations__passage__in=cited)
        self.names: dict[str, Any] = {}
        has_own = SuitName.objects.public().filter(here).exists()
        for test in [here] if has_own else [here, unplaced]:
            for suit in SuitName.objects.linked("language").filter(test).order_by("pk"):
                self.names.setdefault(SUIT_NAMES[suit.suit], suit)
            ranks = RankName.objects.linked("language").filter(test, rank__in=NAMED_RANKS)
            for rank in ranks.order_by("pk"):
                self.names.setdefault(RANK_NAMES[rank.rank], rank)
        self.names = {
            word: name
            for word in (*SUIT_NAMES.values(), *(RANK_NAMES[rank] for rank in NAMED_RANKS))
            if (name := self.names.get(word)) and name.name.casefold() != word
        }

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(rf"\b({'|'.join(self.names)})\b")

    def split(self, text: str) -> Iterator[tuple[str, Any]]:
        """Runs of the text, each English name giving way to the local one and its record."""
        for place, run in enumerate(self._pattern.split(text) if self.names else [text]):
            yield (self.names[run].name, self.names[run]) if place % 2 else (run, None)

    def said(self, text: str) -> str:
        return "".join(run for run, _ in self.split(text))
