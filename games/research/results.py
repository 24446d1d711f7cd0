"""What a faceted query finds besides variants, lest any be lost for want of rules or a date."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import attrgetter

from django.db.models import QuerySet

from games.models import Game, Variant
from games.research.browsing import Browse
from games.research.mentions import Mention, Named, first_of_each, sift, with_records
from sources.reading.spreadsheets.layouts import Columns, record_sheet, table
from sources.reading.spreadsheets.workbook import Address, Sheet
from sources.records.dates import date_words
from sources.records.queries.expressions import among
from sources.records.queries.scope import public_queryset

#: Of each list, on the page. The workbook has them all.
MAX_SHOWN = 200
NAMED_COLUMNS: Columns = {
    "Game": "game",
    "Place": "region",
    "Date": lambda named: date_words(named.date),
    "Source": "passage",
    "Summary": "game.summary",
    "Review": "game.get_review_display",
    "Address": lambda named: Address(named.game.get_absolute_url()),
}


@dataclass(frozen=True)
class Further:
    """Games that are named where no variant is found, and whatever lacks a place or a date."""

    browse: Browse

    @cached_property
    def _mentions(self) -> tuple[list[Mention], list[Mention]]:
        browse = self.browse
        variants, found = public_queryset(Variant).order_by(), browse.variants()
        variants = variants if found is None else variants.filter(pk__in=among(found))
        with_rules = set(variants.values_list("game", flat=True).distinct())
        fitting, possible = sift(browse.mentions, browse.regions, browse.years)
        named = first_of_each(fitting, with_rules)
        listed = with_rules | {each.game for each in named}
        if possible:
            listed |= set(self._possible_variants.values_list("game", flat=True))
            # A game that has variants is placed by them.
            described = set(public_queryset(Variant).values_list("game", flat=True))
            possible = [each for each in possible if each.region or each.game not in described]
        return named, first_of_each(possible, listed)

    @property
    def named_count(self) -> int:
        return len({each.game for each in self._mentions[0]})

    @cached_property
    def named(self) -> list[tuple[Game, list[Named]]]:
        games = set(list(dict.fromkeys(each.game for each in self._mentions[0]))[:MAX_SHOWN])
        shown = with_records([each for each in self._mentions[0] if each.game in games])
        return [(game, list(some)) for game, some in groupby(shown, attrgetter("game"))]

    @cached_property
    def _possible_variants(self) -> QuerySet[Variant]:
        ids = self.browse.possible_variants()
        return public_queryset(Variant).filter(pk__in=among(ids)) if ids else Variant.objects.none()

    @cached_property
    def possible_count(self) -> int:
        return self._possible_variants.count() + len({each.game for each in self._mentions[1]})

    @cached_property
    def possible(self) -> list[Variant | Game]:
        games = public_queryset(Game).filter(pk__in=among(each.game for each in self._mentions[1]))
        return [*games[:MAX_SHOWN], *self._possible_variants[:MAX_SHOWN]]

    def sheets(self) -> Iterator[Sheet]:
        named, possible = map(with_records, self._mentions)
        if named:
            yield table("games only named", NAMED_COLUMNS, named)
        if self._possible_variants.exists():
            yield record_sheet(self._possible_variants, "variants not placed or dated")
        if possible:
            yield table("games not placed or dated", NAMED_COLUMNS, possible)
