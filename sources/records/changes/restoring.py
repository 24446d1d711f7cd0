"""Going back to an earlier version of a record, or bringing a deleted one back."""

from dataclasses import replace

from sources.records.changes.apply import Change
from sources.records.changes.publishing import publishes
from sources.records.documents import blank_document
from sources.records.history import Revision
from sources.records.record import Review


def change_to_restore(revision: Revision, reason: str = "") -> Change:
    """The change that makes this revision the current one, as a new version.

    A review is not brought back, and a hidden name stays as hidden as it is now.
    """
    model = revision.model
    record = model.objects.filter(key=revision.key).first() or model(key=revision.key)
    # A field that is newer than the revision stays as it is.
    blank = {} if record.pk and revision.document else blank_document(model)
    values = blank | (revision.document or {})
    left = set(record.editors_only()) if record.pk else set()
    if values.get("review") != Review.MODEL_LABELLED:
        left.add("review")
    kept = {name: value for name, value in values.items() if name not in left}
    change = Change.to(record, kept, f"Restored version {revision.version}. {reason}".strip())
    change = replace(change, as_written=True, implied=revision.implied)
    return change.with_drafts() if publishes(record, kept) else change
