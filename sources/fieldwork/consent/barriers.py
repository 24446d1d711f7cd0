"""The rules by which consent and embargoes close a record. Each barrier says why it stands."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, QuerySet

from sources.fieldwork.consent.standing import Consents
from sources.models import (
    Attachment,
    Informant,
    LedgerAction,
    LedgerEntry,
    Passage,
    Source,
    SourceText,
    Transcript,
)
from sources.models.attachment import USES_OF
from sources.models.consent import USES, WORDS
from sources.records.closure import NO_END, Closable
from sources.records.dates import date_words
from sources.records.record import Status


@dataclass(frozen=True)
class Barrier:
    #: The day on which it lifts by itself, or `NO_END`.
    until: str
    #: For curators.
    reason: str


def barriers_of(record: Closable) -> Iterator[Barrier]:
    if isinstance(record, Informant):
        return of_informant(record, Consents([record]))
    assert isinstance(record, Source | Passage | Attachment | Transcript | SourceText)
    if isinstance(record, Attachment) and record.source is None:
        return Occasion(None, record.informants.all()).barriers(record)
    return Occasion.of(record if isinstance(record, Source) else record.source).barriers(record)


def of_informant(informant: Informant, consents: Consents) -> Iterator[Barrier]:
    """What closes an informant's record. One known only from print needs no consent."""
    interviews = list(informant.interviews.exclude(status=Status.DRAFT))
    withdrawals = LedgerEntry.objects.filter(
        informant=informant.key, action=LedgerAction.WITHDRAWAL
    )
    if not any(consent.uses for consent in consents.of(informant)):
        if interviews or consents.of(informant) or withdrawals.exists():
            yield Barrier(NO_END, "They have no consent that allows anything.")
        return
    for source in interviews:
        if not source.closed_until and not consents.uses(informant, source):
            yield Barrier(
                NO_END,
                f"They allow nothing for “{source}”, which is open on others’ consent and would "
                "list them.",
            )


class Occasion:
    """A source with the people in it, or with `None` whatever belongs to no source."""

    def __init__(self, source: Source | None, people: Iterable[Informant]) -> None:
        self.source = source
        self.everyone = list(source.informants.all()) if source else []
        self.consents = Consents(people)

    @classmethod
    def of(cls, source: Source | None) -> "Occasion":
        return cls(source, people_in(source) if source else ())

    @cached_property
    def passages(self) -> list[Passage]:
        """The passages that anything could close. A book may have thousands of others."""
        if self.source is None:
            return []
        rows = self.source.passages.prefetch_related("speakers")
        if not self.everyone:
            rows = rows.exclude(embargoed_until="", closed_until="", speakers=None).distinct()
        return list(rows)

    def barriers(self, record: Closable) -> Iterator[Barrier]:
        match record:
            case Source():
                allowed = (self.consents.uses(each, record) for each in self.everyone)
                if self.everyone and not any(allowed):
                    yield Barrier(NO_END, "Nobody who took part has a consent for it that stands.")
            case Passage():
                yield from _embargo(record.embargoed_until, "It")
                yield from self.unallowed(self.speakers(record), {WORDS})
            case Attachment():
                yield from _embargo(record.embargoed_until, "It")
                yield from self.unallowed(self.present(record), USES_OF[record.kind])
                if WORDS in USES_OF[record.kind] and not record.shows_nobody:
                    yield from self._closed_words(record)
            case Transcript(recording=Attachment() as heard):
                yield from _embargo(record.embargoed_until, "It")
                yield from _embargo(heard.embargoed_until, "Its recording")
                yield from self.unallowed(self.present(heard) or self.everyone, {WORDS})
                yield from self._closed_words(heard)
            case Transcript() | SourceText():
                yield from _embargo(record.embargoed_until, "It")
                yield from self.unallowed(self.everyone, {WORDS})
                yield from self._closed_words(None)

    def speakers(self, passage: Passage) -> list[Informant]:
        return list(passage.speakers.all()) or self.everyone

    def present(self, file: Attachment) -> list[Informant]:
        """The people in a file: those selected, or else everyone, and its moments' speakers."""
        named = list(file.informants.all()) or ([] if file.shows_nobody else self.everyone)
        heard = [each for passage in self.moments_of(file) for each in passage.speakers.all()]
        return list(dict.fromkeys([*named, *heard]))

    def moments_of(self, file: Attachment) -> list[Passage]:
        return [p for p in self.passages if p.recording_id == file.pk and p.status != Status.DRAFT]

    def unallowed(self, people: Iterable[Informant], uses: Set[str]) -> Iterator[Barrier]:
        for each in people:
            consent = self.consents.at(each, self.source)
            if consent is None:
                occasion = "this interview" if self.source and self.source.mode else "it"
                yield Barrier(NO_END, f"{each} has no consent on record for {occasion}.")
            elif lacking := [use for use in USES if use in uses - consent.uses]:
                yield Barrier(NO_END, f"{each} does not allow their {' or '.join(lacking)}.")

    def _closed_words(self, file: Attachment | None) -> Iterator[Barrier]:
        """The barriers of the passages whose words a file may hold; with `None`, of them all."""
        ticked = set(file.informants.all()) if file else set()
        for passage in self.passages:
            is_elsewhere = file and passage.recording_id not in (None, file.pk)
            if passage.status == Status.DRAFT or is_elsewhere:
                continue
            about = f"The passage at {passage.locator}"
            if ticked and passage.recording_id is None:
                # It can lie in this file only if one of its speakers is in the file, and the file
                # needs their consent already.
                if ticked & set(self.speakers(passage) or ticked):
                    yield from _embargo(passage.embargoed_until, about)
            else:
                for barrier in self.barriers(passage):
                    yield Barrier(barrier.until, f"{about} may be in it. {barrier.reason}")


def people_in(source: Source) -> QuerySet[Informant]:
    return Informant.objects.filter(
        Q(pk__in=source.informants.all())
        | Q(pk__in=source.passages.values("speakers"))
        | Q(pk__in=source.files.values("informants"))
    )


def _embargo(day: str, what: str) -> Iterator[Barrier]:
    if day:
        yield Barrier(day, f"{what} is under embargo until {date_words(day)}.")
