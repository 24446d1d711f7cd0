"""Ledger entries for edits that close fieldwork, so that restoring an older dump cannot reopen it.

A closing names a record and the day until which it must stay closed. It is derived if it follows
from another record, which the dump may lack. `reapplying.py` replays these entries.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Set

from sources.fieldwork.consent import ledger
from sources.fieldwork.consent.clips import span_of
from sources.fieldwork.consent.moves import once_apart_from, parent_field
from sources.models import (
    Attachment,
    ConsentRecord,
    LedgerAction,
    LedgerEntry,
    Merger,
    Passage,
    Revision,
    Rights,
    Source,
)
from sources.records.closure import NO_END, Closable
from sources.records.dates import today
from sources.records.documents import Document
from sources.records.record import Record, Status
from sources.records.roles import Author, SystemAuthor

_RELEVANT = {"embargoed_until", "status", "rights", "source", "passage"}


def record_changed(
    record: Record, deleted: bool, changed: Set[str], author: Author, **signal: object
) -> None:
    """Enter an embargo that has begun or grown, and fieldwork that is restricted or taken back."""
    if not (deleted or changed & _RELEVANT) or record.version == 1 or not follows_an_edit(author):
        return
    before, entries = Revision.previous(record), []
    embargo = "" if deleted else getattr(record, "embargoed_until", "")
    if embargo > max(before.get("embargoed_until", ""), today()):
        entries.append(_closing(record, embargo))
    if _is_restricted(record, before) and _is_fieldwork(record, before):
        about = _about(_merged_into(record) or record)
        entries.append(LedgerEntry(action=LedgerAction.RESTRICTION, details=about))
    if _is_taken_back(record, before, deleted) and _is_fieldwork(record, before):
        entries.append(_closing(record, NO_END))
    ledger.enter_all(entries, author)


def follows_an_edit(author: Author) -> bool:
    """False for the corpus, and for what an entry in the ledger will bring about again."""
    return not (author.is_corpus or isinstance(author, SystemAuthor))


def enter_closures(changed: Mapping[Closable, str], author: Author) -> None:
    """Enter changes of closure, given each record with the closure that it had before."""
    if not follows_an_edit(author):
        return
    entries, opened = [], []
    for record, before in changed.items():
        if record.closed_until > max(before, today()):
            # A duplicate is closed for a moment, while its consents pass to the one that is kept.
            if record.ever_published and not _merged_into(record):
                entries.append(_closing(record, record.closed_until, is_derived=True))
        elif before > today() and record.status == Status.PUBLISHED:
            opened.append(record)
    ledger.enter_all([*entries, *_reopenings(opened)], author)


def enter_clips(moments: Iterable[Passage], author: Author) -> None:
    """Enter how far these clips are now closed. One can close when no record's closure changes."""
    if not follows_an_edit(author):
        return
    entries = [
        LedgerEntry(
            action=LedgerAction.CLIP,
            details={
                "passage": each.key,
                "span": span_of(each),
                "until": each.clip_closed_until,
                "lacks_picture": each.clip_lacks_picture,
            },
        )
        for each in moments
    ]
    ledger.enter_all(entries, author)


def _closing(record: Record, until: str, *, is_derived: bool = False) -> LedgerEntry:
    details = _about(record) | {"until": until, "derived": is_derived}
    return LedgerEntry(action=LedgerAction.CLOSING, details=details)


def _about(record: Record) -> Document:
    also = [[model.label(), key] for model, key in once_apart_from(record)]
    return {"kind": record.label(), "record": record.key, "also": also}


def _reopenings(records: list[Closable]) -> list[LedgerEntry]:
    """Entries that cut short the derived closings of records that are now closed for less long."""
    closings = defaultdict(list)
    for entry in LedgerEntry.objects.filter(
        action=LedgerAction.CLOSING,
        details__derived=True,
        details__record__in=[each.key for each in records],
    ):
        closings[entry.details["kind"], entry.details["record"]].append(entry.key)
    return [
        LedgerEntry(
            action=LedgerAction.REOPENING, details={"closings": keys, "until": each.closed_until}
        )
        for each in records
        if (keys := closings[each.label(), each.key])
    ]


def _merged_into(record: Record) -> Record | None:
    kept = Merger.successors(type(record), [record.key]).get(record.key)
    return type(record).objects.filter(key=kept).first() if kept else None


def _is_restricted(record: Record, before: Document) -> bool:
    """A duplicate that is merged away has the rights of the record that is kept."""
    if before.get("rights") != Rights.OPEN:
        return False
    return getattr(_merged_into(record) or record, "rights", None) == Rights.RESTRICTED


def _is_taken_back(record: Record, before: Document, deleted: bool) -> bool:
    """A duplicate that is merged away lives on in the record that is kept."""
    if before.get("status") != Status.PUBLISHED:
        return False
    if deleted:
        return not _merged_into(record)
    if isinstance(record, ConsentRecord):
        # One that is withdrawn has an entry of its own.
        return record.status == Status.DRAFT or _is_moved(record, "source", before)
    return record.status != Status.PUBLISHED or _is_moved_out_of_view(record, before)


def _is_moved(record: Record, link: str, before: Document) -> bool:
    """To follow a merge is no move."""
    was, parent = before.get(link), getattr(record, link)
    was = Merger.successors(type(parent), [was]).get(was, was) if was and parent else was
    return bool(was != (parent and parent.key))


def _is_moved_out_of_view(record: Record, before: Document) -> bool:
    """Whether it is now in a hidden source or passage, or in a source that restricts its words."""
    link = parent_field(type(record))
    if not (link and (parent := getattr(record, link)) and _is_moved(record, link, before)):
        return False
    showing = type(parent).objects.public()
    if not showing.filter(pk=parent.pk).exists():
        return True
    if link != "source" or isinstance(record, Attachment) or parent.is_open:
        return False
    return Source.objects.filter(key=before[link], rights=Rights.OPEN).exists()


def _is_fieldwork(record: Record, before: Document) -> bool:
    """Whether it is now, or was before the change. The oldest revisions have no such fields."""
    if isinstance(record, Attachment | ConsentRecord):
        return True
    if isinstance(record, Source):
        return bool(record.mode or before.get("mode"))
    if isinstance(record, Passage) and (
        before.get("speakers") or (record.pk and record.speakers.exists())
    ):
        return True
    parents = [getattr(record, name) for name in record.required_relations()]
    if (link := parent_field(type(record))) and link in before:
        parents += (Source if link == "source" else Passage).objects.filter(key=before[link])
    return any(_is_fieldwork(parent, {}) for parent in parents)
