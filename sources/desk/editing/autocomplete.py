"""Choosing a record by typing its name, since an archive may have too many for a menu."""

import re
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Case, CharField, F, Q, Value, When
from django.db.models.functions import Cast, Concat, Trim
from django.http import HttpRequest
from django.utils.text import slugify

from sources.models import Consent, Informant, Person, Region
from sources.reading.query_parameters import chosen_text
from sources.records.documents import Document
from sources.records.record import SLUG, Record, Status

MAX_MENU_CHOICES = 200
MAX_SUGGESTIONS = 20
_NAME_THAT_MAY_BE_SHOWN = Case(
    When(consent=Consent.NAMED, then="name"),
    When(consent=Consent.PSEUDONYM, then="pseudonym"),
    default=Concat(Value("Withheld informant "), Cast("pk", CharField())),
)


def sought_in(request: HttpRequest, name: str) -> str:
    """What was typed in a search box, in a form that either database accepts."""
    return chosen_text(request, name).replace("\0", "").strip()[:200]


@dataclass(frozen=True)
class NameLookup:
    """A name that two records share is followed by the slug: “Macao [macao-2]”."""

    model: type[Record]
    noun: str

    def rows(self) -> Any:
        rows = self.model.objects.exclude(status=Status.WITHDRAWN)
        if self.model is Person:
            return rows.annotate(
                shown=Trim(Concat("given", Value(" "), "family")),
                filed=Concat("family", Value(", "), "given"),
            )
        if self.model is Informant:
            return rows.annotate(shown=_NAME_THAT_MAY_BE_SHOWN, filed=_NAME_THAT_MAY_BE_SHOWN)
        return rows.annotate(shown=F("name"), filed=F("name"))

    def _called(self, name: str) -> list[Record]:
        # SQLite folds the case of ASCII only, so the slug stands in for the folded name.
        alike = Q(shown__iexact=name) | Q(filed__iexact=name) | Q(slug=slugify(name))
        return list(self.rows().filter(alike)[:MAX_SUGGESTIONS])

    def label(self, record: Record) -> str:
        is_alone = self._called(str(record)) == [record]
        return str(record) if is_alone else f"{record} [{record.slug}]"

    def suggestions(self, typed: str) -> list[str]:
        alike = Q(shown__icontains=typed) | Q(filed__icontains=typed)
        if slug := slugify(typed):
            alike |= Q(slug__contains=slug)
        return [self.label(record) for record in self.rows().filter(alike)[:MAX_SUGGESTIONS]]

    def find(self, typed: str) -> Record | None:
        if exact := re.search(rf"\[({SLUG})\]$", typed):
            return self.model.objects.filter(slug=exact[1]).first()
        found = self._called(typed)
        if len(found) > 1:
            labels = "; ".join(f"{record} [{record.slug}]" for record in found)
            raise ValidationError(f"More than one {self.noun} is so called. Type one of: {labels}.")
        return found[0] if found else None

    def unknown(self, typed: str) -> str:
        near = self.suggestions(typed)[:5] or self.suggestions(typed[:4])[:5]
        guess = f" It has: {'; '.join(near)}." if near else ""
        return f"The archive has no {self.noun} called “{typed}”.{guess}"

    def document(self, typed: str) -> Document:
        if self.model is not Person:
            return {"name": typed}
        family, _, given = typed.partition(",")
        return {"family": family.strip(), "given": given.strip()}


NAME_LOOKUPS = {
    "region": NameLookup(Region, "place"),
    "informant": NameLookup(Informant, "informant"),
}
