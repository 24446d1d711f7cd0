"""Loading the links of many rows at once, as `prefetch_related` would, but far sooner.

Each link is one compiled statement, and each row is made into one object, however many lead to it.
The objects are left in the caches that Django's own descriptors read, which are not public: the
tests compare the result with Django's.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS
from django.db.models import F
from django.db.models.base import ModelState

from sources.records.queries.lists import Link, Members, lists_of
from sources.records.queries.statements import blank, blank_text, prepared

Paths = tuple[str, ...]


class Loader:
    """If it `keeps_to_scope`, it must be given only public rows, and loads only such."""

    def __init__(self, keeps_to_scope: bool = True) -> None:
        self.keeps_to_scope = keeps_to_scope
        self._known: dict[Any, dict[int, Any]] = defaultdict(dict)
        self._lists: dict[Any, dict[int, list[Any]]] = defaultdict(dict)

    def get(self, model: Any, ids: Iterable[int], paths: Paths = ()) -> dict[int, Any]:
        """Those of the rows that are in scope, by id, with their links."""
        found = self._by_id(model, set(ids), self.keeps_to_scope)
        self.link(model, list(found.values()), paths)
        return found

    def in_order(self, model: Any, ids: Sequence[Sequence[int]], paths: Paths = ()) -> list[Any]:
        """As `get`, for the rows of a statement that gives ids."""
        found = self.get(model, (pk for (pk,) in ids), paths)
        return [found[pk] for (pk,) in ids if pk in found]

    def with_slug(self, model: Any, slug: str, paths: Paths | None = None) -> Any:
        """Or `None`. Without `paths`, not even the links that it needs are loaded."""
        if not (slug.isascii() and slug.isprintable()):
            return None
        found = self._made(model, _with_slug(model, self.keeps_to_scope).run(text=slug))
        if paths is not None:
            self.link(model, found, paths)
        return found[0] if found else None

    def link(self, model: Any, rows: Sequence[Any], paths: Paths) -> None:
        if not rows:
            return
        self._known[model].update({row.id: row for row in rows})
        for field, onward in _steps(model, paths):
            if field.many_to_one or (field.one_to_one and field.concrete):
                reached = self._follow(field, rows)
            else:
                reached = self._gather(field, rows, onward)
            self.link(field.related_model, reached, onward)

    def _follow(self, field: Any, rows: Sequence[Any]) -> list[Any]:
        ids = [getattr(row, field.attname) for row in rows]
        # What a public row cannot do without is public, and need not be tested again.
        is_tested = self.keeps_to_scope and field.null
        found = self._by_id(field.related_model, set(ids) - {None}, is_tested)
        for row, pk in zip(rows, ids, strict=True):
            if field.null or pk in found:
                row._state.fields_cache[field.cache_name] = found.get(pk)
        return list(found.values())

    def _by_id(self, model: Any, ids: set[int], is_tested: bool) -> dict[int, Any]:
        known = self._known[model]
        if wanted := ids - known.keys():
            self._made(model, _rows(model, "pk", is_tested).run(wanted))
        return {pk: known[pk] for pk in ids if pk in known}

    def _gather(self, field: Any, rows: Sequence[Any], onward: Paths) -> list[Any]:
        model, lists = field.related_model, self._lists[field]
        back = field.related_query_name() if field.concrete else field.field.name
        if wanted := [row.id for row in rows if row.id not in lists]:
            lists.update({pk: [] for pk in wanted})
            found = _rows(model, back, self.keeps_to_scope).run(wanted)
            for values, member in zip(found, self._made(model, found), strict=True):
                lists[values[-1]].append(member)
        name, link = _name_in_cache(field), Link(model, back, onward, self.keeps_to_scope)
        for row in rows:
            lists_of(row)[name] = Members(link, row.id, lists[row.id])
            if field.one_to_many:
                for member in lists[row.id]:
                    member._state.fields_cache[back] = row
        return list({member.id: member for row in rows for member in lists[row.id]}.values())

    def _made(self, model: Any, rows: list[list[Any]]) -> list[Any]:
        """As pickle makes them. A model's own `__init__` would take most of the time."""
        known, names, made = self._known[model], _columns(model), []
        for values in rows:
            if (row := known.get(values[0])) is None:
                row = known[values[0]] = model.__new__(model)
                row.__dict__.update(zip(names, values, strict=False), _state=ModelState())
                row._state.__dict__.update(db=DEFAULT_DB_ALIAS, adding=False, fields_cache={})
            made.append(row)
        return made


@cache
def _columns(model: Any) -> Paths:
    return (
        "id",
        *(field.attname for field in model._meta.concrete_fields if not field.primary_key),
    )


@cache
def _steps(model: Any, paths: Paths) -> list[tuple[Any, Paths]]:
    """Each link to follow, with the paths that go on from it. Those it needs are always loaded."""
    onward: dict[str, list[str]] = {n: [] for n in model.needs() if n != model.owner_field()}
    for path in paths:
        name, _, rest = path.partition("__")
        onward.setdefault(name, []).extend([rest] if rest else [])
    return [(model._meta.get_field(name), tuple(rests)) for name, rests in onward.items()]


def _name_in_cache(field: Any) -> str:
    if field.many_to_many:
        return str(field.name if field.concrete else field.field.related_query_name())
    return str(field.cache_name)


@prepared
def _rows(model: Any, link: str, is_tested: bool) -> Any:
    """Each is followed by the id that led to it."""
    rows = model.objects.public() if is_tested else model.objects.all()
    if is_tested and link == model.owner_field():
        # Its owner is public already, and each join more slows PostgreSQL's planner.
        others = (to.public_when(f"{name}__") for name, to in model.needs().items() if name != link)
        rows = model.objects.filter(*others)
    rows = rows.filter(**{f"{link}__in": blank()})
    return (rows.order_by() if link == "pk" else rows).values_list(*_columns(model), F(link))


@prepared
def _with_slug(model: Any, is_tested: bool) -> Any:
    rows = model.objects.public() if is_tested else model.objects.all()
    return rows.filter(slug=blank_text()).order_by().values_list(*_columns(model))
