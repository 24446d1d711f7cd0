"""Looking records up by key, with a cache for a long run of changes."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from sources.records.history import Merger
from sources.records.record import Record

_found: ContextVar[dict[tuple[type[Record], str], Any] | None] = ContextVar("found", default=None)


@contextmanager
def cached_lookups() -> Iterator[None]:
    """Cache lookups in the block. Use it in one transaction, where nobody else can change them."""
    token = _found.set({})
    try:
        yield
    finally:
        _found.reset(token)


def record_with_key(model: type[Record], key: str) -> Any:
    """The record with this key, or the one that it was merged into, or `None`."""
    found = _found.get()
    if found and (model, key) in found:
        return found[model, key]
    record = next(iter(model.objects.filter(key=key).order_by()), None)
    if record is None and (into := Merger.successors(model, [key]).get(key)):
        record = model.objects.filter(key=into).first()
    if record and found is not None:
        found[model, key] = record
    return record


def preload(model: type[Record], keys: Iterable[str]) -> None:
    """Fill the cache of `cached_lookups` in one query, with what validation prefetches."""
    if (found := _found.get()) is not None:
        rows = model.objects.prefetch_related(*model.validation_prefetches()).order_by()
        missing = [key for key in keys if (model, key) not in found]
        for key, record in rows.in_bulk(missing, field_name="key").items():
            found[model, key] = record


def clear_lookup_cache(record: Record) -> None:
    """Clear the cache before a stored record changes, since cached records may refer to it."""
    if record.pk and (found := _found.get()):
        found.clear()
