"""One person's testimony, and its destruction."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from django.apps import apps
from django.db.models import Q

from sources.fieldwork.erasure.scrubbing import ERASED
from sources.models import (
    Attachment,
    Informant,
    MaskedText,
    Passage,
    Proposal,
    Revision,
    SourceText,
    Transcript,
)
from sources.records.changes.apply import Change, apply_change
from sources.records.documents import Document, document_of
from sources.records.record import Record, Status, record_models
from sources.records.roles import Author

REASON = "A person’s details were erased."


class Testimony:
    """The records that need an informant's consent. Other people may be in them as well."""

    def __init__(self, informant: Informant) -> None:
        self.informant = informant
        #: The label and key of each record that has been destroyed, for the ledger.
        self.destroyed: list[list[str]] = []

    def __bool__(self) -> bool:
        return bool(self.files or self.passages or self.texts)

    @cached_property
    def files(self) -> list[Attachment]:
        whose = (
            Q(informants=self.informant)
            | Q(informants=None, shows_nobody=False, source__informants=self.informant)
            | Q(passages__speakers=self.informant)
        )
        return list(Attachment.objects.filter(whose).distinct())

    @cached_property
    def passages(self) -> list[Passage]:
        whose = Q(speakers=self.informant) | Q(speakers=None, source__informants=self.informant)
        return list(Passage.objects.filter(whose).distinct())

    @cached_property
    def texts(self) -> list[Record]:
        """Transcripts, attached texts and witnessed games."""
        interviews = self.informant.interviews.all()
        heard = Q(recording__in=self.files) | Q(recording=None, source__in=interviews)
        return [
            *Transcript.objects.filter(heard),
            *SourceText.objects.filter(source__in=interviews),
            *(
                each
                for model in _accounts()
                for each in model.objects.filter(Q(passage__in=self.passages))
            ),
        ]

    def destroy(self, author: Author) -> set[str]:
        """Destroy it, and return the checksums of the files to delete after the commit."""
        records = [*self.texts, *self.passages, *self.files]
        self.destroyed += [[each.label(), each.key] for each in records]
        return _destroy(records, author)

    def forget_the_past(self, is_kept: bool) -> set[str]:
        """What was deleted is still in the history. Returns the checksums of such files.

        Unless their testimony `is_kept`, so is what they were taken out of, or was only proposed.
        """
        checksums = set()
        kinds: list[type[Record]] = [*_accounts(), Transcript, SourceText, Attachment, Passage]
        for model in kinds:
            past = Revision.objects.filter(kind=model.label())
            now = dict(model.objects.values_list("key", "version"))
            rows = past.filter(document__isnull=False).values_list("key", "version", "document")
            theirs = [
                (key, version, document.get("checksum"))
                for key, version, document in rows.iterator(20)
                if document and version != now.get(key) and self._is_in(document)
            ]
            for key, version, checksum in theirs:
                if key not in now:
                    _forget_deleted(model.label(), key)
                    self.destroyed.append([model.label(), key])
                    checksums.add(checksum)
                elif not is_kept:
                    past.filter(key=key, version=version).delete()
            proposed = Proposal.objects.filter(kind=model.label(), version=0)
            for proposal in () if is_kept else proposed:
                if self._is_in(proposal.values or {}):
                    proposal.delete()
                    self.destroyed += [] if proposal.key in now else [[proposal.kind, proposal.key]]
        return {each for each in checksums if each}

    def _is_in(self, document: Document) -> bool:
        if link := document.get("passage") or (
            "original" in document and document.get("recording")
        ):
            return link in self._keys
        present = document.get("informants") or document.get("speakers")
        if present or document.get("shows_nobody"):
            return self.informant.key in (present or ())
        return document.get("source") in self._interviews

    @cached_property
    def _interviews(self) -> set[str]:
        return set(self.informant.interviews.values_list("key", flat=True))

    @cached_property
    def _keys(self) -> set[str]:
        """Of every passage and file that they have been in, deleted ones too."""
        kinds = [Passage.label(), Attachment.label()]
        past = Revision.objects.filter(kind__in=kinds, document__isnull=False)
        keys = {
            key
            for key, document in past.values_list("key", "document").iterator()
            if document and self._is_in(document)
        }
        return keys | {file.key for file in self.files}


def destroy_again(destroyed: Iterable[list[str]], author: Author) -> set[str]:
    """Destroy what an erasure's entry lists, with its history. Returns the files' checksums."""
    records, checksums = [], set()
    for kind, key in destroyed:
        if record := apps.get_model(kind).objects.filter(key=key).first():
            records.append(record)
        else:
            past = Revision.objects.filter(kind=kind, key=key)
            checksums |= {(each.document or {}).get("checksum", "") for each in past}
            _forget_deleted(kind, key)
    return (checksums - {""}) | _destroy(records, author)


def _destroy(records: list[Record], author: Author) -> set[str]:
    files = [each for each in records if isinstance(each, Attachment)]
    passages = [each for each in records if isinstance(each, Passage)]
    texts = [each for each in records if not isinstance(each, Attachment | Passage)]
    clipped = [each.recording for each in passages if each.recording]
    unheard = {"recording": None, "starts_at": None, "ends_at": None}
    # An embargo stays, since the same words may be in someone else's recording.
    emptied = dict.fromkeys(("quotation", "translation", "anchor", "address"), "")
    for text in texts:
        forget(text, None, author)
    for passage in passages:
        silent = {
            "summary": ERASED,
            "repeats": None,
            "repeat_reason": "",
            "status": Status.WITHDRAWN.value,
        }
        forget(passage, emptied | silent | unheard, author)
    for passage in Passage.objects.filter(recording__in=files):
        apply_change(Change.to(passage, unheard, REASON), author)
    for transcript in Transcript.objects.filter(recording__in=files):
        apply_change(Change.to(transcript, {"recording": None}, REASON), author)
    for file in files:
        for holder in _holders(file):
            others = [key for key in document_of(holder)["files"] if key != file.key]
            apply_change(Change.to(holder, {"files": others}, REASON), author)
        forget(file, None, author)
    return {file.checksum for file in (*files, *clipped)}


def _forget_deleted(kind: str, key: str) -> None:
    for table in (Revision, Proposal, MaskedText):
        table.objects.filter(kind=kind, key=key).delete()


def forget(record: Record, values: Document | None, author: Author) -> None:
    """Change or delete it, and forget all that it was before."""
    record.refresh_from_db()
    outcome = apply_change(Change.to(record, values, REASON), author)
    about = {"kind": record.label(), "key": record.key}
    Proposal.objects.filter(**about).delete()
    Revision.objects.filter(**about, version__lt=outcome.version).delete()
    Revision.objects.filter(**about).update(reason=REASON)
    if values is None:
        MaskedText.objects.filter(**about).delete()


def _accounts() -> list[type[Record]]:
    return [model for model in record_models() if model.is_testimony]


def _holders(file: Attachment) -> Iterator[Record]:
    for relation in file._meta.related_objects:
        if relation.many_to_many:
            yield from getattr(file, relation.name).all()
