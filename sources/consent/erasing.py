"""Erasing a person's details for good. It is the one change that rewrites history."""

import re
from collections.abc import Iterator
from functools import cached_property, partial

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import connection, transaction
from django.db.models import Q
from django.dispatch import Signal

from sources.consent.scrubbing import ERASED, records_naming, scrub_history, scrubbed_document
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
from sources.models.informant import InformantKind
from sources.records.changes import Change, apply_change
from sources.records.documents import Document, blank_document, document_of
from sources.records.masking import pattern_of
from sources.records.record import Record, Status
from sources.records.roles import EDITOR, Author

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
    def carry_out(self, author: Author, *, testimony: bool, mentions: bool = True) -> None:
        """With `testimony`, their files, transcripts and words are destroyed as well.

        With `mentions`, their name is replaced in other records, which harms those where it is
        only an ordinary word.
        """
        if author.role != EDITOR:
            raise PermissionDenied("Only an editor can erase a person’s details.")
        if self.informant.erased:
            raise ValidationError("Their details have been erased already.")
        names = pattern_of(self.names) if mentions else None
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
            self._scrub_records(names, author)
        self.informant.refresh_from_db()
        nobody = {"name": "An informant whose details were erased", "slug": self.informant.slug}
        _replace(self.informant, blank_document(Informant) | nobody, author)
        Informant.objects.filter(pk=self.informant.pk).update(erased=True)
        if names:
            scrub_history(names)
        transaction.on_commit(_sweep)

    def naming(self) -> list[Record]:
        """The other records that hold their name."""
        names = pattern_of(self.names)
        return [each for each in records_naming(names) if each != self.informant] if names else []

    @property
    def is_distinctive(self) -> bool:
        """Whether their name is unlikely to mean anything else."""
        is_person = self.informant.kind == InformantKind.PERSON
        return is_person and all(len(name.split()) > 1 for name in self.names)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """All that they were ever entered under."""
        about = {"kind": Informant.label(), "key": self.informant.key}
        documents = [
            *Revision.objects.filter(**about).values_list("document", flat=True),
            *Proposal.objects.filter(**about).values_list("values", flat=True),
        ]
        return tuple({each["name"] for each in documents if each and each.get("name")})

    def _scrub_records(self, names: re.Pattern[str], author: Author) -> None:
        for record in self.naming():
            record.refresh_from_db()
            values = scrubbed_document(type(record), document_of(record), names)
            apply_change(Change.to(record, values, REASON), author)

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
        self._forget_earlier_testimony()

    def _forget_earlier_testimony(self) -> None:
        """What was deleted, or what they were taken out of, is still in the history."""
        interviews = set(self.informant.interviews.values_list("key", flat=True))
        for model in (Attachment, Passage, SourceText, Transcript):
            past = Revision.objects.filter(kind=model.label())
            now = dict(model.objects.values_list("key", "version"))
            for revision in list(past.filter(document__isnull=False)):
                key, document = revision.key, revision.document or {}
                present = document.get("informants") or document.get("speakers")
                theirs = (
                    self.informant.key in present if present else document["source"] in interviews
                )
                if theirs and revision.version != now.get(key):
                    (past.filter(pk=revision.pk) if key in now else past.filter(key=key)).delete()
                    if "checksum" in document:
                        transaction.on_commit(partial(discard, document["checksum"]))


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
