"""Keeping hidden names out of every record's columns, within the change that bears on them.

The columns hold the public text, so no page, query or export can show a name by oversight. The
words as written are in `MaskedText`, and are put back only for the length of a change.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from copy import copy
from functools import partial

from django.core.exceptions import ValidationError
from django.db import connection, models, transaction
from django.db.models import Q
from django.dispatch import Signal

from sources.fieldwork.consent.standing import occasions_of
from sources.fieldwork.masking import places
from sources.fieldwork.masking.context import Contexts, owners_of
from sources.fieldwork.masking.fields import masked_document, prose_fields
from sources.fieldwork.masking.masks import Mask
from sources.fieldwork.masking.names import NameIndex
from sources.fieldwork.masking.originals import originals_of, with_originals, written_anchor
from sources.fieldwork.masking.roster import Roster, RosterEntry
from sources.fieldwork.masking.slugs import reveals_name
from sources.models import (
    Attachment,
    FormerSlug,
    Informant,
    MaskedText,
    Passage,
    Source,
    SourceText,
    Transcript,
)
from sources.records.changes.apply import Change, apply_change
from sources.records.changes.batches import after_batch
from sources.records.documents import Document, document_of, documents_of, parts_of, strings_in
from sources.records.queries.backlinks import referring_to
from sources.records.record import Record, new_key, record_models
from sources.records.roles import Author, SystemAuthor

#: Sent with a `record` whose public text has changed, though it has no new version.
public_text_changed = Signal()
#: Records' keys, by their kind.
Keys = dict[type[Record], set[str]]
_NAMING = {"name", "other_names", "kind", "consent", "status"}
#: How many records are read and masked together, unless they are long texts.
_AT_ONCE = 200


def remove_mask(record: Record, **signal: object) -> None:
    """Unmask a record before a change, so that validation and history see what was written."""
    if originals := originals_of(record):
        _write(record, originals)
        MaskedText.objects.filter(kind=record.label(), key=record.key).update(originals={})


def apply_mask(record: Record, document: Document | None, **signal: object) -> None:
    """Mask a record once it is saved, and before anything is derived from it."""
    if document is None:
        for row in MaskedText.objects.filter(kind=record.label(), key=record.key):
            row.informants.clear()
    elif roster := Roster.current():
        anchor = {"anchor": written_anchor(record)} if isinstance(record, Passage) else {}
        written = document | anchor
        mask = Mask(type(record), record.key, written, roster=roster)
        _store(record, written, document, mask, _rows_of([record]).get(record.key))
        if record.version > 1:
            places.enter_if_relinked(record, document)


def record_changed(
    record: Record, deleted: bool, changed: Set[str], author: Author, **signal: object
) -> None:
    if deleted:
        return
    roster = Roster.current()
    if isinstance(record, Informant) and changed & {*_NAMING, "pseudonym"}:
        refresh_around(record, everywhere=bool(changed & _NAMING))
    elif roster:
        refresh(_dependants(record, changed))
    if not author.is_corpus:
        transaction.on_commit(partial(_catch_up, type(record), record.key, roster), robust=True)


def refresh_around(informant: Informant, everywhere: bool = False) -> None:
    """After a change to whether or how they are named. `everywhere` reads the whole archive."""
    entry = Roster.current().by_pk.get(informant.pk)
    keys: Keys = defaultdict(set)
    for row in informant.masked_texts.defer("originals"):
        keys[row.model].add(row.key)
    for model, key in informant.unlinked_records():
        keys[model].add(key)
    if entry and everywhere and entry.is_hidden_everywhere:
        _refresh_all_naming([entry], keys)
        places.enter_for_the_past(entry)
        if connection.vendor == "postgresql":
            # Another transaction may have saved the name while this one was reading.
            transaction.on_commit(partial(_refresh_all_naming, [entry], {}), robust=True)
    else:
        near = _resting_on(occasions_of(informant), informant) if entry else {}
        refresh(keys, near)


def refresh_all() -> None:
    """After a migration or a restore, which change records without a signal."""
    keys: Keys = defaultdict(set)
    for row in MaskedText.objects.defer("originals"):
        keys[row.model].add(row.key)
    _refresh_all_naming(Roster.current().by_pk.values(), keys)


def refresh(*batches: Keys) -> None:
    keys: Keys = defaultdict(set)
    for model, some in (pair for batch in batches for pair in batch.items()):
        keys[model] |= some
    contexts, batches_done = Contexts(), []
    # A text comes before its passages, whose anchors depend on it.
    for model in sorted(keys, key=lambda model: (model is not SourceText, model.label())):
        in_order = sorted(keys[model])
        size = 1 if model in (SourceText, Transcript) else _AT_ONCE
        for batch in (in_order[at : at + size] for at in range(0, len(in_order), size)):
            _refresh_batch(model, batch, contexts)
            batches_done.append((model, batch))
    places.enter_for_records(keys, contexts)
    if batches_done:
        # An address cannot be brought back, so it is judged once the whole edit is made.
        after_batch(partial(_clean_slugs, batches_done))


def rewrite(records: dict[Record, Document]) -> None:
    """Replace the records' unmasked text with no new version. Only an erasure may do this."""
    for record in sorted(records, key=lambda each: isinstance(each, SourceText)):
        record.refresh_from_db()
        mask, row = Mask(type(record), record.key, records[record]), _rows_of([record])
        if _store(record, records[record], document_of(record), mask, row.get(record.key)):
            _announce(record)


