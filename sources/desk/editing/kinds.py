"""Working with records of any model and status, deleted ones included."""

from contextlib import suppress
from typing import Any, TypeVar

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.http import Http404

from sources.fieldwork.masking.fields import for_curators
from sources.fieldwork.masking.masks import Mask
from sources.records.documents import Document, assign
from sources.records.history import Revision
from sources.records.queries.scope import ScopedQuerySet
from sources.records.record import SLUG, Record, Status, record_models

RECORD_PATTERN = rf"(?P<kind>[a-z]+\.[a-z]+)/(?P<key>{SLUG})"

RecordT = TypeVar("RecordT", bound=Record)


def not_withdrawn(model: type[RecordT]) -> ScopedQuerySet[RecordT]:
    queryset: ScopedQuerySet[Any] = model.objects.exclude(status=Status.WITHDRAWN)
    return queryset


def models_by_label() -> dict[str, type[Record]]:
    return {model.label(): model for model in sorted(record_models(), key=plural)}


def plural(model: type[Record]) -> str:
    return str(model._meta.verbose_name_plural)


def get_model_or_404(label: str) -> type[Record]:
    if label not in models_by_label():
        raise Http404
    return models_by_label()[label]


def display_name(model: type[Record], key: str, proposed: Document | None = None) -> str:
    """Name a record as it is stored, or else as it was last saved, or else as it is proposed."""
    if record := model.objects.filter(key=key).first():
        return str(record)
    last = Revision.objects.filter(kind=model.label(), key=key, document__isnull=False).first()
    document, record = (last and last.document) or proposed or {}, model()
    document = for_curators(model, document, Mask(model, key, document))
    with suppress(ValidationError):
        assign(record, document)
    try:
        return str(record)
    except ObjectDoesNotExist:
        return str(document.get("slug") or model._meta.verbose_name)
