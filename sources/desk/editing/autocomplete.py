"""Choosing a record by typing its name, since an archive may have too many for a menu."""

import re
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.db.models import Case, CharField, F, Q, QuerySet, Value, When
from django.db.models.functions import Cast, Concat, Trim
from django.http import HttpRequest
from django.utils.text import slugify

from sources.desk.editing.kinds import not_withdrawn
from sources.models import Consent, Informant, Person, Region
from sources.reading.query_parameters import get_query_text
from sources.records.documents import Document
from sources.records.record import SLUG, Record

MAX_MENU_CHOICES = 200
MAX_SUGGESTIONS = 20
_PUBLIC_NAME = Case(
    When(consent=Consent.NAMED, then="name"),
    When(consent=Consent.PSEUDONYM, then="pseudonym"),
    default=Concat(Value("Withheld informant "), Cast("pk", CharField())),
)


def get_search_term(request: HttpRequest, name: str) -> str:
    """Return a search box's query parameter, cut to what either database accepts."""
    return get_query_text(request, name).replace("\0", "").strip()[:200]


@dataclass(frozen=True)
class NameLookup:
    """Finds records by name. A name that two share is followed by the slug: “Macao [macao-2]”."""

    model: type[Record]
    noun: str

    def get_queryset(self) -> QuerySet[Record]:
        """Annotate each record with its name as it is displayed, and as it is sorted."""
        queryset = not_withdrawn(self.model)
        if self.model is Person:
            return queryset.annotate(
                display_name=Trim(Concat("given", Value(" "), "family")),
                sort_name=Concat("family", Value(", "), "given"),
            )
        name = _PUBLIC_NAME if self.model is Informant else F("name")
        return queryset.annotate(display_name=name, sort_name=name)

    def _exact_matches(self, name: str) -> list[Record]:
        # SQLite folds the case of ASCII only, so the slug stands in for the folded name.
        condition = Q(display_name__iexact=name) | Q(sort_name__iexact=name) | Q(slug=slugify(name))
        return list(self.get_queryset().filter(condition)[:MAX_SUGGESTIONS])

    def label(self, record: Record) -> str:
        is_unique = self._exact_matches(str(record)) == [record]
        return str(record) if is_unique else f"{record} [{record.slug}]"

    def suggestions(self, text: str) -> list[str]:
        condition = Q(display_name__icontains=text) | Q(sort_name__icontains=text)
        if slug := slugify(text):
            condition |= Q(slug__contains=slug)
        return [
            self.label(record) for record in self.get_queryset().filter(condition)[:MAX_SUGGESTIONS]
        ]

    def find(self, text: str) -> Record | None:
        if exact := re.search(rf"\[({SLUG})\]$", text):
            return self.model.objects.filter(slug=exact[1]).first()
        matches = self._exact_matches(text)
        if len(matches) > 1:
            labels = "; ".join(f"{record} [{record.slug}]" for record in matches)
            raise ValidationError(f"More than one {self.noun} is so called. Type one of: {labels}.")
        return matches[0] if matches else None

    def not_found_message(self, text: str) -> str:
        near = self.suggestions(text)[:5] or self.suggestions(text[:4])[:5]
        guess = f" It has: {'; '.join(near)}." if near else ""
        return f"The archive has no {self.noun} called “{text}”.{guess}"

    def new_document(self, text: str) -> Document:
        if self.model is not Person:
            return {"name": text}
        family, _, given = text.partition(",")
        return {"family": family.strip(), "given": given.strip()}


NAME_LOOKUPS = {
    "region": NameLookup(Region, "place"),
    "informant": NameLookup(Informant, "informant"),
}
