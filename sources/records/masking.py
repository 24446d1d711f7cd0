"""Keeping hidden informants' names out of stored words, which nobody can edit, and out of slugs."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django.db.models import QuerySet
from django.utils.text import slugify

from sources.models.informant import Consent, Informant, InformantKind
from sources.records.patterns import any_name
from sources.records.statements import prepared

WITHHELD = "[name withheld]"
Mask = Callable[[str], str]


def hidden_informants() -> QuerySet[Informant]:
    return Informant.objects.exclude(consent=Consent.NAMED).filter(erased=False)


def hidden_people() -> list[str]:
    """Their real names. A group or an anonymous person has only a description."""
    return [name for (name,) in _hidden_people().run()]


@prepared
def _hidden_people() -> Any:
    return hidden_informants().filter(kind=InformantKind.PERSON).values_list("name")


def secret_names() -> re.Pattern[str] | None:
    return pattern_of(tuple(hidden_informants().values_list("name", flat=True)))


@lru_cache(maxsize=4)
def pattern_of(names: tuple[str, ...]) -> re.Pattern[str] | None:
    """Whole names, in any case, with or without their accents, and as slugs."""
    return any_name(form for name in names for form in (name, _slug(name)))


def mask_for(is_editor: bool) -> Mask:
    names = None if is_editor else secret_names()
    return (lambda text: names.sub(WITHHELD, text)) if names else str


def masked(value: Any, mask: Mask) -> Any:
    """Every text in some JSON."""
    if isinstance(value, dict):
        return {name: masked(item, mask) for name, item in value.items()}
    if isinstance(value, list):
        return [masked(item, mask) for item in value]
    return mask(value) if isinstance(value, str) else value


def without_hidden_names(slug: str, is_shipped: bool) -> str:
    """A description gives nothing away. In a shipped slug, one word is taken for a common one."""
    for name in map(_slug, hidden_people()):
        while name and ("-" in name or not is_shipped) and f"-{name}-" in f"-{slug}-":
            slug = f"-{slug}-".replace(f"-{name}-", "-").strip("-")
    return slug


@lru_cache(maxsize=10_000)
def _slug(name: str) -> str:
    return str(slugify(name.replace("_", " ")))
