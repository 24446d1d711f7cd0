"""Which revisions make up a past version of a page."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from functools import cache

from django.db.models import Q, QuerySet
from django.dispatch import Signal
from django.http import Http404

from sources.reading.past.rows import PastRows
from sources.records.documents import links_in
from sources.records.history import Merger, Revision
from sources.records.queries.scope import Scoped, public_queryset
from sources.records.record import Record, Status, list_url, record_models

MOMENT = "%Y%m%dT%H%M%S.%fZ"
#: Sent by a record's model with a `past` that is otherwise ready, for what its app adds or derives.
rewound = Signal()


def published_revisions(record: Record, key: str = "") -> QuerySet[Revision]:
    """Return its published revisions, newest first; with `key`, those of one merged into it."""
    revisions = Revision.objects.filter(kind=record.label(), key=key or record.key)
    return revisions.filter(document__status=Status.PUBLISHED.value)


def last_change_within(record: Record, until: datetime | None = None) -> datetime | None:
    """Return when a record that it holds last changed, which its own version does not show."""
    if not record.holds:
        return None
    held = getattr(record, record.holds)
    keys = held.model.objects.filter(**{held.field.name: record}, ever_published=True).values("key")
    revisions = Revision.objects.filter(kind=held.model.label(), key__in=keys)
    revisions = revisions.filter(made_at__lte=until) if until else revisions
    return revisions.order_by("-made_at").values_list("made_at", flat=True).first()


def last_public_change() -> datetime | None:
    """Return a moment that fixes every page as it is now. It tells of no change that is hidden."""
    revisions = Revision.objects.filter(document__status=Status.PUBLISHED.value)
    # With `kind__in`, the database would sort all revisions, and not read back from the last.
    revisions = revisions.exclude(kind__in=_kinds_not_rewound()).defer("document", "implied")
    while last := revisions.first():
        public = public_queryset(last.model).values("key")
        if public.filter(key=last.key).exists():
            return last.made_at
        revisions = revisions.filter(~Q(kind=last.kind) | Q(key__in=public))
    return None


class Past:
    """A record's version, with what it holds and links to as they stood at one moment.

    That is `as_of`, or else when the version ended. It is `None` while the version lasts.
    `merged` is a record that has been merged into this one, as its key and its slug.
    """

    def __init__(
        self, record: Record, version: str, as_of: str, merged: tuple[str, str] | None
    ) -> None:
        key, self.slug = merged or (record.key, record.slug)
        is_number = version.isascii() and version.isdigit() and len(version) < 10
        revisions = published_revisions(record, key)
        if not (revision := revisions.filter(version=int(version) if is_number else 0).first()):
            raise Http404
        self.record, self.version, self.made_at = record, revision.version, revision.made_at
        self.is_merged = revision.key != record.key
        self.moment = _moment(revision, as_of)
        self._rows = PastRows(record)
        self._seen = {(type(record), record.key)}
        #: The row that the view will get for the record.
        self.row = self._rows.put(record, revision)
        if self.moment:
            self._follow([revision, *self._rewind_listed(revision.key)])
            rewound.send(type(record), past=self)

    @property
    def path(self) -> str:
        return f"{list_url(self.record.collection)}{self.slug}/"

    @property
    def is_present(self) -> bool:
        """Whether nothing that it shows has changed since."""
        return not self._rows.differ

    def in_view(self) -> AbstractContextManager[None]:
        """In the block, queries find these records as they stood, within today's public scope."""
        return self._rows.overlay.applied()

    def rewind(self, model: type[Record], keys: Iterable[str]) -> None:
        """Also show these records, and what they link to, as they stood."""
        self._follow(self._rewind_linked(model, keys))

    def _rewind_listed(self, key: str) -> list[Revision]:
        """Rewind the lists of records that belong to it, hiding those that were added later."""
        found = []
        for name in filter(None, (self.record.holds, *self.record.lists)):
            owned = getattr(self.record, name)
            model, owner = owned.model, owned.field.name
            revisions = Revision.objects.filter(kind=model.label())
            its_own = revisions.filter(**{f"document__{owner}": key})
            changed = revisions.filter(made_at__gt=self.moment).values("key")
            rows = owned.all() | model.objects.filter(
                key__in=its_own.filter(key__in=changed).values("key")
            )
            # A merger moved them just before the last version ended.
            then = self._latest(its_own if self.is_merged else revisions, rows)
            for row in rows:
                self._seen.add((model, row.key))
                revision = then.get(row.key)
                if revision and _is_published(revision) and _value(revision, owner) == key:
                    self._rows.put_if_changed(row, revision)
                    found.append(revision)
                else:
                    self._rows.hide(row)
        return found

    def _follow(self, revisions: list[Revision]) -> None:
        while revisions:
            links = defaultdict(set)
            for revision in revisions:
                for model, key in links_in(revision.model, revision.document or {}):
                    links[model].add(key)
            revisions = [r for each in links.items() for r in self._rewind_linked(*each)]

    def _rewind_linked(self, model: type[Record], keys: Iterable[str]) -> list[Revision]:
        if not model.rewinds:
            return []
        wanted = {*keys}
        wanted |= {*Merger.successors(model, wanted).values()}
        wanted = {key for key in wanted if (model, key) not in self._seen}
        self._seen |= {(model, key) for key in wanted}
        rows = model.objects.filter(key__in=wanted)
        then = self._latest(Revision.objects.filter(kind=model.label()), rows)
        for row in rows:
            if (revision := then.get(row.key)) and _is_published(revision):
                self._rows.put_if_changed(row, revision)
            elif revision and model not in _required_by(type(self.record)):
                self._rows.hide(row)
        return list(filter(_is_published, then.values()))

    def _latest(self, revisions: QuerySet[Revision], of: QuerySet[Record]) -> dict[str, Revision]:
        found = revisions.filter(key__in=of.values("key"), made_at__lte=self.moment)
        return {revision.key: revision for revision in found.order_by("version")}


def _moment(revision: Revision, as_of: str) -> datetime | None:
    """The moment asked for, brought within the time for which the version lasted."""
    versions = Revision.objects.filter(kind=revision.kind, key=revision.key)
    end = versions.filter(version=revision.version + 1).values_list("made_at", flat=True).first()
    if not as_of:
        return end
    try:
        asked = datetime.strptime(as_of, MOMENT).replace(tzinfo=UTC)
    except ValueError:
        raise Http404 from None
    return max(revision.made_at, min(asked, end or asked))


def _value(revision: Revision, name: str) -> object:
    return (revision.document or {}).get(name)


def _is_published(revision: Revision) -> bool:
    return _value(revision, "status") == Status.PUBLISHED


def _required_by(model: type[Scoped]) -> set[type[Scoped]]:
    required = model.required_relations().values()
    return {*required, *(further for each in required for further in _required_by(each))}


@cache
def _kinds_not_rewound() -> list[str]:
    return [m.label() for m in record_models() if not m.rewinds]
