"""What a reader is shown of some passages: their words, and the witnesses behind them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol, Self

from django.contrib.auth.models import AbstractBaseUser, AnonymousUser
from django.db.models import QuerySet

from sources.fieldwork.files.access import visible_to
from sources.fieldwork.files.clips import Clip, clips_for
from sources.fieldwork.transcripts.moments import Transcribed, transcribed
from sources.models import Attachment, Excerpt, Informant, Passage, Source, SourceText
from sources.reading.witnesses import counted_witnesses
from sources.records.citation import Citation, Knowledge, Stance
from sources.records.queries.expressions import among
from sources.records.queries.scope import public_queryset
from sources.records.roles import role_of

Reader = AbstractBaseUser | AnonymousUser | None


class Citing(Protocol):
    """A record that has citations. Each such model has a citation model of its own."""

    @property
    def pk(self) -> int: ...

    @property
    def citations(self) -> Any: ...


class Witnessed(Citing, Protocol):
    """A claim, which its passages either state or give reasons for."""

    @property
    def is_reasoned(self) -> bool: ...


@dataclass(frozen=True)
class ShownCitation:
    """A citation without its subject, so that those which read alike are equal."""

    passage: Passage
    stance: str
    knowledge: str
    informants: tuple[Informant, ...]

    @property
    def supports(self) -> bool:
        return self.stance == Stance.SUPPORTS

    @property
    def knowledge_label(self) -> str:
        return Knowledge(self.knowledge).label


@dataclass
class Witness:
    """A work that speaks for itself, with the works that only repeat it, nearest first."""

    source: Source
    repeated_by: list[Source] = field(default_factory=list)


@dataclass(frozen=True)
class Moment:
    """A clip that this reader may play, and its recording if they may see that too."""

    clip: Clip
    file: Attachment | None


@dataclass(frozen=True)
class Wording:
    """A passage's own words. They are `restricted` if this reader sees them only as a curator."""

    words: str = ""
    quotation: str = ""
    translation: str = ""
    restricted: bool = False
    moment: Moment | None = None
    transcribed: Transcribed | None = None


