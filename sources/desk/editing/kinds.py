"""Finding a record of any kind and status from the desk's addresses, and naming a deleted one."""

from contextlib import suppress

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.http import Http404

from sources.fieldwork.masking.fields import for_curators
from sources.fieldwork.masking.masks import Mask
from sources.records.documents import Document, assign
from sources.records.history import Revision
from sources.records.record import SLUG, Record, record_kinds

RECORD_PATTERN = rf"(?P<kind>[a-z]+\.[a-z]+)/(?P<key>{SLUG})"


def record_models() -> dict[str, type[Record]]:
    return {model.label(): model for model in sorted(record_kinds(), key=plural)}


def plural(model: type[Record]) -> str:
    return str(model._meta.verbose_name_plural)


def get_model_or_404(label: str) -> type[Record]:
    if label not in record_models():
        raise Http404
    return record_models()[label]


def display_name(model: type[Record], key: str, proposed: Document | None = None) -> str:
    """As it is, or as it last was, or as it would be."""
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
