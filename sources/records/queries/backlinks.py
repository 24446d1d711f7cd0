"""The records that refer to a record."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from sources.records.citation import Citation, Stance
from sources.records.record import Part, Record

MAX_SHOWN = 100


@dataclass(frozen=True)
class Backlinks:
    heading: str
    records: list[Record]
    more: int


def backlinks(record: Record, leave_out: Collection[type[Record]] = ()) -> list[Backlinks]:
    """The public records that refer to it, by kind. Those that it contradicts are listed apart."""
    conditions: dict[tuple[type[Record], str], Q] = defaultdict(Q)
    for model, name in _relations_to(type(record)):
        owner = _owner(model)
        if owner in leave_out or not owner.backlinked:
            continue
        # Most relations are empty, and a scoped query is slow to build.
        if not (referring := model.objects.filter(**{name: record})).exists():
            continue
        if issubclass(model, Record):
            conditions[owner, "link here"] |= Q(pk__in=referring.values("pk"))
            continue
        parts = referring.public().values(model.owner_field())
        if issubclass(model, Citation):
            against = parts.filter(stance=Stance.CONTRADICTS)
            conditions[owner, "this speaks against"] |= Q(pk__in=against)
            parts = parts.filter(stance=Stance.SUPPORTS)
        conditions[owner, "link here"] |= Q(pk__in=parts)
    groups = []
    for (owner, how), condition in conditions.items():
        queryset = owner.objects.linked().filter(condition)
        if shown := list(queryset[:MAX_SHOWN]):
            more = queryset.count() - MAX_SHOWN if len(shown) == MAX_SHOWN else 0
            groups.append(Backlinks(f"{owner._meta.verbose_name_plural} that {how}", shown, more))
    return sorted(groups, key=lambda group: group.heading)


def referring_to(model: type[Record], records: Sequence[Record]) -> Iterator[QuerySet[Record]]:
    """For each relation, the records that refer to any of these, public or not."""
    for related, name in _relations_to(model) if records else ():
        queryset = related.objects.filter(**{f"{name}__in": records})
        yield _owner(related).objects.filter(pk__in=queryset.values(related.owner_field() or "pk"))


def curators_link_to(record: Record) -> bool:
    """Whether any record that a curator has made or changed refers to it, public or not."""
    return any(each.filter(curated=True).exists() for each in referring_to(type(record), [record]))


def _relations_to(model: type[Record]) -> Iterator[tuple[type[Record] | type[Part], str]]:
    """Each model and field that refers to `model`, other than a part's field for its owner."""
    for relation in model._meta.related_objects:
        related, name = relation.related_model, relation.field.name
        assert isinstance(related, type)
        if issubclass(related, Record | Part) and name != related.owner_field():
            yield related, name


def _owner(model: type[Record] | type[Part]) -> type[Record]:
    owner = model.required_relations()[model.owner_field()] if issubclass(model, Part) else model
    assert issubclass(owner, Record)
    return owner
