"""Updates the search index and the variants' traits, within the transaction of each change."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import islice
from typing import Any

from django.db import IntegrityError, connection, transaction
from django.db.models import Exists, OuterRef

from archive.models import SearchEntry
from archive.search import segments
from archive.search.documents import BY_KIND, PLACED, SEARCHABLES, Searchable, first_id
from archive.search.full_text import RECORDS, TEXTS, pair_tokens
from games.models import Claim, Convention, Game, Parameter, Sense, Term, Trait, Variant
from games.research import traits
from sources.models import Passage, Region
from sources.records.dates import today
from sources.records.history import Revision
from sources.records.record import Record
from sources.records.writing_systems import RUN, as_written, has_other_script, romanised
from sources.texts.folding import folded
from sources.texts.spelling import normalized

BATCH_SIZE = 500
#: By model, the ids of the records whose entries must be made again.
Stale = dict[type[Record], set[int]]

_deferred: ContextVar[Stale | None] = ContextVar("deferred", default=None)


def record_changed(record: Record, deleted: bool, **kwargs: object) -> None:
    stale = _deferred.get()
    is_immediate = stale is None
    stale = defaultdict(set) if stale is None else stale
    if deleted:
        # Its id has gone with it. Nothing linked to it, so only its own kind is affected.
        _delete_orphans(type(record))
    else:
        stale[type(record)].add(record.pk)
    if isinstance(record, Sense):
        stale[Term] |= {record.term_id, *_former_term(record)}
    if isinstance(record, Claim) and deleted:
        stale[Variant].add(record.variant_id)
    if is_immediate:
        _refresh(stale)


def _former_term(sense: Sense) -> list[int]:
    """A term's entry has its senses' words, so one that loses a sense is stale too."""
    if sense.version == 1:
        return []
    before = Revision.objects.filter(kind=sense.label(), key=sense.key, version=sense.version - 1)
    keys = [document["term"] for document in before.values_list("document", flat=True) if document]
    return list(Term.objects.filter(key__in=keys).values_list("pk", flat=True))


def before_migrating(plan: object = None, **kwargs: object) -> None:
    """Empty the index, since a migration changes records without a signal.

    The next `setup` or `serve` rebuilds an empty index, even if this process dies.
    """
    for table in (RECORDS.table, TEXTS.table) if plan else ():
        if table in connection.introspection.table_names():
            with connection.cursor() as cursor:
                cursor.execute(f"DELETE FROM {table}")


@contextmanager
def defer_indexing() -> Iterator[None]:
    """Defer indexing to the end of the block, for many changes in one transaction."""
    stale: Stale = defaultdict(set)
    token = _deferred.set(stale)
    try:
        yield
    finally:
        _deferred.reset(token)
    _refresh(stale)


def rebuild() -> None:
    traits.rebuild()
    SearchEntry.objects.all().delete()
    for searchable in SEARCHABLES:
        _index(searchable, searchable.model.objects.values_list("pk", flat=True))
    segments.rebuild()
    if connection.vendor == "postgresql":
        # The tables are newly filled, and until autovacuum comes by, their queries are ill planned.
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")


def index_ended_embargoes() -> None:
    """Index the passages whose embargo has ended, since no signal fires when one does."""
    # Each search calls this, so the costly public scope is tested only if there is a candidate.
    ended = Passage.objects.filter(closed_until__gt="", closed_until__lte=today())
    if not ended.exists():
        return
    entry = SearchEntry.objects.filter(kind=Passage.collection, record_id=OuterRef("pk"))
    if missing := set(ended.public().filter(~Exists(entry)).values_list("pk", flat=True)):
        # Another request may be doing the same.
        with suppress(IntegrityError), transaction.atomic():
            _refresh(defaultdict(set, {Passage: missing}))


def purge_deleted_words() -> None:
    """Rebuild SQLite's full-text indexes, which otherwise keep deleted words."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            for table in (RECORDS.virtual_table, TEXTS.virtual_table):
                cursor.execute(f"INSERT INTO {table}({table}) VALUES('rebuild')")


