"""Erasing a person's details for good. It is the one change that rewrites history."""

import re
from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import connection, transaction
from django.db.models import Q
from django.dispatch import Signal

from sources.consent.mentions import prose_fields
from sources.consent.withdrawing import withdraw
from sources.files.storage import discard
from sources.models import (
    Attachment,
    Consent,
    ConsentRecord,
    Informant,
    Passage,
    Proposal,
    Revision,
    SourceText,
    Transcript,
)
from sources.models.consent import USES
from sources.records.changes import Change, apply_change
from sources.records.documents import Document, blank_document, document_of, parts_of
from sources.records.masking import pattern_of
from sources.records.record import Record, Status, record_kinds
from sources.records.roles import EDITOR, Author
from sources.records.scope import Scoped

ERASED = "[erased]"
REASON = "A person’s details were erased."
#: Sent once an erasure is committed, for whoever keeps a copy of the archive's words.
erased = Signal()


class Erasure:
    """What is left is a withheld informant with no details, so that citations stay whole."""

    def __init__(self, informant: Informant) -> None:
        self.informant = informant
        self._theirs = Q(informants=informant) | Q(
            informants=None, shows_nobody=False, source__informants=informant
        )

    @cached_property
    def files(self) -> list[Attachment]:
        return list(Attachment.objects.filter(self._theirs).distinct())

    @cached_property
    def passages(self) -> list[Passage]:
        whose = Q(speakers=self.informant) | Q(speakers=None, source__informants=self.informant)
        return list(Passage.objects.filter(whose).distinct())

    @cached_property
    def texts(self) -> list[Record]:
        interviews = self.informant.interviews.all()
        heard = Q(recording__in=self.files) | Q(recording=None, source__in=interviews)
        return [
            *Transcript.objects.filter(heard),
            *SourceText.objects.filter(source__in=interviews),
        ]

    @transaction.atomic
    def carry_out(self, author: Author, *, testimony: bool) -> None:
        """With `testimony`, their files, transcripts and words are destroyed as well."""
        if author.role != EDITOR:
            raise PermissionDenied("Only an editor can erase a person’s details.")
        if self.informant.erased:
            raise ValidationError("Their details have been erased already.")
        names = pattern_of(self._names_ever())
        withdraw(self.informant, set(USES), author, REASON)
        if testimony:
            self._destroy_testimony(author)
        for consent in self.informant.consents.all():
            _replace(consent, {"given_by": "", "note": "", "conditions": ""}, author)
        self._forget_other_consents()
        self.informant.refresh_from_db()
        # The name stays for this step, so that addresses which hold it are found and changed.
        apply_change(Change.to(self.informant, {"consent": Consent.WITHHELD.value}, REASON), author)
        if names:
            _erase_from_records(names, author)
        self.informant.refresh_from_db()
        nobody = {"name": "An informant whose details were erased", "slug": self.informant.slug}
        _replace(self.informant, blank_document(Informant) | nobody, author)
        Informant.objects.filter(pk=self.informant.pk).update(erased=True)
        if names:
            _erase_from_history(names)
        transaction.on_commit(_sweep)

    def _names_ever(self) -> tuple[str, ...]:
        about = {"kind": Informant.label(), "key": self.informant.key}
        documents = [
            *Revision.objects.filter(**about).values_list("document", flat=True),
            *Proposal.objects.filter(**about).values_list("values", flat=True),
        ]
        return tuple({each["name"] for each in documents if each and each.get("name")})

    def _forget_other_consents(self) -> None:
        """Those that were deleted, or only ever proposed."""
        about, key = Q(kind=ConsentRecord.label()), self.informant.key
        kept = Q(key__in=self.informant.consents.values("key"))
        Proposal.objects.filter(about, values__informant=key).delete()
        gone = Revision.objects.filter(about, ~kept, document__informant=key)
        Revision.objects.filter(about, key__in=list(gone.values_list("key", flat=True))).delete()

    def _destroy_testimony(self, author: Author) -> None:
        texts, files = self.texts, self.files
        unheard = {"recording": None, "starts_at": None, "ends_at": None}
        silent = {"summary": ERASED, "quotation": "", "translation": "", "anchor": ""}
        for passage in self.passages:
            _replace(passage, silent | {"status": Status.WITHDRAWN.value}, author)
        for passage in Passage.objects.filter(recording__in=files):
            apply_change(Change.to(passage, unheard, REASON), author)
        for text in texts:
            _replace(text, None, author)
        for file in files:
            for holder in _holders(file):
                others = [key for key in document_of(holder)["files"] if key != file.key]
                apply_change(Change.to(holder, {"files": others}, REASON), author)
            _replace(file, None, author)
            transaction.on_commit(partial(discard, file.checksum))


