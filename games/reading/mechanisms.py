"""Classing games by their mechanism, which is the family that plays their variants."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from django.db.models import Case, Min, OuterRef, QuerySet, Subquery, When
from django.db.models.functions import Coalesce

from games.engine.registry import FAMILIES, names_in_family
from games.models import Game, Variant

#: In the order in which they are listed.
_MECHANISMS = [
    *(family.title for family in FAMILIES.values()),
    "Described, but not played",
    "Only named",
]
_DESCRIBED, _NAMED = len(FAMILIES), len(FAMILIES) + 1


def by_mechanism(games: QuerySet[Game]) -> QuerySet[Game]:
    """Order them by `mechanism`. A game with variants of several families has the first."""
    family = Case(
        *(When(engine__in=names_in_family(name), then=at) for at, name in enumerate(FAMILIES)),
        default=_DESCRIBED,
    )
    variants = Variant.objects.public().filter(game=OuterRef("pk")).order_by()
    first = variants.values("game").annotate(first=Min(family)).values("first")
    return games.annotate(mechanism=Coalesce(Subquery(first), _NAMED)).order_by("mechanism", "slug")


def grouped(games: Iterable[Game]) -> list[tuple[str, list[Game]]]:
    """The games of `by_mechanism`, under their headings."""
    groups = groupby(games, attrgetter("mechanism"))
    return [(_MECHANISMS[mechanism], list(some)) for mechanism, some in groups]
