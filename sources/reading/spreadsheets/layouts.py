"""Sheets of records. Each model has a `Layout`, so it has the same columns on every page."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from django.db.models import Manager, QuerySet
from django.utils.text import capfirst

from sources.reading.spreadsheets.workbook import MAX_ROWS, Address, Cell, Sheet, check_size
from sources.records.dates import date_words
from sources.records.queries.scope import Scoped
from sources.records.record import Record

BATCH_SIZE = 500
#: By heading, an attribute's dotted name or a function of the row. A method is called.
Columns = Mapping[str, str | Callable[[Any], object]]


@dataclass(frozen=True)
class Layout:
    columns: Columns
    #: Every optional relation that the columns show, to be prefetched in the public scope.
    links: tuple[str, ...] = ()
    #: Large fields that no column shows.
    deferred: tuple[str, ...] = ()
    #: Loads whatever else the columns need, for many rows at once.
    prepare: Callable[[Sequence[Any]], None] | None = None


#: Each app adds its models in `ready()`.
LAYOUTS: dict[type[Scoped], Layout] = {}


def cited(record: Any, supports: bool = True) -> list[str]:
    citations = [each for each in record.citations.all() if each.supports == supports]
    return list(dict.fromkeys(str(each.passage) for each in citations))


def _informants(record: Any) -> list[Record]:
    supporting = [each for each in record.citations.all() if each.supports]
    return list(dict.fromkeys(who for each in supporting for who in each.informants.all()))


#: The columns of a record that has citations. They need `CITATIONS` among the links.
CITED: Columns = {
    "Sources": cited,
    "Informants": _informants,
    "Sources against": lambda record: cited(record, supports=False),
}
_OF_EVERY_RECORD: Columns = {
    "Review": "get_review_display",
    "Address": lambda record: Address(record.get_absolute_url()),
}


def dated(heading: str, field: str) -> Columns:
    """A date in words, and its years as numbers to sort by."""
    return {
        heading: lambda record: date_words(getattr(record, field)),
        f"{heading}: first year": f"{field}_from",
        f"{heading}: last year": f"{field}_to",
    }


def record_sheet(rows: QuerySet[Any], title: str = "") -> Sheet:
    """The public ones among these records or parts, in their order."""
    return sheet_of(rows.model, list(rows.values_list("pk", flat=True)[: MAX_ROWS + 1]), title)


def sheet_of(model: type[Scoped], ids: Sequence[int], title: str = "") -> Sheet:
    check_size(len(ids))
    columns = {**LAYOUTS[model].columns, **(_OF_EVERY_RECORD if issubclass(model, Record) else {})}
    return table(title or str(model._meta.verbose_name_plural), columns, _load(model, ids))


def table(title: str, columns: Columns, items: Iterable[object]) -> Sheet:
    getters = [attrgetter(each) if isinstance(each, str) else each for each in columns.values()]
    rows = ([cell_of(get(item)) for get in getters] for item in items)
    return Sheet(capfirst(title), list(columns), rows)


def _load(model: type[Scoped], ids: Sequence[int]) -> Iterator[Scoped]:
    layout = LAYOUTS[model]
    rows = model.objects.linked(*layout.links).defer(*layout.deferred)
    if owner := model.owner_field():
        rows = rows.select_related(owner)
    for start in range(0, len(ids), BATCH_SIZE):
        batch = ids[start : start + BATCH_SIZE]
        found = rows.in_bulk(batch)
        if layout.prepare:
            layout.prepare(list(found.values()))
        yield from (found[pk] for pk in batch if pk in found)


def cell_of(value: object) -> Cell:
    if isinstance(value, Manager):
        return cell_of(list(value.all()))
    if callable(value):
        return cell_of(value())
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None or isinstance(value, int | float | Address):
        return value
    if isinstance(value, list):
        return "; ".join(str(cell_of(each)) for each in value if each)
    if isinstance(value, Record) and value.caution:
        return f"{value} ({value.caution})"
    return str(value)


def itself(record: Record) -> Record:
    """As a column, the name that may be shown, with any caution."""
    return record
