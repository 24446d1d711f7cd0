"""The variants that a form offers: all of a small archive's, or a selection of a large one's."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from django.db.models import Q
from django.utils.text import slugify

from games.models import Game, Variant

MAX_OFFERED = 60


class Offer:
    """The `chosen` variants, with those `sought` by name, or else the others of their games."""

    def __init__(self, chosen: Sequence[Variant], sought: str, only: Q | None = None) -> None:
        queryset = Variant.objects.linked().filter(only or Q())
        self.sought, self.is_partial = sought, queryset.order_by()[MAX_OFFERED:].exists()
        if self.is_partial and sought:
            for word in sought.split()[:8]:
                # SQLite folds the case of ASCII only, so the slug stands in for the folded name.
                queryset = queryset.filter(
                    Q(name__icontains=word) | Q(slug__contains=slugify(word) or " ")
                )
        elif self.is_partial and chosen:
            queryset = queryset.filter(game__in=[variant.game_id for variant in chosen])
        found = list(queryset[:MAX_OFFERED])
        self.found_none = not found
        self.variants = sorted({*found, *chosen}, key=attrgetter("name", "slug"))

    @property
    def by_game(self) -> list[tuple[Game, list[Variant]]]:
        ordered = sorted(self.variants, key=attrgetter("game.name", "game.slug"))
        return [(game, list(variants)) for game, variants in groupby(ordered, attrgetter("game"))]
