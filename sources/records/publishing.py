"""Which drafts must be published with a change, for a visitor to see the whole of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from sources.records.documents import Document, Link, document_of, links_in
from sources.records.record import Record, Status


@dataclass(frozen=True)
class Drafts:
    """Those that the record rests on, and those that it holds, each in the order to publish."""

    before: list[Record]
    after: list[Record]

    def __iter__(self) -> Iterator[Record]:
        return iter([*self.before, *self.after])


def drafts_with(record: Record, values: Document | None) -> Drafts:
    """The drafts that the change links to, those that they link to, and a new variant's claims.

    What was public once and has been taken back stays hidden, and so does a draft that a
    published record linked to already.
    """
    if values is None or values.get("status", record.status) != Status.PUBLISHED:
        return Drafts([], [])
    model, current = type(record), document_of(record) if record.pk else {}
    seen: set[Link] = {(model, record.key)}
    if record.pk and record.status == Status.PUBLISHED:
        seen |= set(links_in(model, current))
        return Drafts(list(_drafts(links_in(model, values), seen)), [])
    before = list(_drafts(links_in(model, current | values), seen))
    return Drafts(before, list(_drafts(_held_by(record), seen)))


def _drafts(links: Iterable[Link], seen: set[Link]) -> Iterator[Record]:
    for model, key in links:
        if (model, key) in seen:
            continue
        seen.add((model, key))
        draft = model.objects.filter(key=key, status=Status.DRAFT, ever_published=False).first()
        if draft:
            yield from _drafts(links_in(model, document_of(draft)), seen)
            yield draft
            yield from _drafts(_held_by(draft), seen)


def _held_by(record: Record) -> list[Link]:
    held = getattr(record, record.holds).order_by("pk") if record.holds and record.pk else ()
    return [(type(each), each.key) for each in held]
