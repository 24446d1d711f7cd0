"""A claim as it stood at an earlier version, shown within today's public scope."""

from dataclasses import dataclass
from datetime import datetime

from games.models import Claim
from sources.models import Informant, Passage, Revision
from sources.records.citation import Knowledge, Stance
from sources.records.documents import Document
from sources.records.record import Status


@dataclass(frozen=True)
class PastCitation:
    passage: Passage
    supports: bool
    knowledge: str
    informants: list[Informant]


@dataclass(frozen=True)
class PastClaim:
    version: int
    made_at: datetime
    fields: Document
    citations: list[PastCitation]


def public_revisions(claim: Claim) -> list[Revision]:
    """The versions at which it was published, newest first."""
    revisions = Revision.objects.filter(kind=claim.label(), key=claim.key)
    return list(revisions.filter(document__status=Status.PUBLISHED.value))


def as_it_stood(revision: Revision) -> PastClaim:
    """Its words are those of the time; its passages and informants are as they stand now."""
    document = revision.document or {}
    cited = document["citations"]
    passages = Passage.objects.linked().in_bulk([c["passage"] for c in cited], field_name="key")
    speakers = Informant.objects.public().in_bulk(
        [key for c in cited for key in c["informants"]], field_name="key"
    )
    citations = [
        PastCitation(
            passages[c["passage"]],
            c["stance"] == Stance.SUPPORTS,
            str(Knowledge(c["knowledge"]).label),
            [speakers[key] for key in c["informants"] if key in speakers],
        )
        for c in cited
        if c["passage"] in passages
    ]
    shown = {
        name: document[name] for name in ("statement", "value", "basis", "rationale", "adopted")
    }
    return PastClaim(revision.version, revision.made_at, shown, citations)
