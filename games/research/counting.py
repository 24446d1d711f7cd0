"""Counting and finding variants by their traits. Without `guesses`, only evidence counts."""

from collections.abc import Collection

from django.db.models import Count, Min, QuerySet

from games.models import Trait, Variant
from sources.records.dates import today
from sources.records.queries.expressions import among


def counts(
    kind: str, guesses: bool, variants: Collection[int] | None = None, limit: int | None = None
) -> dict[int, int]:
    """Count the variants that have each value, commonest first. `variants` narrows the count."""
    traits = _visible_traits(kind, guesses)
    if variants is not None:
        traits = traits.filter(variant_id__in=among(variants))
    return dict(traits.values_list("value").annotate(n=Count("*")).order_by("-n", "value")[:limit])


def having(kind: str, values: Collection[int], guesses: bool) -> set[int]:
    """Return the ids of the variants that have any of these values."""
    traits = _visible_traits(kind, guesses).filter(value__in=among(values))
    return set(traits.values_list("variant_id", flat=True))


def value_by_variant(kind: str) -> list[tuple[int, int]]:
    """Return pairs of a variant's id and its value, in order of id."""
    return sorted(Trait.objects.filter(kind=kind).values_list("variant_id", "value"))


def answers_near(variant: Variant, engines: Collection[str]) -> set[int]:
    """Return the id of a claim for each answer that the variants of these engines adopt.

    Where a variant of the same game adopts the answer, one of that game's claims is added.
    """
    of_game = Variant.objects.filter(game=variant.game_id, engine__in=engines).values("pk")
    # Filtering the game's traits by engine in SQL would invite a scan of all the engines'.
    in_game = _first_claims(Trait.objects.filter(variant_id__in=of_game))
    return in_game | _first_claims(Trait.objects.filter(engine__in=engines))


def _visible_traits(kind: str, guesses: bool) -> QuerySet[Trait]:
    column = "guessed_from" if guesses else "evident_from"
    return Trait.objects.filter(kind=kind, **{f"{column}__lte": today()})


def _first_claims(traits: QuerySet[Trait]) -> set[int]:
    answers = traits.values_list("kind", "value").annotate(Min("claim_id"))
    return {claim for _, _, claim in answers if claim}
