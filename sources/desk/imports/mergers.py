"""Records that were merged into others, which a repeated import must not bring back."""

from sources.records.documents import Document
from sources.records.history import Merger, Revision
from sources.records.record import Record


def merged_records(model: type[Record]) -> list[tuple[str, Document, str]]:
    """Return each one's key, its last document, and the key of the record that replaced it."""
    mergers = Merger.objects.filter(kind=model.label())
    into = dict(mergers.values_list("key", "into"))
    revisions = Revision.objects.filter(kind=model.label(), key__in=mergers.values("key"))
    documents = revisions.order_by("version").values_list("key", "document")
    last = {key: document for key, document in documents if document}
    return [(key, document, into[key]) for key, document in last.items()]
