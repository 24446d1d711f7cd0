"""Which drafts must be published with a change, for a visitor to see the whole of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from sources.records.documents import Document, Link, document_of, links_in
from sources.records.record import Record, Status

HIDDEN = (
    "It is published, but visitors do not see it: consent, rights or an unpublished record that "
    "it depends on keeps it hidden."
)


@dataclass(frozen=True)
class Drafts:
    """The drafts to publish before a record (it refers to them) and after it (it holds them)."""

    before: list[Record]
    after: list[Record]

    def __iter__(self) -> Iterator[Record]:
        return iter([*self.before, *self.after])


def publishes(record: Record, values: Document | None) -> bool:
    """Whether the change publishes a stored record, and so must bring its drafts."""
    status = (values or {}).get("status")
    return bool(record.pk) and status == Status.PUBLISHED != record.status


def is_hidden(record: Record) -> bool:
    """Whether it is published, and yet visitors cannot see it."""
    shown = type(record).objects.public().filter(pk=record.pk)
    return record.status == Status.PUBLISHED and not shown.exists()


def drafts_with(record: Record, values: Document | None) -> Drafts:
    """The drafts that the change links to, those that they link to, and those that each holds.

    A variant holds its claims, a term its senses, and an interview its open files.
    What was public once and has been taken back stays hidden, and so does a draft that a
    published record linked to already.
    """
    if values is None or values.get("status", record.status) != Status.PUBLISHED:
        return Drafts([], [])
    model, current = type(record), document_of(record) if record.pk else {}
    seen: set[Link] = {(model, record.key)}
    if record.pk and record.status == Status.PUBLISHED:
        seen |= set(links_in(model, current))
        return Drafts(list(_drafts(_links(model, values), seen)), [])
    before = list(_drafts(_links(model, current | values), seen))
    return Drafts(before, list(_drafts(_held_by(record), seen)))


def _links(model: type[Record], document: Document) -> Iterator[Link]:
    brought = {n: value for n, value in document.items() if n not in model.published_apart_from}
    return links_in(model, brought)


def _drafts(links: Iterable[Link], seen: set[Link]) -> Iterator[Record]:
    for model, key in links:
        if (model, key) in seen:
            continue
        seen.add((model, key))
        draft = model.objects.filter(key=key, status=Status.DRAFT, ever_published=False).first()
        if draft:
            yield from _drafts(_links(model, document_of(draft)), seen)
            yield draft
            yield from _drafts(_held_by(draft), seen)


def _held_by(record: Record) -> list[Link]:
    return [(type(each), each.key) for each in record.published_with_it()]
