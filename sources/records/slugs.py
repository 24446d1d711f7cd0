"""Generating slugs, keeping former ones, and finding a record by its slug."""

import re
from typing import TypeVar

from django.core.exceptions import ValidationError
from django.http import Http404
from django.utils.text import slugify

from sources.records.history import FormerSlug, Merger
from sources.records.masking import masking
from sources.records.queries.scope import ScopedQuerySet
from sources.records.record import NAME_LENGTH, SLUG, Document, Record, Status
from sources.records.writing_systems import romanised

RecordT = TypeVar("RecordT", bound=Record)


class MovedError(Exception):
    def __init__(self, slug: str) -> None:
        self.slug = slug


class GoneError(Exception):
    """The record with this slug was public once, and has been withdrawn or deleted."""


def get_public_record(queryset: ScopedQuerySet[RecordT], slug: str) -> RecordT:
    """The public record with this slug. Raises `MovedError`, `GoneError` or `Http404`."""
    for found in queryset.public().filter(slug=slug).order_by():
        return found
    model = queryset.model
    former = FormerSlug.objects.filter(kind=model.label(), slug=slug).first()
    key = former and Merger.successors(model, [former.key]).get(former.key, former.key)
    record = model.objects.filter(**{"key": key} if key else {"slug": slug}).first()
    if record is None:
        raise GoneError if former else Http404
    if model.objects.public().filter(pk=record.pk).exists():
        raise MovedError(record.slug)
    raise GoneError if _is_withdrawn(record) and record.ever_published else Http404


def merged_at(model: type[Record], slug: str) -> Merger | None:
    """The merger, if any, that removed the record which had this slug."""
    former = FormerSlug.objects.filter(kind=model.label(), slug=slug)
    return Merger.objects.filter(kind=model.label(), key__in=former.values("key")).first()


def current_slugs(model: type[Record], slugs: list[str]) -> dict[str, str]:
    """Map each well-formed slug to the slug that has replaced it, or else to itself."""
    asked = [slug for slug in slugs if re.fullmatch(SLUG, slug)]
    formers = FormerSlug.objects.filter(kind=model.label(), slug__in=asked)
    keys = dict(formers.values_list("slug", "key"))
    merged = Merger.successors(model, keys.values())
    keys = {slug: merged.get(key, key) for slug, key in keys.items()}
    now = dict(model.objects.filter(key__in=keys.values()).values_list("key", "slug"))
    moved = {slug: now[key] for slug, key in keys.items() if key in now}
    return {slug: moved.get(slug, slug) for slug in asked}


def has_had_slug(record: Record, slug: object) -> bool:
    formers = FormerSlug.objects.filter(kind=record.label(), key=record.key)
    return slug == record.slug or slug in list(formers.values_list("slug", flat=True))


def is_taken(record: Record, slug: str) -> bool:
    """Whether another record of its kind has the slug, or once had it."""
    current = type(record).objects.filter(slug=slug).order_by().values_list("key", flat=True)
    former = FormerSlug.objects.filter(kind=record.label(), slug=slug).values_list("key", flat=True)
    return any(key != record.key for key in (*current, *former))


def assign_slug(record: Record, values: Document, validate_unique: bool = True) -> None:
    """Generate a slug if there is none, and reject one that another record has or once had.

    One that holds a hidden informant's name is made afresh. Without `validate_unique`, a given
    slug is left to the unique constraint, which is enough only while there is no former slug.
    """
    without_names = masking().slug_cleaner(record, values)
    if without_names(record.slug) != record.slug and not record.keeps_its_slug():
        record.slug = ""
    if record.slug:
        if validate_unique and is_taken(record, record.slug):
            raise ValidationError({"slug": "This is, or once was, another record's address."})
        return
    made = slugify(romanised(without_names(record.slug_words())).replace("_", " "))
    words = slugify(without_names(made))[: NAME_LENGTH - 10].strip("-")
    stem = record.slug = words or slugify(str(record._meta.verbose_name))
    number = 1
    while is_taken(record, record.slug):
        number += 1
        record.slug = f"{stem}-{number}"


def remember_slug(record: Record, former: str) -> None:
    """Keep a former public slug for redirects. A secret record keeps none."""
    formers = FormerSlug.objects.filter(kind=record.label(), key=record.key)
    if record.is_secret:
        formers.delete()
        return
    formers.filter(slug=record.slug).delete()
    if former and masking().slug_cleaner(record, {})(former) == former:
        FormerSlug.objects.create(kind=record.label(), key=record.key, slug=former)


def _is_withdrawn(record: Record) -> bool:
    if record.is_secret:
        return False
    needed = (getattr(record, name) for name in record.required_relations())
    return record.status == Status.WITHDRAWN or any(_is_withdrawn(other) for other in needed)
