"""The lists of linked rows that have been loaded, kept where Django's managers look for them."""

from typing import Any, NamedTuple

_CACHE = "_prefetched_objects_cache"


class Link(NamedTuple):
    """`back` leads from a member to the row whose list it is in."""

    model: Any
    back: str
    paths: tuple[str, ...]
    keeps_to_scope: bool


class Members(NamedTuple):
    link: Link
    owner: int
    rows: list[Any]


class Lists(dict[str, Any]):
    """A list becomes a queryset only when a manager asks for it, which most never do."""

    def __getitem__(self, name: str) -> Any:
        if isinstance(found := super().__getitem__(name), Members):
            found = self[name] = _queryset(found)
        return found

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self else default  # noqa: SIM401


def lists_of(row: Any) -> Lists:
    if not isinstance(lists := row.__dict__.get(_CACHE), Lists):
        lists = row.__dict__[_CACHE] = Lists(lists or ())
    return lists


def listed(row: Any, name: str) -> list[Any]:
    """What `row.name.all()` gives, without making a manager to ask. It must not be changed."""
    found = dict.get(row.__dict__.get(_CACHE, {}), name)
    return found.rows if isinstance(found, Members) else list(getattr(row, name).all())


def _queryset(members: Members) -> Any:
    """Narrowed any further, it asks the database, within the same scope."""
    link = members.link
    every = link.model.objects
    rows = every.linked(*link.paths) if link.keeps_to_scope else every.loaded(*link.paths)
    rows._deferred_filter = (False, (), {link.back: members.owner})
    rows._result_cache, rows._prefetch_done = members.rows, True
    return rows
