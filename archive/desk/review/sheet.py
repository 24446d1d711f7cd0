"""One record as a reviewer is shown it: what it says, and the words on which it rests."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet
from django.db.models.functions import Substr

from games.models import Claim, SenseCitation, Term
from sources.desk.editing.differences import Comparer, Difference
from sources.models import Excerpt, Passage
from sources.reading.evidence import Evidence, Wording
from sources.reading.views.texts import texts_for
from sources.records.changes.proposals import open_queries
from sources.records.citation import Citation
from sources.records.documents import document_of, parts_of
from sources.records.history import Proposal
from sources.records.record import Record
from sources.records.roles import EDITOR, Author

#: In characters, on each side of a passage's words.
CONTEXT_LENGTH = 240
#: Fields that the page shows in another way, or that no passage can bear out.
_NOT_LISTED = ("slug", "status", "review", "citations", "anchor", "position")


@dataclass(frozen=True)
class Ground:
    """A passage, with its citation if it is cited, and the text around its words."""

    passage: Passage
    citation: Citation | None
    wording: Wording
    before: str
    after: str


class Sheet:
    """Its text is what the columns hold, in which hidden names are masked for every reader."""

    def __init__(self, record: Record, reviewer: Author) -> None:
        self.record, self._reviewer = record, reviewer
        self.comparer = Comparer(reviewer.role == EDITOR)

    @cached_property
    def facts(self) -> list[Difference]:
        document = {n: v for n, v in document_of(self.record).items() if n not in _NOT_LISTED}
        facts = self.comparer.state(type(self.record), self.record.key, document)
        in_heading = ("variant", "parameter") if self.is_claim else ()
        return [fact for fact in facts if fact.field not in in_heading]

    @property
    def is_claim(self) -> bool:
        return isinstance(self.record, Claim)

    @cached_property
    def grounds(self) -> list[Ground]:
        cited, user = self._cited(), self._reviewer.user
        evidence = Evidence([passage for passage, _ in cited], user)
        return [
            Ground(passage, citation, evidence.wording(passage), *self._around(passage))
            for passage, citation in cited
        ]

    def _cited(self) -> list[tuple[Passage, Citation | None]]:
        record = self.record
        if isinstance(record, Term):
            senses = SenseCitation.objects.filter(subject__term=record)
            passages = [each.passage for each in record.spellings.all()]
            passages += [each.passage for each in senses]
            return [(passage, None) for passage in dict.fromkeys(passages) if passage]
        if "citations" not in parts_of(type(record)):
            passage = record if isinstance(record, Passage) else getattr(record, "passage", None)
            return [(passage, None)] if passage else []
        assert hasattr(record, "citations")
        citations = record.citations.select_related("passage__source")
        return [(each.passage, each) for each in citations.prefetch_related("informants")]

    def _around(self, passage: Passage) -> tuple[str, str]:
        excerpt, user = Excerpt.objects.filter(passage=passage).first(), self._reviewer.user
        if excerpt is None or user is None:
            return "", ""
        start = max(excerpt.start - CONTEXT_LENGTH, 0)
        sides = (
            Substr("content", start + 1, excerpt.start - start),
            Substr("content", excerpt.end + 1, CONTEXT_LENGTH),
        )
        return texts_for(user).filter(pk=excerpt.text_id).values_list(*sides).first() or ("", "")

    @property
    def fingerprint(self) -> str:
        """A digest of the record's version, and of the passages and words that it is shown with."""
        grounds = [(g.passage.key, g.passage.version, g.wording.words) for g in self.grounds]
        return hashlib.sha256(repr((self.record.version, grounds)).encode()).hexdigest()[:16]

    def open_queries(self) -> QuerySet[Proposal]:
        return open_queries().filter(kind=self.record.label(), key=self.record.key).order_by("pk")

    def queries(self) -> list[tuple[Proposal, str]]:
        """Each query with its words. As in the queue, a curator reads only their own."""
        mask = self.comparer.mask(type(self.record), self.record.key, document_of(self.record))
        user, is_editor = self._reviewer.user, self.comparer.is_editor
        return [
            (query, mask(query.reason) if is_editor or query.author == user else "")
            for query in self.open_queries()
        ]
