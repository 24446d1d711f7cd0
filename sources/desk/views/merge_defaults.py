"""Which value the merge page preselects. A deliberate value wins over a field's default."""

from sources.desk.fieldwork.interviews import initial_data
from sources.models import Source, SourceText
from sources.records.changes.merging import Merge
from sources.records.documents import blank_document
from sources.records.history import Revision
from sources.records.record import Record, Review

KEPT, DUPLICATE, NEITHER = "kept", "duplicate", ""


def default_side(merge: Merge, name: str) -> str:
    if name in merge.model.guarded_by:
        return _default_rights_side(merge, name)
    is_better = _is_deliberate(merge.duplicate, name) and not _is_deliberate(merge.kept, name)
    return DUPLICATE if is_better else KEPT


def _default_rights_side(merge: Merge, name: str) -> str:
    """Prefer a deliberate restriction.

    A restriction that is only the default must not close an open work. But nor may its record's own
    quotations and texts be opened unasked, so then the editor has to choose.
    """
    if merge.ours[name] == merge.model.guarded_by[name]:
        restricted, strict_side, open_side = merge.kept, KEPT, DUPLICATE
    else:
        restricted, strict_side, open_side = merge.duplicate, DUPLICATE, KEPT
    if getattr(restricted, f"{name}_note", "") or _is_deliberate(restricted, name):
        return strict_side
    return NEITHER if _has_source_text(restricted) else open_side


def _is_deliberate(record: Record, name: str) -> bool:
    """Even a default is deliberate if it is the corpus’s, was reviewed, or replaced a value."""
    if record.corpus_hash or record.review == Review.REVIEWED or not _is_default(record, name):
        return True
    revisions = Revision.objects.filter(kind=record.label(), key=record.key, document__isnull=False)
    value = getattr(record, name)
    return any((each.document or {}).get(name, value) != value for each in revisions)


def _is_default(record: Record, name: str) -> bool:
    match record, name:
        case Source(type="document"), "type":
            # An import gives this to a work whose type it cannot read.
            return True
        case Source() as source, "title" if source.mode:
            return not initial_data(source)["title"]
        case _, "consulted" if _has_source_text(record):
            return False
    return bool(getattr(record, name) == blank_document(type(record))[name])


def _has_source_text(record: Record) -> bool:
    return isinstance(record, Source) and (
        record.passages.exclude(quotation="", translation="").exists()
        or record.transcripts.exists()
        or SourceText.objects.filter(source=record).exists()
    )
