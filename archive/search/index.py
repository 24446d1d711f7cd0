"""Keeping the search index and the variants' traits true, inside the transaction of each change."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import islice
from typing import Any

from django.db import IntegrityError, connection, transaction
from django.db.models import Exists, OuterRef

from archive.models import SearchEntry
from archive.search.documents import BY_KIND, SUBJECTS, Subject, first_id
from games.models import Claim, Game, Sense, Term, Trait, Variant
from games.research import traits
from sources.models import Passage
from sources.records.history import Revision
from sources.records.record import Record
from sources.texts.folding import folded

BATCH = 500
Stale = dict[type[Record], set[int]]

_put_off: ContextVar[Stale | None] = ContextVar("put_off", default=None)


def record_changed(record: Record, deleted: bool, **signal: Any) -> None:
    stale = _put_off.get()
    now = stale is None
    stale = defaultdict(set) if stale is None else stale
    if deleted:
        # Its id has gone with it. Nothing linked to it, so only its own kind is affected.
        _drop_orphans(type(record))
    else:
        stale[type(record)].add(record.pk)
    if isinstance(record, Sense):
        stale[Term] |= {record.term_id, *_former_term(record)}
    if isinstance(record, Claim) and deleted:
        stale[Variant].add(record.variant_id)
    if now:
        _refresh(stale)


def _former_term(sense: Sense) -> list[int]:
    """A term's entry has its senses' words, so one that loses a sense is stale too."""
    if sense.version == 1:
        return []
    before = Revision.objects.filter(kind=sense.label(), key=sense.key, version=sense.version - 1)
    keys = [document["term"] for document in before.values_list("document", flat=True) if document]
    return list(Term.objects.filter(key__in=keys).values_list("pk", flat=True))


def before_migrating(plan: Any = None, **signal: Any) -> None:
    """A migration changes records behind the index's back.

    Emptied first, it is made again by the next `setup` or `serve`, even if this process dies.
    """
    table = SearchEntry._meta.db_table
    if plan and table in connection.introspection.table_names():
        with connection.cursor() as cursor:
            cursor.execute(f"DELETE FROM {table}")


@contextmanager
def all_at_once() -> Iterator[None]:
    """For many changes in one transaction: the index is brought up to date after the last."""
    stale: Stale = defaultdict(set)
    token = _put_off.set(stale)
    try:
        yield
    finally:
        _put_off.reset(token)
    _refresh(stale)


def rebuild() -> None:
    traits.rebuild()
    SearchEntry.objects.all().delete()
    for subject in SUBJECTS:
        _index(subject, subject.model.objects.values_list("pk", flat=True))
    if connection.vendor == "postgresql":
        # The tables are newly filled, and until autovacuum comes by, their queries are ill planned.
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")


def admit_lapsed() -> None:
    """Index the passages whose embargo has run out, which no change announces."""
    entry = SearchEntry.objects.filter(kind=Passage.collection, record_id=OuterRef("pk"))
    passages = Passage.objects.public().filter(~Exists(entry), closed_until__gt="")
    if lapsed := set(passages.order_by().values_list("pk", flat=True)):
        # Another request may be doing the same.
        with suppress(IntegrityError), transaction.atomic():
            _refresh(defaultdict(set, {Passage: lapsed}))


def forget_erased() -> None:
    """SQLite's full-text index keeps deleted words until it is made again."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute(
                "INSERT INTO archive_search_words(archive_search_words) VALUES('rebuild')"
            )


def _refresh(stale: Stale) -> None:
    _add_dependants(stale)
    # First, since it locks variants, as a change to one does before it comes here.
    traits.refresh(traits.touched_by(stale))
    for model, ids in stale.items():
        if model.collection in BY_KIND:
            _index(BY_KIND[model.collection], ids)


def _add_dependants(stale: Stale) -> None:
    """A record is hidden, and may be renamed, with those that it cannot do without."""
    waiting = [(model, set(ids)) for model, ids in stale.items()]
    while waiting:
        changed, ids = waiting.pop()
        for model, link in _links_to(changed):
            for batch in _batches(ids):
                rows = model.objects.filter(**{f"{link}__in": batch})
                if found := set(rows.values_list("pk", flat=True)) - stale[model]:
                    stale[model] |= found
                    waiting.append((model, found))


def _links_to(changed: type[Record]) -> Iterator[tuple[type[Record], str]]:
    for subject in SUBJECTS:
        needs = subject.model.needs()
        yield from ((subject.model, name) for name in needs if needs[name] is changed)
    if changed is Passage:
        yield Game, "names__passage"


def _index(subject: Subject, ids: Iterable[int]) -> None:
    for batch in _batches(ids):
        SearchEntry.objects.filter(kind=subject.model.collection, record_id__in=batch).delete()
        records = subject.model.objects.linked(*subject.links).filter(pk__in=batch).order_by("pk")
        SearchEntry.objects.bulk_create(_entry(subject, record) for record in records)


def _entry(subject: Subject, record: Record) -> SearchEntry:
    names = [str(record), *subject.other_names(record)]
    # A hyphen in a name may be typed, left out, or typed as a space.
    forms = [folded(form) for name in names for form in (name, name.replace("-", ""))]
    text = " · ".join(dict.fromkeys(filter(None, [record.gloss, *subject.prose(record)])))
    return SearchEntry(
        id=first_id(subject.model) + record.pk,
        kind=record.collection,
        record_id=record.pk,
        precedence=SUBJECTS.index(subject),
        names=f"|{'|'.join(dict.fromkeys(filter(None, forms)))}|",
        words=folded(text),
        text=text,
    )


def _drop_orphans(model: type[Record]) -> None:
    entries = SearchEntry.objects.filter(kind=model.collection)
    entries.exclude(record_id__in=model.objects.values("pk")).delete()
    if model is Variant:
        Trait.objects.exclude(variant_id__in=model.objects.values("pk")).delete()


def _batches(ids: Iterable[int]) -> Iterator[list[int]]:
    rest = iter(sorted(ids))
    while batch := list(islice(rest, BATCH)):
        yield batch
