"""Unique slugs for many new records, without a query for each attempt."""

import re
from collections import Counter

from django.utils.text import slugify

from sources.records.history import FormerSlug
from sources.records.record import NAME_LENGTH, SLUG, Record
from sources.records.writing_systems import romanised
from sources.texts.folding import folded

_MAX_STEM_LENGTH = 60


class SlugAllocator:
    def __init__(self, model: type[Record]) -> None:
        former = FormerSlug.objects.filter(kind=model.label())
        self._taken = {
            slug
            for queryset in (model.objects, former)
            for slug in queryset.values_list("slug", flat=True)
        }
        self._last: Counter[str] = Counter()
        self._noun = slugify(str(model._meta.verbose_name))

    def claim(self, slug: str) -> bool:
        """Reserve this exact slug if it is valid and free, and return whether it was."""
        if len(slug) > NAME_LENGTH or not re.fullmatch(SLUG, slug) or slug in self._taken:
            return False
        self._taken.add(slug)
        return True

    def make(self, words: str) -> str:
        latin = folded(romanised(words[:200]))
        stem = latin[:_MAX_STEM_LENGTH].strip().replace(" ", "-") or self._noun
        while True:
            self._last[stem] += 1
            slug = stem if self._last[stem] == 1 else f"{stem}-{self._last[stem]}"
            if self.claim(slug):
                return slug
