"""Adding a record that an editor must be able to look at before it is published."""

from sources.records.changes.apply import Change, apply_change
from sources.records.documents import Document
from sources.records.history import Proposal
from sources.records.record import Record, Status, new_key
from sources.records.roles import CURATOR, Author


def add_record(
    model: type[Record], values: Document, author: Author, reason: str = ""
) -> Record | Proposal:
    """Add a record. A curator's is saved as a draft, and only its publication is proposed.

    Call it in a transaction.
    """
    key, status = new_key(), values.get("status", Status.DRAFT.value)
    if author.role != CURATOR or status == Status.DRAFT:
        return apply_change(Change(model, key, 0, values, reason), author)
    apply_change(Change(model, key, 0, {**values, "status": Status.DRAFT.value}, reason), author)
    return apply_change(Change(model, key, 1, {"status": status}, reason), author)
