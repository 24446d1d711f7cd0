"""The public records that link to a record."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.db.models import Q

from sources.records.record import Part, Record

MOST_SHOWN = 100


@dataclass(frozen=True)
class Backlinks:
    heading: str
    records: list[Record]
    more: int


def backlinks(record: Record, leave_out: Collection[type[Record]] = ()) -> list[Backlinks]:
    conditions: dict[Any, Q] = defaultdict(Q)
    for relation in record._meta.related_objects:
        model: Any = relation.related_model
        link = Q(**{relation.field.name: record})
        if issubclass(model, Record):
            conditions[model] |= Q(pk__in=model.objects.filter(link).values("pk"))
        elif issubclass(model, Part) and relation.field.name != model.owner_field():
            owners = model.objects.public().filter(link).values(model.owner_field())
            conditions[model.needs()[model.owner_field()]] |= Q(pk__in=owners)
    groups = []
    for model, condition in conditions.items():
        if model in leave_out or not model.backlinked:
            continue
        rows = model.objects.linked().filter(condition)
        if shown := list(rows[:MOST_SHOWN]):
            more = rows.count() - MOST_SHOWN if len(shown) == MOST_SHOWN else 0
            groups.append(Backlinks(str(model._meta.verbose_name_plural), shown, more))
    return sorted(groups, key=lambda group: group.heading)
