"""Displaying a document's values in words."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from django.db import models

from sources.records.dates import date_words
from sources.records.documents import Document, blank_document, fields_of, parts_of
from sources.records.queries.lookups import record_with_key
from sources.records.queries.scope import Scoped
from sources.records.typed.columns import is_date

Finder = Callable[[Any, str], Any]

#: Past this many characters a text is described by its length.
MAX_DISPLAY_LENGTH = 20_000
#: Fields that their app can put into better words, given the document that they stand in
#: and a way to find the records that it links to.
FORMATTERS: dict[tuple[type[Scoped], str], Callable[[Document, Finder], str]] = {}
#: The same, where the words are not for visitors.
CURATOR_FORMATTERS: dict[tuple[type[Scoped], str], Callable[[Document, Finder], str]] = {}


def display_value(model: type[Scoped], name: str, document: Document, find: Finder) -> str:
    column, value = fields_of(model)[name], document.get(name)
    if value is None or value in ("", {}):
        return ""
    if (model, name) in FORMATTERS and (words := FORMATTERS[model, name](document, find)):
        return words
    if isinstance(column, models.JSONField):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if is_date(column):
        return date_words(value)
    if len(str(value)) > MAX_DISPLAY_LENGTH:
        return f"a text of {len(value):,} characters"
    return str(dict(column.flatchoices).get(value, value))


def field_label(model: type[Scoped], name: str) -> str:
    part = parts_of(model).get(name)
    return str(part._meta.verbose_name_plural if part else fields_of(model)[name].verbose_name)


class ValueFormatter:
    """Displays values for curators, so it names draft and withdrawn records too."""

    def __init__(self) -> None:
        self._find: Finder = cache(record_with_key)

    def lines(self, model: type[Scoped], name: str, document: Document) -> list[str]:
        """The field's display text: one line for a column, or one for each item of a list."""
        value = document.get(name)
        if part := parts_of(model).get(name):
            return ["; ".join(self._said_of(part, item)) for item in value or ()]
        field = fields_of(model)[name]
        if value and (model, name) in CURATOR_FORMATTERS:
            return [CURATOR_FORMATTERS[model, name](document, self._find)]
        if not field.is_relation:
            return [words] if (words := display_value(model, name, document, self._find)) else []
        keys = value if field.many_to_many else [value]
        return [self._name(field.related_model, key) for key in keys or () if key]

    def _said_of(self, part: type[Scoped], item: Document) -> Iterator[str]:
        blank = blank_document(part)
        for place, name in enumerate(blank):
            if item.get(name, blank[name]) != blank[name]:
                words = ", ".join(self.lines(part, name, item))
                yield f"{field_label(part, name)}: {words}" if place else words

    def _name(self, model: Any, key: str) -> str:
        record = self._find(model, key)
        return str(record.menu_label()) if record else f"a deleted {model._meta.verbose_name}"