def records_naming(entries: Collection[RosterEntry]) -> Keys:
    """The records whose public text or slugs, current or former, may hold any of these names."""
    names = NameIndex((each, entry.pk) for entry in entries for each in entry.near_spellings)
    found: Keys = defaultdict(set)
    for model in record_models() if entries else ():
        tables = [(model.objects.all(), "key", ["slug", *prose_fields(model)])]
        tables += [
            (part.objects.all(), f"{part.owner_field()}__key", prose_fields(part))  # type: ignore[misc]
            for part in parts_of(model).values()
            if prose_fields(part)
        ]
        tables.append((FormerSlug.objects.filter(kind=model.label()), "key", ["slug"]))  # type: ignore[arg-type]
        for rows, key, columns in tables:
            for owner, *values in rows.order_by().values_list(key, *columns).iterator(200):
                is_in_slug = columns[0] == "slug" and names.romanised.may_match(values[0])
                if is_in_slug or names.may_match("\n".join(strings_in(values))):
                    found[model].add(owner)
    return found


@transaction.atomic
def _refresh_all_naming(entries: Collection[RosterEntry], also: Keys) -> None:
    refresh(also, records_naming(entries))


def _catch_up(model: type[Record], key: str, used: Roster) -> None:
    """Mask a record again if someone was hidden while it was being saved or imported."""
    if Roster.current() is not used:
        with transaction.atomic():
            refresh({model: {key}})


def _refresh_batch(model: type[Record], keys: Sequence[str], contexts: Contexts) -> None:
    records = list(model.objects.select_for_update().filter(key__in=keys).order_by("key"))
    roster, rows = Roster.current(), _rows_of(records)
    contexts.expect(records)
    copies: dict[str, object] = {}
    for record, public in zip(records, documents_of(model, records), strict=True):
        row = rows.get(record.key)
        written = with_originals(model, public, row.originals if row else {})
        mask = Mask(model, record.key, written, roster=roster, copies=copies, contexts=contexts)
        if _store(record, written, public, mask, row):
            _announce(record)


def _rows_of(records: Sequence[Record]) -> dict[str, MaskedText]:
    """The unmasked text of records of one model, by their keys."""
    keys = [record.key for record in records]
    rows = MaskedText.objects.filter(kind=records[0].label(), key__in=keys) if records else ()
    return {row.key: row for row in rows}


def _announce(record: Record) -> None:
    if isinstance(record, SourceText):
        refresh(_anchored_in(record))
    public_text_changed.send(type(record), record=record, deleted=False, changed={"anchor"})


def _clean_slugs(batches: Iterable[tuple[type[Record], Sequence[str]]]) -> None:
    """Remove hidden names from records' slugs. A merged or deleted one still has former slugs."""
    roster, contexts = Roster.current(), Contexts()
    for model, keys in batches:
        stored = model.objects.order_by().in_bulk(keys, field_name="key")
        contexts.expect(stored.values())
        masks = {key: Mask(model, key, roster=roster, contexts=contexts) for key in keys}
        for former in FormerSlug.objects.filter(kind=model.label(), key__in=keys):
            record = stored.get(former.key) or model(key=former.key)
            if reveals_name(record, former.slug, masks[former.key]):
                former.delete()
        for key, record in sorted(stored.items()):
            if reveals_name(record, record.slug, masks[key]) and not record.keeps_its_slug():
                _renew_slug(record)


def _renew_slug(record: Record) -> None:
    record.refresh_from_db()
    change = Change.to(record, {"slug": ""}, "Its address held a hidden name.")
    try:
        apply_change(change, SystemAuthor.of_operator())
    except ValidationError:
        # A record that is no longer valid must not hold up a withdrawal.
        slug = f"{record._meta.model_name}-{new_key()[:8]}"
        type(record).objects.filter(pk=record.pk).update(slug=slug)


