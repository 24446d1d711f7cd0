"""Which of two values the merge page offers. One that nobody chose gives way to one that was."""

from sources.desk.fieldwork.interviews import initial_data
from sources.models import Source, SourceText
from sources.records.changes.merging import Merge
from sources.records.documents import blank_document
from sources.records.history import Revision
from sources.records.record import Record, Review

KEPT, DUPLICATE, NEITHER = "kept", "duplicate", ""


def offered_side(merge: Merge, name: str) -> str:
    if name in merge.model.guarded_by:
        return _offered_rights(merge, name)
    is_better = _is_chosen(merge.duplicate, name) and not _is_chosen(merge.kept, name)
    return DUPLICATE if is_better else KEPT


def _offered_rights(merge: Merge, name: str) -> str:
    """A restriction by default neither closes an open work nor has its own words opened."""
    if merge.ours[name] == merge.model.guarded_by[name]:
        restricted, strict_side, open_side = merge.kept, KEPT, DUPLICATE
    else:
        restricted, strict_side, open_side = merge.duplicate, DUPLICATE, KEPT
    if getattr(restricted, f"{name}_note", "") or _is_chosen(restricted, name):
        return strict_side
    return NEITHER if _holds_words(restricted) else open_side


def _is_chosen(record: Record, name: str) -> bool:
    """A default is chosen if it is the corpus’s, was reviewed, or replaced another value."""
    if record.corpus_hash or record.review == Review.REVIEWED or not _is_default(record, name):
        return True
    past = Revision.objects.filter(kind=record.label(), key=record.key, document__isnull=False)
    value = getattr(record, name)
    return any((each.document or {}).get(name, value) != value for each in past)


def _is_default(record: Record, name: str) -> bool:
    match record, name:
        case Source(type="document"), "type":
            # An import gives this to a work whose type it cannot read.
            return True
        case Source() as source, "title" if source.mode:
            return not initial_data(source)["title"]
        case _, "consulted" if _holds_words(record):
            return False
    return bool(getattr(record, name) == blank_document(type(record))[name])


def _holds_words(record: Record) -> bool:
    return isinstance(record, Source) and (
        record.passages.exclude(quotation="", translation="").exists()
        or record.transcripts.exists()
        or SourceText.objects.filter(source=record).exists()
    )
