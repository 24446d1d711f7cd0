"""Files and transcripts for one reader: the public ones, or for a curator all of them, marked."""

from collections.abc import Sequence
from typing import TypeVar, cast

from django.db.models import Exists, OuterRef

from sources.fieldwork.consent.standing import conditions_by
from sources.models import Attachment, Transcript
from sources.records.queries.scope import ScopedQuerySet
from sources.records.record import Status
from sources.records.roles import role_of
from sources.records.slugs import get_public_record

FileT = TypeVar("FileT", bound=Attachment | Transcript)


def visible_to(user: object, model: type[FileT], *paths: str) -> ScopedQuerySet[FileT]:
    """The files or transcripts that a user may see, with the relations in `paths` prefetched."""
    if role_of(user) is None:
        return ScopedQuerySet[FileT](model).linked(*paths)
    return with_hidden_flag(model).prefetch_related(*paths)


def with_hidden_flag(model: type[FileT]) -> ScopedQuerySet[FileT]:
    """All rows, annotated with `is_hidden`. For curators only."""
    is_public = Exists(model.objects.public().filter(pk=OuterRef("pk")))
    return cast(ScopedQuerySet[FileT], model.objects.annotate(is_hidden=~is_public))


def get_visible_record(user: object, model: type[FileT], slug: str, *paths: str) -> FileT:
    """The record that this user may see. Raises `MovedError`, `GoneError` or `Http404`."""
    queryset = visible_to(user, model, *paths)
    found = queryset.filter(slug=slug).first() if role_of(user) else None
    return found or get_public_record(queryset, slug)


def why_hidden(record: Attachment | Transcript) -> str:
    """Why visitors cannot see a record from `visible_to`, or an empty text if they can."""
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


def conditions_on(records: Sequence[Attachment | Transcript]) -> dict[int, list[str]]:
    """The conditions of the people in each file or transcript, by its id."""
    if not records:
        return {}
    rows = type(records[0]).objects.filter(pk__in=[record.pk for record in records])
    heard = "informants" if isinstance(records[0], Attachment) else "recording__informants"
    links = (heard, "source__informants")
    asked = conditions_by(row for link in links for row in rows.values_list("pk", "source", link))
    return {record.pk: asked.get(record.pk, []) for record in records}