def _store(
    record: Record, written: Document, stored: Document, mask: Mask, row: MaskedText | None
) -> bool:
    """Store the masked and unmasked text, and return whether the columns have changed."""
    model = type(record)
    public = masked_document(model, written, mask)
    stale = {name: value for name, value in public.items() if value != stored[name]}
    _write(record, _prose_of(model, stale))
    originals = _prose_of(model, {n: value for n, value in written.items() if value != public[n]})
    if originals or mask.met:
        row = row or MaskedText(kind=record.label(), key=record.key)
        if not row.pk or row.originals != originals:
            row.originals = originals
            row.save()
        row.informants.set({pk for each in mask.met for pk in each.informants})
    elif row:
        # An editor's marks still apply to its past versions.
        row.originals = {}
        row.informants.clear()
        row.save() if row.ordinary else row.delete()
    return bool(stale)


def _prose_of(model: type[Record], values: Document) -> Document:
    """The values, with each part reduced to its prose fields."""
    parts = parts_of(model)
    return {
        name: [{n: item[n] for n in prose_fields(parts[name])} for item in value]
        if name in parts
        else value
        for name, value in values.items()
    }


def _write(record: Record, values: Document) -> None:
    """Update the columns directly, with no new version."""
    model = type(record)
    columns = {name: value for name, value in values.items() if name not in parts_of(model)}
    if columns:
        vars(record).update(columns)
        derived = copy(record)
        derived.derive()
        for field in model._meta.fields:
            if isinstance(field, models.TextField) and not field.editable:
                columns[field.name] = vars(record)[field.name] = getattr(derived, field.name)
        model.objects.filter(pk=record.pk).update(**columns)
    for name in values.keys() & parts_of(model).keys():
        rows = parts_of(model)[name].objects.filter(**{parts_of(model)[name].owner_field(): record})
        for pk, item in zip(rows.values_list("pk", flat=True), values[name], strict=True):
            rows.filter(pk=pk).update(**item)


def _dependants(record: Record, changed: Set[str]) -> Keys:
    """The other records whose masks can change with this one."""
    if isinstance(record, SourceText):
        return _anchored_in(record)
    if isinstance(record, Source):
        is_news = changed & {"informants", "mode", "status", "contributors"} and record.mode
        return _resting_on([record]) if is_news else {}
    if isinstance(record, Passage | Attachment) and record.source and record.source.mode:
        heard = record.speakers if isinstance(record, Passage) else record.informants
        is_news = changed & {"source", "speakers", "informants", "status"}
        if is_news and heard.exclude(interviews=record.source).exists():
            return _resting_on([record.source])
    if isinstance(record, Passage):
        is_news = changed & {"source", "speakers"} if record.version > 1 else set()
        return _with_families(_linking_to(Passage, [record])) if is_news else {}
    is_held = record.holds or any(owners_of(type(record)))
    if not (
        is_held and changed & {"status", "citations", "spellings", *record.required_relations()}
    ):
        return {}
    if not Mask(type(record), record.key).context.informants & Roster.current().by_key.keys():
        return {}
    return _with_families([record])


def _anchored_in(text: SourceText) -> Keys:
    passages = Passage.objects.filter(source=text.source_id).exclude(anchor="")
    masked = MaskedText.objects.filter(kind=Passage.label(), key__in=passages.values("key"))
    keys = passages if originals_of(text) else masked
    return {Passage: set(keys.values_list("key", flat=True))}


def _resting_on(interviews: Iterable[Source], informant: Informant | None = None) -> Keys:
    sources = list(interviews)
    spoken = Q(speakers=informant) if informant else Q(pk=None)
    passages = list(Passage.objects.filter(Q(source__in=sources) | spoken).only("key"))
    return _with_families(
        [
            *sources,
            *Informant.objects.filter(interviews__in=sources),
            *_linking_to(Source, sources),
            *_linking_to(Passage, passages),
            *_linking_to(Informant, [informant] if informant else []),
        ]
    )


def _linking_to(model: type[Record], records: Sequence[Record]) -> Iterator[Record]:
    for queryset in referring_to(model, records):
        yield from queryset.only("key").order_by()


def _with_families(records: Iterable[Record]) -> Keys:
    """The records' keys, with their variants or terms and all that belongs to those."""
    keys: Keys = defaultdict(set)
    by_model: dict[type[Record], dict[str, Record]] = defaultdict(dict)
    for record in records:
        by_model[type(record)][record.key] = record
    for model, some in by_model.items():
        keys[model].update(some)
        for name, owner in owners_of(model):
            rows = model.objects.filter(key__in=some).order_by()
            keys[owner].update(rows.values_list(f"{name}__key", flat=True))
        for each in _linking_to(model, list(some.values())) if model.holds else ():
            keys[type(each)].add(each.key)
    return keys