def _refresh(stale: Stale) -> None:
    _add_dependants(stale)
    # First, since it locks variants, as a change to one does before it comes here.
    traits.refresh(traits.touched_by(stale))
    _add_placed(stale)
    for model, ids in stale.items():
        if model.collection in BY_KIND:
            _index(BY_KIND[model.collection], ids)


def _add_dependants(stale: Stale) -> None:
    """Add the records that require a stale one, since they are hidden or renamed with it."""
    pending = [(model, set(ids)) for model, ids in stale.items()]
    while pending:
        changed, ids = pending.pop()
        for model, relation in _required_relations_to(changed):
            for batch in _batches(ids):
                dependants = model.objects.filter(**{f"{relation}__in": batch})
                if found := set(dependants.values_list("pk", flat=True)) - stale[model]:
                    stale[model] |= found
                    pending.append((model, found))


def _add_placed(stale: Stale) -> None:
    """Add the records that are found by a stale region's name. Their own dependants are not."""
    for batch in _batches(stale.get(Region, ())):
        for model, relation in PLACED.items():
            placed = model.objects.filter(**{f"{relation}__in": batch})
            stale[model].update(placed.values_list("pk", flat=True))


def _required_relations_to(changed: type[Record]) -> Iterator[tuple[type[Record], str]]:
    for searchable in SEARCHABLES:
        needs = searchable.model.required_relations()
        yield from ((searchable.model, name) for name in needs if needs[name] is changed)
    if changed is Passage:
        yield Game, "names__passage"
    if changed is Parameter:
        yield Convention, "answers__parameter"


def _index(searchable: Searchable[Any], ids: Iterable[int]) -> None:
    for batch in _batches(ids):
        SearchEntry.objects.filter(kind=searchable.model.collection, record_id__in=batch).delete()
        records = (
            searchable.model.objects.linked(*searchable.relations)
            .filter(pk__in=batch)
            .order_by("pk")
        )
        SearchEntry.objects.bulk_create(_entry(searchable, record) for record in records)


def _entry(searchable: Searchable[Any], record: Record) -> SearchEntry:
    names = [str(record), *searchable.other_names(record)]
    forms = dict.fromkeys(form for name in names for form in _forms(name) if form)
    prose = [searchable.gloss(record), *searchable.prose(record)]
    text = " · ".join(dict.fromkeys(filter(None, prose)))
    words = normalized(" ".join([text, *searchable.keywords(record)]))
    in_latin = folded(" ".join(RUN.findall(text))) if has_other_script(text) else ""
    pairs = pair_tokens(" ".join([*map(normalized, filter(has_other_script, names)), words]))
    return SearchEntry(
        id=first_id(searchable.model) + record.pk,
        kind=record.collection,
        record_id=record.pk,
        precedence=SEARCHABLES.index(searchable),
        names=f"|{'|'.join(forms)}|",
        words=" ".join(filter(None, [words, in_latin, pairs])),
        text=text,
    )


def _forms(name: str) -> Iterator[str]:
    """The ways in which a name may be typed. A hyphen may be typed as a space, or left out."""
    plain = normalized(name)
    yield from (plain, plain.removeprefix("the "), normalized(name.replace("-", "")))
    if has_other_script(name):
        yield from (normalized(name, as_written), folded(romanised(name)), folded(name))


def _delete_orphans(model: type[Record]) -> None:
    entries = SearchEntry.objects.filter(kind=model.collection)
    entries.exclude(record_id__in=model.objects.values("pk")).delete()
    if model is Variant:
        Trait.objects.exclude(variant_id__in=model.objects.values("pk")).delete()


def _batches(ids: Iterable[int]) -> Iterator[list[int]]:
    rest = iter(sorted(ids))
    while batch := list(islice(rest, BATCH_SIZE)):
        yield batch
