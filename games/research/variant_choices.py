"""The variants that a form offers: all of them among few, and among many those that are wanted."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from django.db.models import Q
from django.utils.text import slugify

from games.models import Game, Variant

MOST_OFFERED = 60


class Offer:
    """Those `chosen` are always there: then those `sought` by name, or else their games' others."""

    def __init__(self, chosen: Sequence[Variant], sought: str, only: Q | None = None) -> None:
        rows = Variant.objects.linked().filter(only or Q())
        self.sought, self.is_partial = sought, rows.order_by()[MOST_OFFERED:].exists()
        if self.is_partial and sought:
            for word in sought.split()[:8]:
                # SQLite folds the case of ASCII only, so the slug stands in for the folded name.
                rows = rows.filter(Q(name__icontains=word) | Q(slug__contains=slugify(word) or " "))
        elif self.is_partial and chosen:
            rows = rows.filter(game__in=[variant.game_id for variant in chosen])
        found = list(rows[:MOST_OFFERED])
        self.found_none = not found
        self.variants = sorted({*found, *chosen}, key=attrgetter("name", "slug"))

    @property
    def by_game(self) -> list[tuple[Game, list[Variant]]]:
        ordered = sorted(self.variants, key=attrgetter("game.name", "game.slug"))
        return [(game, list(variants)) for game, variants in groupby(ordered, attrgetter("game"))]
