"""Ledger entries that say which revisions the archive had when it learnt of someone to hide.

The other entries reach only those revisions. A dump that has gone its own way has more, in which
the ledger cannot find a name, since it holds none. So a restore withdraws what they wrote.
"""

from collections.abc import Iterable, Mapping, Set
from datetime import datetime

from django.db.models import Q, QuerySet

from sources.fieldwork.consent import ledger
from sources.fieldwork.consent.closings import follows_an_edit
from sources.models import (
    Attachment,
    Informant,
    LedgerAction,
    LedgerEntry,
    Passage,
    Revision,
    Source,
)
from sources.records.history import FROM_THE_CORPUS
from sources.records.roles import Author

#: The corpus and the migrations write the same words into every archive, at different times.
NOT_EDITS = Q(author=None) & (
    Q(reason=FROM_THE_CORPUS)
    | Q(reason__startswith="Upgrade: ")
    | Q(reason__startswith="Copied for this interview when consents")
)


def edits() -> QuerySet[Revision]:
    return Revision.objects.exclude(NOT_EDITS).order_by("pk")


def stamp(pk: int, made_at: datetime) -> str:
    """Identifies a revision in any database. After a restore, its id is given to another."""
    return f"{pk}@{made_at:%Y%m%d%H%M%S%f}"


def informant_changed(
    record: Informant, deleted: bool, changed: Set[str], author: Author, **signal: object
) -> None:
    if not deleted and changed & {"name", "other_names", "kind"} and follows_an_edit(author):
        _enter(author)


def people_changed(
    record: Source | Passage | Attachment,
    deleted: bool,
    changed: Set[str],
    author: Author,
    **signal: object,
) -> None:
    """Enter the history if someone has joined what a dump may have without them."""
    link = "speakers" if isinstance(record, Passage) else "informants"
    if deleted or link not in changed or not follows_an_edit(author):
        return
    joined = getattr(record, link).exclude(key__in=Revision.previous(record).get(link, ()))
    source = None if isinstance(record, Source) else record.source
    if source and source.mode:
        joined = joined.exclude(interviews=source)
    elif record.version == 1:
        return
    if joined.exists():
        _enter(author)


def _enter(author: Author) -> None:
    """An entry lists only how the history differs from that of the entry before it."""
    entries = _stored_entries()
    after = next(reversed(entries), "")
    before = _history_at(after, entries)
    now = {stamp(*each) for each in edits().values_list("pk", "made_at")}
    details = {"after": after, "added": sorted(now - before), "lost": sorted(before - now)}
    ledger.enter(LedgerAction.HISTORY, "", author, details=details)


def known_to_all(keys: Iterable[str]) -> set[str]:
    """The stamps of the revisions that the archive had at each one of these stored entries."""
    entries = _stored_entries()
    return set.intersection(*(_history_at(key, entries) for key in keys))


def _stored_entries() -> dict[str, LedgerEntry]:
    return {each.key: each for each in LedgerEntry.objects.filter(action=LedgerAction.HISTORY)}


def _history_at(key: str, entries: Mapping[str, LedgerEntry]) -> set[str]:
    chain: dict[str, LedgerEntry] = {}
    while key in entries and key not in chain:
        chain[key] = entries[key]
        key = entries[key].details["after"]
    stamps: set[str] = set()
    for entry in reversed(chain.values()):
        stamps.update(entry.details["added"])
        stamps.difference_update(entry.details["lost"])
    return stamps
