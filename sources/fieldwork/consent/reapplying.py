"""Replaying the entries that `closings.py` makes, on older records. It only ever hides."""

from collections.abc import Iterable, Iterator

from django.apps import apps

from sources.fieldwork.consent import ledger
from sources.fieldwork.consent.barriers import Occasion, barriers_of
from sources.fieldwork.consent.clips import clip_closure
from sources.fieldwork.consent.moves import parent_field, parents_of
from sources.models import Attachment, LedgerAction, LedgerEntry, Merger, Passage, Rights
from sources.records.changes.apply import Change, apply_change
from sources.records.closure import NO_END, Closable
from sources.records.dates import today
from sources.records.documents import Document
from sources.records.record import Record, Status
from sources.records.roles import Author


def closing_days(entries: Iterable[LedgerEntry]) -> dict[str, str]:
    """By its key, the day until which each closing holds once the reopenings are allowed for."""
    entries = list(entries)
    days = {e.key: e.details["until"] for e in entries if e.action == LedgerAction.CLOSING}
    for entry in entries:
        if entry.action == LedgerAction.REOPENING:
            for key in days.keys() & entry.details["closings"]:
                days[key] = min(days[key], entry.details["until"])
    return days


def replay_closing(entry: LedgerEntry, until: str, author: Author) -> bool:
    """Embargo or withdraw the entry's records. Returns whether any had to be changed."""
    if until <= today():
        return False
    records = [*_subjects(entry), *_strays(entry)]
    changed = [_close(each, until, entry.details["derived"], author) for each in records]
    return any(changed)


def replay_restriction(entry: LedgerEntry, author: Author) -> bool:
    """Restrict the entry's records. Returns whether any had to be changed."""
    changed = [_set(each, {"rights": Rights.RESTRICTED.value}, author) for each in _subjects(entry)]
    for each in _strays(entry):
        # These have no rights of their own.
        if parent_field(type(each)) == "source" and not isinstance(each, Attachment):
            changed.append(_close(each, NO_END, False, author))
    return any(changed)


def replay_clips(entries: Iterable[LedgerEntry], author: Author) -> int:
    """Close the recordings whose clips would play more than they last did, and count them.

    A clip that has opened with another span says nothing of the span that this database has.
    """
    clips = (each.details for each in entries if each.action == LedgerAction.CLIP)
    latest = {(each["passage"], repr(each["span"])): each for each in clips}
    return sum(_replay_clip(each, author) for each in latest.values())


def withdraw_again(record: Record, author: Author) -> bool:
    return _close(record, NO_END, False, author)


def _replay_clip(clip: Document, author: Author) -> bool:
    moment = Passage.objects.filter(key=clip["passage"], status=Status.PUBLISHED).first()
    if moment is None or moment.recording is None or moment.recording.key != clip["span"][0]:
        return False
    until, lacks_picture = clip_closure(moment, Occasion.of(moment.source))
    if clip["lacks_picture"] and not lacks_picture and until != NO_END:
        return withdraw_again(moment.recording, author)
    is_too_open = clip["until"] > max(until, today())
    return is_too_open and _close(moment.recording, clip["until"], False, author)


def _subjects(entry: LedgerEntry) -> list[Record]:
    """The entry's record, on whichever side of a merge this database is."""
    model, keys = apps.get_model(entry.details["kind"]), _subject_keys(entry)
    if not entry.details.get("derived"):
        keys.update(Merger.successors(model, keys).values())
    return list(model.objects.filter(key__in=keys))


def _subject_keys(entry: LedgerEntry) -> set[str]:
    merged = (key for kind, key in entry.details["also"] if kind == entry.details["kind"])
    return {entry.details["record"], *merged}


def _strays(entry: LedgerEntry) -> Iterator[Record]:
    """What was moved into the entry's record, and is somewhere else in this database."""
    subjects = _subjects(entry)
    for kind, key in entry.details["also"]:
        if kind != entry.details["kind"]:
            for record in apps.get_model(kind).objects.filter(key=key):
                if not any(parent in subjects for parent in parents_of(record)):
                    yield record


def _close(record: Record, until: str, is_derived: bool, author: Author) -> bool:
    record.refresh_from_db()
    if is_derived and isinstance(record, Closable) and _is_closed_already(record, until):
        return False
    if until != NO_END and hasattr(record, "embargoed_until"):
        return _set(record, {"embargoed_until": max(record.embargoed_until, until)}, author)
    # Not back to draft: a draft consent or passage no longer closes anything else.
    is_published = record.status == Status.PUBLISHED
    return is_published and _set(record, {"status": Status.WITHDRAWN.value}, author)


def _is_closed_already(record: Closable, until: str) -> bool:
    """A lack of consent does not stand in for an embargo, since a new consent would end it."""
    if until == NO_END:
        return record.closed_until == NO_END
    return any(until <= barrier.until < NO_END for barrier in barriers_of(record))


def _set(record: Record, values: Document, author: Author) -> bool:
    if all(getattr(record, name) == value for name, value in values.items()):
        return False
    apply_change(Change.to(record, values, ledger.REPLAYED), author)
    return True
