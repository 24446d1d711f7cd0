"""Telling a curator what keeps a record from visitors."""

from collections.abc import Iterator
from itertools import takewhile

from sources.fieldwork.consent import ledger
from sources.fieldwork.consent.barriers import Occasion, barriers_of
from sources.fieldwork.consent.clips import clip_barriers
from sources.models import (
    Attachment,
    Consent,
    Informant,
    Passage,
    Revision,
    Rights,
    SourceText,
    Transcript,
)
from sources.records.closure import Closable
from sources.records.dates import today
from sources.records.record import Record, Status

_BY_THE_LEDGER = (
    "The ledger withdrew {} when a dump was restored, because of a later change that the dump "
    "lacks, such as a new speaker or a hidden name. Check that before you publish it again."
)
_UNSEARCHED = (
    "A restored dump brought its words from another history, where they were never searched for "
    "the informants who were added, renamed or linked on this one. Enter those again before you "
    "publish it."
)


def why_closed(record: Record) -> list[str]:
    """The reasons why visitors cannot see a record, as sentences. Empty if they can."""
    return list(dict.fromkeys(_causes(record)))


def why_clip_is_closed(passage: Passage) -> list[str]:
    """The reasons why visitors cannot play a moment's clip, other than the passage's own."""
    file = passage.recording
    if file is None:
        return []
    barriers = clip_barriers(passage, Occasion.of(passage.source))
    causes = [barrier.reason for barrier in barriers if barrier.until > today()]
    if file.status != Status.PUBLISHED or file.rights != Rights.OPEN:
        causes.append("Its recording is for curators only.")
    if reason_for_withdrawal(file) == ledger.REPLAYED:
        causes.append(_BY_THE_LEDGER.format("the recording"))
    return list(dict.fromkeys(causes))


def reason_for_withdrawal(record: Record) -> str:
    """That of the revision which withdrew the record. Empty if it is not withdrawn."""
    if record.status != Status.WITHDRAWN:
        return ""
    versions = Revision.objects.filter(kind=record.label(), key=record.key).order_by("-version")
    past = versions.values_list("document__status", "reason")
    withdrawn = list(takewhile(lambda version: version[0] == Status.WITHDRAWN, past))
    return withdrawn[-1][1] if withdrawn else ""


def _causes(record: Record) -> Iterator[str]:
    if record.status != Status.PUBLISHED:
        yield "It is a draft." if record.status == Status.DRAFT else "It is withdrawn."
    if (reason := reason_for_withdrawal(record)) == ledger.REPLAYED:
        yield _BY_THE_LEDGER.format("it")
    elif reason == ledger.UNSEARCHED:
        yield _UNSEARCHED
    if isinstance(record, Closable) and record.closed_until > today():
        yield from (barrier.reason for barrier in barriers_of(record) if barrier.until > today())
    if isinstance(record, Informant) and record.consent == Consent.WITHHELD:
        yield "They are set to be withheld."
    if isinstance(record, Attachment) and record.rights != Rights.OPEN:
        yield "It is kept for curators only."
    if isinstance(record, Transcript | SourceText) and not record.source.is_open:
        yield "The rights of its source are restricted."
    needed = [getattr(record, name) for name in record.required_relations()]
    if isinstance(record, Attachment) and record.source:
        needed.append(record.source)
    for other in needed:
        if causes := why_closed(other):
            yield f"Its {other._meta.verbose_name}, “{other}”, is not public. {' '.join(causes)}"
