"""The kinds of filter that collections share."""

from functools import cache
from typing import Any

from django.contrib.admin.utils import lookup_spawns_duplicates
from django.core.exceptions import BadRequest, ValidationError
from django.db.models import Q
from django.db.models.functions import Coalesce

from sources.api.base.parameters import Asked, Filter
from sources.api.base.schemas import A_SLUG, FLAG, TEXT, word_of
from sources.models import Informant, Passage, Region, Source
from sources.places.gazetteer import RegionTree
from sources.records.citation import Stance
from sources.records.dates import LONGEST_DATE, valid_date, years
from sources.records.queries.statements import among
from sources.records.record import Record
from sources.texts.citation_queries import GUESSES

WITH_GUESSES = Filter("guesses", "Count borrowed and editorial claims too.", FLAG)


@cache
def on_field(model: Any, name: str) -> Filter:
    """A link, a choice or a flag of the record itself."""
    field = model._meta.get_field(name)
    if field.is_relation:
        return on_link(name, name, field.related_model)
    if field.choices:
        words = [word for word, _ in field.flatchoices]
        return Filter(
            name, "", word_of(words), lambda rows, a: rows.filter(**{name: a.word(words)})
        )
    return Filter(name, "", FLAG, lambda rows, asked: rows.filter(**{name: asked.flag()}))


def on_link(name: str, path: str, model: type[Record]) -> Filter:
    def narrow(rows: Any, asked: Asked) -> Any:
        link = Q(**{path: asked.record(model)})
        if not lookup_spawns_duplicates(rows.model._meta, path):
            return rows.filter(link)
        return rows.filter(pk__in=rows.model.objects.filter(link).values("pk"))

    return Filter(name, "A slug, present or former.", A_SLUG, narrow)


def in_region(path: str = "region", name: str = "region") -> Filter:
    def narrow(rows: Any, asked: Asked) -> Any:
        within = among(RegionTree().within(asked.record(Region).pk))
        return rows.filter(pk__in=rows.model.objects.filter(**{f"{path}__in": within}).values("pk"))

    return Filter(name, "In this region, or in one that lies within it.", A_SLUG, narrow)


def overlapping(name: str, what: str, *dates: str) -> Filter:
    """The first of `dates` that a record has is tested. An open end counts as the known one."""

    def narrow(rows: Any, asked: Asked) -> Any:
        if len(asked.text) > LONGEST_DATE:
            raise asked.refusal(f"must be a date of at most {LONGEST_DATE} characters")
        try:
            valid_date(asked.text)
        except ValidationError as error:
            raise BadRequest(f"{name}: {error.messages[0]}") from None
        first, last = years(asked.text)
        dated = rows.model.objects.alias(
            begins=Coalesce(*(date + end for date in dates for end in ("_from", "_to"))),
            ends=Coalesce(*(date + end for date in dates for end in ("_to", "_from"))),
        ).filter(begins__isnull=False)
        dated = dated if first is None else dated.filter(ends__gte=first)
        dated = dated if last is None else dated.filter(begins__lte=last)
        return rows.filter(pk__in=dated.values("pk"))

    words = f"{what} in a year that this date allows: 1906, 196X, 1890/1910 or ../1885."
    return Filter(name, words, TEXT, narrow)


def resting_on(citation: Any, subject: str = "subject") -> tuple[Filter, ...]:
    """By what supports a record. A guess rests on nothing, unless guesses are asked for."""

    def by(name: str, path: str, model: type[Record]) -> Filter:
        def narrow(rows: Any, asked: Asked) -> Any:
            cited = citation.objects.all() if asked.sees_all else citation.objects.public()
            cited = cited.filter(stance=Stance.SUPPORTS, **{path: asked.record(model)})
            rows = rows.filter(pk__in=cited.values(subject))
            if asked.other("guesses").flag():
                return rows
            return rows.exclude(GUESSES.get(rows.model, Q(pk=None)))

        return Filter(name, f"Supported by this {name}.", A_SLUG, narrow)

    return (
        by("source", "passage__source", Source),
        by("passage", "passage", Passage),
        by("informant", "informants", Informant),
    )
