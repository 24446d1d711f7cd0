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


def backlinks(
    records: Sequence[Record], leave_out: Collection[type[Record]] = ()
) -> list[Backlinks]:
    """The first few of each kind of `public_referrers`."""
    groups = []
    for queryset, is_against in public_referrers(records, leave_out):
        if shown := list(queryset[:MAX_SHOWN]):
            more = queryset.count() - MAX_SHOWN if len(shown) == MAX_SHOWN else 0
            how = "this speaks against" if is_against else "link here"
            heading = f"{queryset.model._meta.verbose_name_plural} that {how}"
            groups.append(Backlinks(heading, shown, more))
    return sorted(groups, key=lambda group: group.heading)


def public_referrers(
    records: Sequence[Record], leave_out: Collection[type[Record]] = ()
) -> list[tuple[QuerySet[Record], bool]]:
    """By kind, the public records that refer to any of these, which are of one kind.

    Those that they contradict come apart, and are marked `True`.
    """
    conditions: dict[tuple[type[Record], bool], Q] = defaultdict(Q)
    for model, name in _relations_to(type(records[0])):
        owner = _owner(model)
        if owner in leave_out or not owner.backlinked:
            continue
        # Most relations are empty, and a scoped query is slow to build.
        if not (referring := model.objects.filter(**{f"{name}__in": records})).exists():
            continue
        if issubclass(model, Record):
            conditions[owner, False] |= Q(pk__in=referring.values("pk"))
            continue
        parts = referring.public().values(model.owner_field())
        if issubclass(model, Citation):
            conditions[owner, True] |= Q(pk__in=parts.filter(stance=Stance.CONTRADICTS))
            parts = parts.filter(stance=Stance.SUPPORTS)
        conditions[owner, False] |= Q(pk__in=parts)
    return [
        (owner.objects.linked().filter(condition), is_against)
        for (owner, is_against), condition in conditions.items()
    ]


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
