"""A record as it stood at an earlier version, shown within today's public scope.

Its words are those of the time. What it links to is shown as it stands now, or not at all.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime

from django.db.models import QuerySet
from django.http import Http404

from sources.fieldwork.consent.past_versions import unallowed_fields
from sources.fieldwork.masking.fields import masked_document
from sources.fieldwork.masking.masks import Mask
from sources.fieldwork.masking.roster import Roster
from sources.records.display import display_value
from sources.records.documents import Document, Link, fields_of, links_in, parts_of, unsaved_record
from sources.records.history import Merger, Revision
from sources.records.queries.scope import Scoped
from sources.records.record import Record, Status

MOMENT = "%Y%m%dT%H%M%S.%fZ"
_NOT_CONTENT = ("slug", "status", "position")


@dataclass(frozen=True)
class Fact:
    """One field: its `text`, the `records` that it links to, or the facts of each of its parts."""

    name: str
    text: str = ""
    records: list[Record] = field(default_factory=list)
    parts: list[list["Fact"]] = field(default_factory=list)


@dataclass(frozen=True)
class Past:
    """A past version. `held` has a variant's claims, or a term's senses, as they stood then."""

    record: Record
    version: int
    made_at: datetime
    facts: list[Fact]
    held: list["Past"] = field(default_factory=list)


def published_revisions(record: Record, key: str = "") -> QuerySet[Revision]:
    """Return its published revisions, newest first; with `key`, those of one merged into it."""
    revisions = Revision.objects.filter(kind=record.label(), key=key or record.key)
    return revisions.filter(document__status=Status.PUBLISHED.value)


def last_change_within(record: Record) -> datetime | None:
    """Return when a record that it holds last changed, which its own version does not show."""
    if not record.holds:
        return None
    held = getattr(record, record.holds)
    keys = held.model.objects.filter(**{held.field.name: record}, ever_published=True).values("key")
    revisions = Revision.objects.filter(kind=held.model.label(), key__in=keys)
    return revisions.order_by("-made_at").values_list("made_at", flat=True).first()


def as_it_stood(record: Record, version: str, moment: str = "", key: str = "") -> Past:
    """Return a past version, with what it held at `moment`, or else when the version ended."""
    number = int(version) if version.isascii() and version.isdigit() and len(version) < 10 else 0
    revision = published_revisions(record, key).filter(version=number).first()
    if revision is None:
        raise Http404
    held = _held(record, revision.key, _parse_moment(moment) if moment else _end_of(revision))
    public = _public_links([(record, revision), *held])
    roster = Roster.current()

    def past(of: Record, then: Revision, within: list[Past]) -> Past:
        mask = Mask(type(of), of.key, then.document or {}, roster=roster)
        document = _shown(of, masked_document(type(of), then.document or {}, mask))
        return Past(
            of, then.version, then.made_at, list(_facts(type(of), document, public)), within
        )

    return past(record, revision, [past(each, then, []) for each, then in held])


def _parse_moment(text: str) -> datetime:
    try:
        return datetime.strptime(text, MOMENT).replace(tzinfo=UTC)
    except ValueError:
        raise Http404 from None


def _end_of(revision: Revision) -> datetime:
    later = Revision.objects.filter(
        kind=revision.kind, key=revision.key, version=revision.version + 1
    ).first()
    return later.made_at if later else datetime.now(UTC)


def _held(record: Record, key: str, moment: datetime) -> list[tuple[Record, Revision]]:
    if not record.holds:
        return []
    owned = getattr(record, record.holds)
    rows = owned.model.objects.linked().filter(**{owned.field.name: record})
    revisions = Revision.objects.filter(
        kind=owned.model.label(), key__in=rows.values("key"), made_at__lte=moment
    )
    if key != record.key:
        # The merger moved them just before the last version ended.
        revisions = revisions.filter(**{f"document__{owned.field.name}": key})
    latest = {revision.key: revision for revision in revisions.order_by("version")}
    return [
        (row, then)
        for row in rows
        if (then := latest.get(row.key))
        and (then.document or {}).get("status") == Status.PUBLISHED
        and (then.document or {})[owned.field.name] == key
    ]


def _public_links(revisions: list[tuple[Record, Revision]]) -> dict[Link, Record]:
    keys = defaultdict(set)
    for record, revision in revisions:
        for model, key in links_in(type(record), revision.document or {}):
            keys[model].add(key)
    public: dict[Link, Record] = {}
    for model, linked in keys.items():
        now = {key: key for key in linked} | Merger.successors(model, linked)
        rows = model.objects.linked().in_bulk(now.values(), field_name="key")
        public |= {(model, key): rows[now[key]] for key in linked if now[key] in rows}
    return public


def _shown(record: Record, document: Document) -> Document:
    """Return the document without what was for editors then, or is now, or has lost consent."""
    then = unsaved_record(type(record), document)
    barred = {*record.editors_only(), *then.editors_only(), *record.under_rights}
    barred.update(unallowed_fields(record, document))
    if record.is_secret:
        # A place, date or citation that has been taken out could tell who this is.
        latest = published_revisions(record).first()
        now = (latest and latest.document) or {}
        barred |= {name for name in document if document[name] != now.get(name)}
    return {name: value for name, value in document.items() if name not in barred}


def _facts(model: type[Scoped], document: Document, public: dict[Link, Record]) -> Iterator[Fact]:
    for name, column in fields_of(model).items():
        value = document.get(name)
        if name in _NOT_CONTENT or value is None or value == "":
            continue
        if column.is_relation:
            links = [
                (column.related_model, key) for key in (value if column.many_to_many else [value])
            ]
            if records := [public[link] for link in links if link in public]:
                yield Fact(column.verbose_name, records=records)
        elif value != {}:
            yield Fact(
                column.verbose_name,
                display_value(model, name, document, lambda *link: public.get(link)),
            )
    for name, part in parts_of(model).items():
        needs = {
            link: to for link, to in part.required_relations().items() if link != part.owner_field()
        }
        items = [
            list(_facts(part, item, public))
            for item in document.get(name, ())
            if all((to, item[link]) in public for link, to in needs.items())
        ]
        if items:
            yield Fact(str(part._meta.verbose_name_plural), parts=items)
