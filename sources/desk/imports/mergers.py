"""What has been merged away, so that importing its file again does not bring it back."""

from sources.records.documents import Document
from sources.records.history import Merger, Revision
from sources.records.record import Record


def merged_records(model: type[Record]) -> list[tuple[str, Document, str]]:
    """Its key, its last document, and the key of the record that stands for it."""
    mergers = Merger.objects.filter(kind=model.label())
    into = dict(mergers.values_list("key", "into"))
    past = Revision.objects.filter(kind=model.label(), key__in=mergers.values("key"))
    documents = past.order_by("version").values_list("key", "document")
    last = {key: document for key, document in documents if document}
    return [(key, document, into[key]) for key, document in last.items()]
