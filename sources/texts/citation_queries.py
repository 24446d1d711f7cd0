"""Queries for the records that cite passages."""

from collections import defaultdict
from collections.abc import Iterator

from django.apps import apps
from django.db.models import Count, Q, QuerySet

from sources.records.citation import Citation, Stance
from sources.records.record import Record

MAX_SHOWN = 300
#: By model, the records that may cite a passage that does not bear them out. Apps add to it in
#: `ready()`.
GUESSES: dict[type[Record], Q] = {}
#: Each concrete citation model's foreign key to the record that cites.
_SUBJECT = "subject"


def _citations(**lookups: object) -> Iterator[tuple[type[Record], QuerySet[Citation]]]:
    for model in apps.get_models():
        if issubclass(model, Citation):
            cited = model.required_relations()[_SUBJECT]
            assert issubclass(cited, Record)
            yield cited, model.objects.public().filter(**lookups)


def resting_on(**lookups: object) -> dict[type[Record], QuerySet[Record]]:
    """By model, the public records, guesses apart, supported by a citation that fits `lookups`."""
    return {
        model: model.objects.linked()
        .filter(pk__in=citations.filter(stance=Stance.SUPPORTS).values(_SUBJECT))
        .exclude(GUESSES.get(model, Q(pk=None)))
        for model, citations in _citations(**lookups)
    }


def citing_each(passage_ids: list[int]) -> dict[int, list[tuple[Record, bool]]]:
    """For each passage, the records that cite it, each with whether it supports them."""
    found = defaultdict(list)
    for model, citations in _citations(passage__in=passage_ids):
        records = {
            r.pk: r for r in model.objects.linked().filter(pk__in=citations.values(_SUBJECT))
        }
        for passage, subject, stance in citations.values_list("passage", _SUBJECT, "stance"):
            found[passage].append((records[subject], stance == Stance.SUPPORTS))
    return found


def gathered(
    querysets: dict[type[Record], QuerySet[Record]],
) -> Iterator[tuple[str, list[tuple[Record, int]], int]]:
    """For each model, yield a heading, its first records, and how many more there are.

    Records that another holds, as a variant does claims, are shown as their holders, each with a
    count. For other models the count is 0.
    """
    for model in sorted(querysets, key=lambda model: str(model._meta.verbose_name)):
        queryset = querysets[model]
        name = str(model._meta.verbose_name_plural)
        field_name = next(
            (
                field_name
                for field_name in model.required_relations()
                if _is_held(model, field_name)
            ),
            None,
        )
        counts = (
            dict(queryset.values_list(field_name).annotate(Count("pk")).order_by())
            if field_name
            else {}
        )
        if field_name:
            holder = model.required_relations()[field_name]
            assert issubclass(holder, Record)
            queryset = holder.objects.linked().filter(pk__in=queryset.values(field_name))
        if shown := list(queryset[:MAX_SHOWN]):
            more = queryset.count() - MAX_SHOWN if len(shown) == MAX_SHOWN else 0
            yield name, [(row, n if (n := counts.get(row.pk, 0)) > 1 else 0) for row in shown], more


def _is_held(model: type[Record], field_name: str) -> bool:
    holder, reverse = (
        model.required_relations()[field_name],
        model._meta.get_field(field_name).remote_field,
    )
    return issubclass(holder, Record) and reverse is not None and holder.holds == reverse.name
