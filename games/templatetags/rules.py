"""Showing claims and rulebooks."""

import json
from itertools import accumulate
from typing import Any

from django import template

from games.models import Claim, Variant
from games.rulebook import Rulebook
from games.value_words import value_words

register = template.Library()


@register.filter
def rulebook(variant: Variant) -> Rulebook:
    """For a variant whose public claims are loaded."""
    return Rulebook(variant, variant.claims.all())


@register.filter
def answer(claim: Claim) -> str:
    return value_words(claim.parameter, claim.value)


@register.filter
def stacked(tally: dict[str, int]) -> list[tuple[str, int, int]]:
    """Each basis, where its part of a bar starts, and how long it is."""
    starts = accumulate(tally.values(), initial=0)
    return [(basis, start, tally[basis]) for basis, start in zip(tally, starts, strict=False)]


@register.filter
def named(claims: dict[str, Claim], names: list[str]) -> list[Claim]:
    return [claims[name] for name in names if name in claims]


@register.filter
def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
