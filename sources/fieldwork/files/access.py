"""Files and transcripts for one reader: the public ones, or for a curator all of them, marked."""

from typing import Any

from django.db.models import Exists, OuterRef

from sources.fieldwork.consent.standing import conditions_by
from sources.models import Attachment, Transcript
from sources.records.record import Status
from sources.records.roles import role_of
from sources.records.slugs import find


def rows_for(reader: Any, model: type[Attachment | Transcript], *links: str) -> Any:
    if role_of(reader) is None:
        return model.objects.linked(*links)
    return marked(model).prefetch_related(*links)


def marked(model: type[Attachment | Transcript]) -> Any:
    """Every row, with `is_hidden`. For curators only."""
    is_public = Exists(model.objects.public().filter(pk=OuterRef("pk")))
    return model.objects.annotate(is_hidden=~is_public)


def find_for(reader: Any, model: type[Attachment | Transcript], slug: str, *links: str) -> Any:
    """Raises `MovedError`, `GoneError` or `Http404`."""
    rows = rows_for(reader, model, *links)
    return (role_of(reader) and rows.filter(slug=slug).first()) or find(rows, slug)


def why_hidden(record: Attachment | Transcript) -> str:
    """For one that came from `rows_for`; empty if visitors see it."""
    if not getattr(record, "is_hidden", False):
        return ""
    if record.closure:
        return record.closure
    if isinstance(record, Attachment) and record.rights != "open":
        return "for curators only"
    if record.status != Status.PUBLISHED:
        return "a draft" if record.status == Status.DRAFT else "withdrawn"
    if isinstance(record, Transcript) and not record.source.is_open:
        return "restricted, as its source’s words are"
    return "hidden with its source"


def conditions_on(records: list[Any]) -> dict[int, list[str]]:
    """By the id of each file, or each transcript: what those in it or its source ask of readers."""
    if not records:
        return {}
    rows = type(records[0]).objects.filter(pk__in=[record.pk for record in records])
    heard = "informants" if isinstance(records[0], Attachment) else "recording__informants"
    links = (heard, "source__informants")
    asked = conditions_by(row for link in links for row in rows.values_list("pk", "source", link))
    return {record.pk: asked.get(record.pk, []) for record in records}
