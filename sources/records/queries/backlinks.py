"""The records that link to a record."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.db.models import Q

from sources.records.citation import Citation, Stance
from sources.records.queries.loading import Loader
from sources.records.queries.statements import blank, prepared
from sources.records.record import Part, Record

MOST_SHOWN = 100


@dataclass(frozen=True)
class Backlinks:
    heading: str
    records: list[Record]
    more: int


def backlinks(record: Record, leave_out: Collection[type[Record]] = ()) -> list[Backlinks]:
    """Those that cite it as evidence against them are listed apart, not as resting on it."""
    groups = []
    for model, how in _ways(type(record)):
        if model in leave_out or not model.backlinked:
            continue
        ids = _linking(type(record), model, how).run([record.pk])
        if shown := Loader().in_order(model, ids[:MOST_SHOWN]):
            heading = f"{model._meta.verbose_name_plural} that {how}"
            groups.append(Backlinks(heading, shown, len(ids[MOST_SHOWN:])))
    return sorted(groups, key=lambda group: group.heading)


@prepared
def _linking(linked: type[Record], model: type[Record], how: str) -> Any:
    return model.objects.public().filter(_conditions(linked)[model, how]).values_list("pk")


@cache
def _ways(linked: type[Record]) -> list[tuple[Any, str]]:
    return list(_conditions(linked))


def _conditions(linked: type[Record]) -> dict[tuple[Any, str], Q]:
    conditions: dict[tuple[Any, str], Q] = defaultdict(Q)
    for relation in linked._meta.related_objects:
        model: Any = relation.related_model
        link = Q(**{f"{relation.field.name}__in": blank()})
        if issubclass(model, Record):
            conditions[model, "link here"] |= Q(pk__in=model.objects.filter(link).values("pk"))
        elif issubclass(model, Part) and relation.field.name != model.owner_field():
            owner, parts = model.needs()[model.owner_field()], model.objects.public().filter(link)
            if issubclass(model, Citation):
                against = parts.filter(stance=Stance.CONTRADICTS).values(model.owner_field())
                conditions[owner, "this speaks against"] |= Q(pk__in=against)
                parts = parts.filter(stance=Stance.SUPPORTS)
            conditions[owner, "link here"] |= Q(pk__in=parts.values(model.owner_field()))
    return conditions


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
