"""Keeping hidden informants' names out of stored words, which nobody can edit, and out of slugs."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django.db.models import QuerySet
from django.utils.text import slugify

from sources.models.informant import Consent, Informant, InformantKind

WITHHELD = "[name withheld]"
Mask = Callable[[str], str]


def hidden_informants() -> QuerySet[Informant]:
    return Informant.objects.exclude(consent=Consent.NAMED).filter(erased=False)


def secret_names() -> re.Pattern[str] | None:
    return pattern_of(tuple(each.name for each in hidden_informants()))


@lru_cache(maxsize=4)
def pattern_of(names: tuple[str, ...]) -> re.Pattern[str] | None:
    """Whole names, in any case, with or without their accents, and as slugs."""
    forms = {
        tuple(form.split()) for name in names for form in (name, _slug(name).replace("-", " "))
    }
    either = [r"[\s_-]+".join(map(re.escape, words)) for words in forms if words]
    longest_first = "|".join(sorted(either, key=len, reverse=True))
    return re.compile(rf"(?<![^\W_])(?:{longest_first})(?![^\W_])", re.I) if either else None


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
    people = hidden_informants().filter(kind=InformantKind.PERSON).order_by()
    for name in map(_slug, people.values_list("name", flat=True)):
        while name and ("-" in name or not is_shipped) and f"-{name}-" in f"-{slug}-":
            slug = f"-{slug}-".replace(f"-{name}-", "-").strip("-")
    return slug


def _slug(name: str) -> str:
    return str(slugify(name.replace("_", " ")))
