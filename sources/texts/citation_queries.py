"""The records that rest on passages."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.apps import apps
from django.db.models import Count, Q

from sources.records.citation import Citation, Stance
from sources.records.record import Record

MOST_SHOWN = 300
#: By kind, the records that may cite a passage though it does not bear them out. The app that has
#: such a kind says so when it is ready.
GUESSES: dict[type[Record], Q] = {}


def _citations(**where: Any) -> Iterator[tuple[type[Record], Any]]:
    for model in apps.get_models():
        if issubclass(model, Citation):
            cited: Any = model.needs()["subject"]
            yield cited, model.objects.public().filter(**where)


def resting_on(**where: Any) -> dict[type[Record], Any]:
    """By kind, the public records, guesses apart, that a citation fitting `where` supports."""
    return {
        model: model.objects.linked()
        .filter(pk__in=citations.filter(stance=Stance.SUPPORTS).values("subject"))
        .exclude(GUESSES.get(model, Q(pk=None)))
        for model, citations in _citations(**where)
    }


def citing_each(passage_ids: list[int]) -> dict[int, list[tuple[Record, bool]]]:
    """For each passage, the records that cite it, each with whether it supports them."""
    found = defaultdict(list)
    for model, citations in _citations(passage__in=passage_ids):
        records = {
            r.pk: r for r in model.objects.linked().filter(pk__in=citations.values("subject"))
        }
        for passage, subject, stance in citations.values_list("passage", "subject", "stance"):
            found[passage].append((records[subject], stance == Stance.SUPPORTS))
    return found


def gathered(
    resting: dict[type[Record], Any],
) -> Iterator[tuple[str, list[tuple[Record, int]], int]]:
    """For each kind: a heading, its records, and how many more there are.

    A kind that another record holds, as a variant does claims, is shown as its holders, each with
    a count. For other kinds the count is 0.
    """
    for model in sorted(resting, key=lambda model: str(model._meta.verbose_name)):
        rows = resting[model]
        name = str(model._meta.verbose_name_plural)
        link = next((link for link in model.needs() if _is_held(model, link)), None)
        counts = dict(rows.values_list(link).annotate(Count("pk")).order_by()) if link else {}
        if link:
            holder: Any = model.needs()[link]
            rows = holder.objects.linked().filter(pk__in=rows.values(link))
        if shown := list(rows[:MOST_SHOWN]):
            more = rows.count() - MOST_SHOWN if len(shown) == MOST_SHOWN else 0
            yield name, [(row, n if (n := counts.get(row.pk, 0)) > 1 else 0) for row in shown], more


def _is_held(model: type[Record], link: str) -> bool:
    field: Any = model._meta.get_field(link)
    return bool(field.related_model.holds == field.remote_field.name)