def _holders(file: Attachment) -> Iterator[Record]:
    for relation in file._meta.related_objects:
        if relation.many_to_many:
            yield from getattr(file, relation.name).all()


def _replace(record: Record, values: Document | None, author: Author) -> None:
    """Change or delete it, and forget all that it was before."""
    record.refresh_from_db()
    outcome = apply_change(Change.to(record, values, REASON), author)
    about = {"kind": record.label(), "key": record.key}
    Proposal.objects.filter(**about).delete()
    Revision.objects.filter(**about, version__lt=outcome.version).delete()
    Revision.objects.filter(**about).update(reason=REASON)


def _erase_from_records(names: re.Pattern[str], author: Author) -> None:
    for model in record_kinds():
        for record in model.objects.filter(pk__in=_naming(model, names)):
            record.refresh_from_db()
            values = _scrubbed_document(model, document_of(record), names)
            apply_change(Change.to(record, values, REASON), author)


def _naming(model: type[Record], names: re.Pattern[str]) -> set[int]:
    tables = [(model, "pk"), *((part, part.owner_field()) for part in parts_of(model).values())]
    return {
        pk
        for table, owner in tables
        for pk, *texts in table.objects.values_list(owner, *prose_fields(table)).iterator()
        if _scrubbed(texts, names) != texts
    }


def _erase_from_history(names: re.Pattern[str]) -> None:
    for table, column, notes in (
        (Revision, "document", ["reason"]),
        (Proposal, "values", ["reason", "answer"]),
    ):
        stale = {}
        for row in table.objects.iterator():
            document = getattr(row, column)
            fresh = {name: names.sub(ERASED, getattr(row, name)) for name in notes}
            if document is not None:
                fresh[column] = _scrubbed_document(row.model, document, names)  # type: ignore[assignment]
            if any(getattr(row, name) != value for name, value in fresh.items()):
                stale[row.pk] = fresh
        for pk, fresh in stale.items():
            table.objects.filter(pk=pk).update(**fresh)


def is_named_in(model: type[Record], document: Document, names: re.Pattern[str]) -> bool:
    return _scrubbed_document(model, document, names) != document


def _scrubbed_document(model: type[Scoped], document: Document, names: re.Pattern[str]) -> Document:
    """Its links are keys, and stay. A slug or a web address that holds the name goes whole."""
    fresh = dict(document)
    for name in set(prose_fields(model)) & set(document):
        fresh[name] = _scrubbed(document[name], names)
        if name in ("slug", "address") and fresh[name] != document[name]:
            fresh[name] = ""
    for name, part in parts_of(model).items():
        if name in document:
            fresh[name] = [_scrubbed_document(part, item, names) for item in document[name]]
    return fresh


def _scrubbed(value: Any, names: re.Pattern[str]) -> Any:
    if isinstance(value, dict):
        return {name: _scrubbed(item, names) for name, item in value.items()}
    if isinstance(value, list):
        return [_scrubbed(item, names) for item in value]
    return names.sub(ERASED, value) if isinstance(value, str) else value


def _sweep() -> None:
    """Deleted rows linger in a database's files until those are rewritten."""
    erased.send(Erasure)
    if connection.in_atomic_block:
        return
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        else:
            cursor.execute("VACUUM FULL")
