from sources.models.attachment import Attachment, AttachmentKind
from sources.models.consent import ConsentRecord
from sources.models.informant import Consent, Informant, InformantCitation
from sources.models.language import Language
from sources.models.ledger import LedgerAction, LedgerEntry
from sources.models.masked_text import MaskedText
from sources.models.passage import Passage
from sources.models.person import Person, PersonName
from sources.models.region import Region, RegionName
from sources.models.source import Contributor, Mode, Rights, Source
from sources.models.text import Excerpt, SourceText
from sources.models.transcript import Transcript
from sources.records.history import FormerSlug, Merger, Proposal, Revision

__all__ = [
    "Attachment",
    "AttachmentKind",
    "Consent",
    "ConsentRecord",
    "Contributor",
    "Excerpt",
    "FormerSlug",
    "Informant",
    "InformantCitation",
    "Language",
    "LedgerAction",
    "LedgerEntry",
    "MaskedText",
    "Merger",
    "Mode",
    "Passage",
    "Person",
    "PersonName",
    "Proposal",
    "Region",
    "RegionName",
    "Revision",
    "Rights",
    "Source",
    "SourceText",
    "Transcript",
]
