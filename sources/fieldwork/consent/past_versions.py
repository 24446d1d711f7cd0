"""What of an earlier version may still be shown, by today's consents and rights."""

from sources.fieldwork.consent.standing import Consents
from sources.models import Attachment, Informant, Passage, Source, Transcript
from sources.models.attachment import USES_OF
from sources.models.consent import WORDS
from sources.records.documents import Document
from sources.records.queries.lookups import record_with_key
from sources.records.record import Record

_GUARDING: dict[type[Record], tuple[str, ...]] = {
    Source: ("rights", "rights_note", "mode", "informants"),
    Passage: ("speakers", "embargoed_until"),
    Informant: ("consent", "pseudonym"),
    Transcript: ("source", "recording", "embargoed_until"),
    Attachment: (
        *("source", "kind", "rights", "rights_note", "informants", "shows_nobody"),
        *("embargoed_until", *Attachment.OF_THE_BYTES),
    ),
}


def guarding_fields(record: Record) -> tuple[str, ...]:
    """The fields that decide who may see what, which a past version takes from today."""
    return _GUARDING.get(type(record), ())


def unallowed_fields(record: Record, then: Document) -> tuple[str, ...]:
    """The fields to hide in a past version, whose speakers of that time may have withdrawn."""
    told: tuple[str, ...]
    if isinstance(record, Passage):
        named, uses, told = then.get("speakers"), {WORDS}, ("summary", "repeat_reason")
    elif isinstance(record, Attachment) and not then.get("shows_nobody"):
        named, uses, told = then.get("informants"), USES_OF[then["kind"]], ("title", "description")
    else:
        return ()
    source = record_with_key(Source, then["source"]) if then["source"] else None
    everyone = source.informants.all() if source else ()
    present = list(Informant.objects.filter(key__in=named) if named else everyone)
    if not present or Consents(present).all_allow(present, source, uses):
        return ()
    # Words that are public today give nothing away.
    return tuple(n for n in told if then[n] != getattr(record, n))
