"""The records that link to a record."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.db.models import Q

from sources.records.citation import Citation, Stance
from sources.records.record import Part, Record

MOST_SHOWN = 100


@dataclass(frozen=True)
class Backlinks:
    heading: str
    records: list[Record]
    more: int


def backlinks(record: Record, leave_out: Collection[type[Record]] = ()) -> list[Backlinks]:
    """Those that cite it as evidence against them are listed apart, not as resting on it."""
    conditions: dict[tuple[Any, str], Q] = defaultdict(Q)
    for relation in record._meta.related_objects:
        model: Any = relation.related_model
        link = Q(**{relation.field.name: record})
        if issubclass(model, Record):
            conditions[model, "link here"] |= Q(pk__in=model.objects.filter(link).values("pk"))
        elif issubclass(model, Part) and relation.field.name != model.owner_field():
            owner, parts = model.needs()[model.owner_field()], model.objects.public().filter(link)
            if issubclass(model, Citation):
                against = parts.filter(stance=Stance.CONTRADICTS).values(model.owner_field())
                conditions[owner, "this speaks against"] |= Q(pk__in=against)
                parts = parts.filter(stance=Stance.SUPPORTS)
            conditions[owner, "link here"] |= Q(pk__in=parts.values(model.owner_field()))
    groups = []
    for (model, how), condition in conditions.items():
        if model in leave_out or not model.backlinked:
            continue
        rows = model.objects.linked().filter(condition)
        if shown := list(rows[:MOST_SHOWN]):
            more = rows.count() - MOST_SHOWN if len(shown) == MOST_SHOWN else 0
            groups.append(Backlinks(f"{model._meta.verbose_name_plural} that {how}", shown, more))
    return sorted(groups, key=lambda group: group.heading)


def curators_link_to(record: Record) -> bool:
    """Whether any record that a curator has made or changed links to it, public or not."""
    for relation in record._meta.related_objects:
        model: Any = relation.related_model
        rows = model._default_manager.filter(**{relation.field.name: record})
        if issubclass(model, Record) and rows.filter(curated=True).exists():
            return True
        if issubclass(model, Part) and rows.filter(**{f"{model.owner_field()}__curated": True}):
            return True
    return False
