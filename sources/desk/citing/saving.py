"""Saving records so that a form that is submitted twice adds nothing twice."""

from django.db.models import QuerySet

from sources.desk.editing.kinds import RecordT, not_withdrawn
from sources.records.changes.apply import Change, apply_change
from sources.records.documents import Document, changed_values, document_of
from sources.records.history import Decision, Proposal
from sources.records.record import Record, new_key
from sources.records.roles import Author


def create_draft(model: type[RecordT], values: Document, author: Author, reason: str) -> RecordT:
    draft = apply_change(Change(model, new_key(), 0, values, reason), author)
    assert isinstance(draft, model), "A draft needs no editor, so it is never a proposal."
    return draft


def find_identical(model: type[RecordT], values: Document, **lookups: object) -> RecordT | None:
    """Return a record that matches the lookups and has all these values already."""
    candidates = not_withdrawn(model).filter(**lookups)
    return next((record for record in candidates if not changed_values(record, values)), None)


def open_proposals(model: type[Record], key: str) -> QuerySet[Proposal]:
    return Proposal.objects.filter(kind=model.label(), key=key, decision=Decision.OPEN)


def with_citation(subject: Record, citation: Document) -> Document:
    cited = document_of(subject)["citations"]
    return {"citations": cited if citation in cited else [*cited, citation]}