class Evidence:
    """Loads, in a few queries, all that is needed to show these passages to this reader."""

    def __init__(self, passages: Iterable[Passage], reader: Reader = None) -> None:
        self._passages: dict[int | None, Passage] = {passage.pk: passage for passage in passages}
        self._reader = reader
        self._is_curator = role_of(reader) is not None
        self._shown_ids = [passage.pk for passage in self._passages.values()]
        self._citations: dict[Citing, list[ShownCitation]] = {}
        #: The HTML of each citation that the page has rendered so far.
        self.rendered: dict[ShownCitation, str] = {}
        self._clips = clips_for(self._passages.values(), reader)
        ids = {passage.recording_id for passage in self._passages.values()} - {None}
        self._recordings = visible_to(reader, Attachment).in_bulk(ids) if ids else {}
        # A hidden passage is never shown, but those that repeat it are still one witness.
        self._hidden: set[int] = set()
        added = list(self._passages.values())
        while wanted := {p.repeats_id for p in added if p.repeats_id and not self._earlier(p)}:
            found = _public_passages().in_bulk(wanted)
            if hidden := wanted - found.keys():
                found |= Passage.objects.loaded().in_bulk(hidden)
            added = list(found.values())
            self._passages.update(found.items())
            self._hidden |= hidden

    @classmethod
    def of(cls, records: Iterable[Citing], reader: Reader = None) -> Self:
        """Return the evidence for records whose citations have been prefetched."""
        return cls((each.passage for record in records for each in record.citations.all()), reader)

    @classmethod
    def fetch(cls, records: Sequence[Citing], reader: Reader = None) -> Self:
        """Return the evidence for public records, reading their public citations itself.

        On a page of many claims this is far quicker than prefetching, which makes a passage, a
        source and a queryset for every citation. Read them with `citations`: a record's own
        manager has nothing prefetched, and is not scoped.
        """
        rows = _citation_rows(records)
        passage_ids = {row["passage"] for row in rows}
        passages = _public_passages().filter(pk__in=among(passage_ids)).in_bulk()
        informant_ids = {pk for row in rows for pk in row["informants"]} - {None}
        informants = public_queryset(Informant).filter(pk__in=informant_ids)
        evidence = cls(passages.values(), reader)
        evidence._citations = {record: [] for record in records}
        for row in rows:
            if passage := passages.get(row["passage"]):
                named = tuple(each for each in informants if each.pk in row["informants"])
                citation = ShownCitation(passage, row["stance"], row["knowledge"], named)
                evidence._citations[row["record"]].append(citation)
        return evidence

    def citations(self, record: Citing) -> list[ShownCitation]:
        """Return the citations that `fetch` read for the record, or else those prefetched on it."""
        if record in self._citations:
            return self._citations[record]
        return [
            ShownCitation(each.passage, each.stance, each.knowledge, tuple(each.informants.all()))
            for each in record.citations.all()
        ]

    def wording(self, passage: Passage) -> Wording:
        restricted = not passage.source.is_open
        if restricted and not self._is_curator:
            return Wording(moment=self.moment(passage))
        words = self._words.get(passage.pk, "")
        moment, said = self.moment(passage), self._transcribed.get(passage.pk)
        return Wording(words, passage.quotation, passage.translation, restricted, moment, said)

    def moment(self, passage: Passage) -> Moment | None:
        clip = self._clips.get(passage.pk)
        return Moment(clip, self._recordings.get(passage.recording_id)) if clip else None

    def clip_url(self, passage: Passage) -> str | None:
        clip = self._clips.get(passage.pk)
        return clip.address if clip else None

    def chain(self, passage: Passage) -> list[Passage]:
        """Return the passage, what it repeats, what that repeats, and so on, if they are public."""
        return [each for each in self._whole_chain(passage) if each.pk not in self._hidden]

    def witnesses(
        self, citations: Iterable[Citation | ShownCitation], *, is_reasoned: bool
    ) -> list[Witness]:
        """Return the independent works behind the citations that support a claim."""
        passages = [citation.passage for citation in citations if citation.supports]
        works = [(each.source_id, self._whole_chain(each)[-1].source_id) for each in passages]
        counted = counted_witnesses(works, is_reasoned=is_reasoned)
        found: dict[int, Witness] = {}
        for cited, (_, origin) in zip(passages, works, strict=True):
            if origin not in counted:
                continue
            sources = [passage.source for passage in reversed(self.chain(cited))]
            witness = found.setdefault(origin, Witness(sources[0]))
            for source in sources:
                if source != witness.source and source not in witness.repeated_by:
                    witness.repeated_by.append(source)
        return [found[origin] for origin in counted]

    @cached_property
    def _words(self) -> dict[int, str]:
        excerpts = Excerpt.objects.filter(passage__in=among(self._shown_ids))
        if not self._is_curator:
            excerpts = excerpts.filter(SourceText.public_filter("text__"))
        return dict(excerpts.values_list("passage", "words"))

    @cached_property
    def _transcribed(self) -> dict[int, Transcribed]:
        return transcribed((self._passages[pk] for pk in self._shown_ids), self._reader)

    def _earlier(self, passage: Passage) -> Passage | None:
        return self._passages.get(passage.repeats_id)

    def _whole_chain(self, passage: Passage) -> list[Passage]:
        chain = [passage]
        while earlier := self._earlier(chain[-1]):
            chain.append(earlier)
        return chain


def _public_passages() -> QuerySet[Passage]:
    return public_queryset(Passage).select_related("source").order_by()


def _citation_rows(records: Sequence[Citing]) -> list[dict[str, Any]]:
    """Read every citation of these records, in order, with a list of its informants' ids."""
    by_model: dict[type[Citing], dict[int, Citing]] = defaultdict(dict)
    for record in records:
        by_model[type(record)][record.pk] = record
    found: list[dict[str, Any]] = []
    for by_id in by_model.values():
        citations = next(iter(by_id.values())).citations.model.objects.filter(subject__in=by_id)
        rows: dict[int, dict[str, Any]] = {}
        columns = ("pk", "subject", "passage", "stance", "knowledge", "informants")
        for row in citations.values(*columns):
            first = row | {"record": by_id[row["subject"]], "informants": []}
            rows.setdefault(row["pk"], first)["informants"].append(row["informants"])
        found += rows.values()
    return found
