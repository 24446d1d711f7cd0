"""Ledger entries for edits that close fieldwork, so that restoring an older dump cannot reopen it.

An entry names a record and the day until which it must stay closed. Replaying one only ever hides.
"""

from collections.abc import Set

from sources.fieldwork.consent import ledger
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
from sources.records.changes.apply import Change, apply_change
from sources.records.closure import NO_END, Closable
from sources.records.dates import today
from sources.records.documents import Document
from sources.records.record import Record, Status, record_models
from sources.records.roles import Author, SystemAuthor


def record_changed(
    record: Record, deleted: bool, changed: Set[str], author: Author, **signal: object
) -> None:
    """Enter an embargo that has begun or grown, and fieldwork that has been taken from view."""
    is_relevant = deleted or changed & {"embargoed_until", "status", "rights", "source"}
    if not is_relevant or record.version == 1 or not follows_an_edit(author):
        return
    before = Revision.previous(record)
    embargo = "" if deleted else getattr(record, "embargoed_until", "")
    if embargo > max(before.get("embargoed_until", ""), today()):
        enter_closing(record, embargo, author)
    if record.ever_published and _is_taken_back(record, before, deleted) and _is_fieldwork(record):
        enter_closing(record, NO_END, author)


def follows_an_edit(author: Author) -> bool:
    """False for the corpus, and for what an entry in the ledger will bring about again."""
    return not (author.is_corpus or isinstance(author, SystemAuthor))


def enter_closing(record: Record, until: str, author: Author, *, is_derived: bool = False) -> None:
    """`is_derived` means that another record closed it, such as a new passage in a recording."""
    details = {"kind": record.label(), "record": record.key, "until": until, "derived": is_derived}
    ledger.enter(LedgerAction.CLOSING, "", author, details=details)


def replay_closing(entry: LedgerEntry, author: Author) -> bool:
    """Embargo or withdraw the entry's record. Returns whether it had to be changed."""
    (model,) = (each for each in record_models() if each.label() == entry.details["kind"])
    record, until = (
        model.objects.filter(key=entry.details["record"]).first(),
        entry.details["until"],
    )
    if record is None or until <= today():
        return False
    if entry.details["derived"] and isinstance(record, Closable) and record.closed_until >= until:
        return False
    if until != NO_END and isinstance(record, Attachment | Passage):
        is_open, values = record.embargoed_until < until, {"embargoed_until": until}
    else:
        # Not back to draft: a draft consent or passage no longer closes anything else.
        is_open, values = record.status == Status.PUBLISHED, {"status": Status.WITHDRAWN.value}
    if is_open:
        apply_change(Change.to(record, values, ledger.REPLAYED), author)
    return bool(is_open)


def _is_taken_back(record: Record, before: Document, deleted: bool) -> bool:
    """A duplicate that is merged away lives on in the record that is kept."""
    if before.get("status") != Status.PUBLISHED:
        return False
    if deleted:
        return not Merger.objects.filter(kind=record.label(), key=record.key).exists()
    if isinstance(record, ConsentRecord):
        # One that is withdrawn has an entry of its own.
        occasion = Merger.successors(Source, [before["source"]]).get(before["source"])
        is_moved = (occasion or before["source"]) != (record.source and record.source.key)
        return bool(record.status == Status.DRAFT or is_moved)
    if before.get("rights") == Rights.OPEN != getattr(record, "rights", None):
        return True
    return record.status != Status.PUBLISHED


def _is_fieldwork(record: Record) -> bool:
    if isinstance(record, Attachment | ConsentRecord):
        return True
    if isinstance(record, Source):
        return bool(record.mode)
    if isinstance(record, Passage) and (
        record.speakers.exists() if record.pk else Revision.previous(record)["speakers"]
    ):
        return True
    return any(_is_fieldwork(getattr(record, name)) for name in record.required_relations())
