"""Counting and finding variants by their traits. Without `guesses`, only evidence counts."""

from collections.abc import Collection
from typing import Any

from django.db.models import Count, Min

from games.models import Trait, Variant
from sources.records.dates import today
from sources.records.queries.statements import blank, blank_text, prepared


def counts(
    kind: str, guesses: bool, among: Collection[int] | None = None, most: int | None = None
) -> dict[int, int]:
    """How many variants, of all or of those `among`, have each value: the commonest first."""
    return dict(_counts(guesses, among is not None, most).run(among or (), text=kind))


def having(kind: str, values: Collection[int], guesses: bool) -> set[int]:
    return {variant for (variant,) in _having(guesses).run(values, text=kind)}


def value_by_variant(kind: str) -> list[tuple[int, int]]:
    """In the order of the variants' ids."""
    return sorted(map(tuple, _values().run(text=kind)))


def answers_near(variant: Variant, engine: str) -> set[int]:
    """For each answer that the engine's variants adopt, a claim; and one of the same game."""
    in_game = (row for row in _answers_in_game().run([variant.game_id]) if row[0] == engine)
    return {claim for *_, claim in (*_answers().run(text=engine), *in_game)} - {None}


def _standing(guesses: bool) -> Any:
    column = "guessed_from" if guesses else "evident_from"
    return Trait.objects.filter(kind=blank_text(), **{f"{column}__lte": today()})


@prepared
def _counts(guesses: bool, is_narrowed: bool, most: int | None) -> Any:
    rows = _standing(guesses).filter(**{"variant_id__in": blank()} if is_narrowed else {})
    return rows.values_list("value").annotate(n=Count("*")).order_by("-n", "value")[:most]


@prepared
def _having(guesses: bool) -> Any:
    return _standing(guesses).filter(value__in=blank()).values_list("variant_id")


@prepared
def _values() -> Any:
    return Trait.objects.filter(kind=blank_text()).values_list("variant_id", "value")


def _first_claims(traits: Any) -> Any:
    return traits.values_list("engine", "kind", "value").annotate(Min("claim_id"))


@prepared
def _answers() -> Any:
    return _first_claims(Trait.objects.filter(engine=blank_text()))


@prepared
def _answers_in_game() -> Any:
    kin = Variant.objects.filter(game__in=blank()).values("pk")
    return _first_claims(Trait.objects.filter(variant_id__in=kin))
