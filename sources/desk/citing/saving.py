"""Changes that can be sent twice and are made once."""

from typing import Any

from django.db.models import QuerySet

from sources.desk.citing.search import not_withdrawn
from sources.records.changes.apply import Change, apply_change
from sources.records.documents import Document, differences, document_of
from sources.records.history import Decision, Proposal
from sources.records.record import Record, new_key
from sources.records.roles import Author


def create_draft(model: type[Record], values: Document, author: Author, reason: str) -> Any:
    return apply_change(Change(model, new_key(), 0, values, reason), author)


def find_identical(model: type[Record], values: Document, **among: Any) -> Any:
    """A record that has all these values already."""
    rows = not_withdrawn(model).filter(**among)
    return next((row for row in rows if not differences(row, values)), None)


def open_proposals(model: type[Record], key: str) -> QuerySet[Proposal]:
    return Proposal.objects.filter(kind=model.label(), key=key, decision=Decision.OPEN)


def with_citation(subject: Record, citation: Document) -> Document:
    cited = document_of(subject)["citations"]
    return {"citations": cited if citation in cited else [*cited, citation]}
