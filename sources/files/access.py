"""Files and transcripts for one reader: the public ones, or for a curator all of them, marked."""

from typing import Any

from django.db.models import Exists, OuterRef, Q

from sources.consent.standing import conditions_of
from sources.models import Attachment, Informant, Transcript
from sources.records.addresses import find
from sources.records.masking import mask_for
from sources.records.record import Status
from sources.records.roles import CURATOR, role_of

_PROSE = ("title", "description", "credit", "rights_note")


def rows_for(reader: Any, model: type[Attachment | Transcript], *links: str) -> Any:
    if role_of(reader) is None:
        return model.objects.linked(*links)
    is_public = Exists(model.objects.public().filter(pk=OuterRef("pk")))
    return model.objects.prefetch_related(*links).annotate(is_hidden=~is_public)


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


def mask_prose(reader: Any, records: list[Any]) -> list[Any]:
    """Take hidden names out of what a plain curator is about to be shown. Never save these."""
    if records and role_of(reader) == CURATOR:
        mask = mask_for(is_editor=False)
        for record in records:
            vars(record).update({n: mask(vars(record)[n]) for n in _PROSE if n in vars(record)})
    return records


def conditions_on(record: Attachment | Transcript) -> list[str]:
    """What those who are in it, or in its source, ask of readers."""
    file_id = record.pk if isinstance(record, Attachment) else record.recording_id
    present = Q(files__in=[file_id]) | Q(interviews__in=[record.source_id])
    return conditions_of(Informant.objects.filter(present))
