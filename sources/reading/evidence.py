"""What a reader is shown of some passages: their words, and the witnesses behind them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from sources.fieldwork.files.access import rows_for
from sources.fieldwork.files.clips import Clip, clips_for
from sources.models import Attachment, Excerpt, Passage, Source, SourceText
from sources.records.citation import Citation
from sources.records.queries.statements import among
from sources.records.roles import role_of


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


class Evidence:
    """Loads, in a few queries, all that is needed to show these passages to this reader."""

    def __init__(self, passages: Iterable[Passage], reader: Any = None) -> None:
        self._passages: dict[Any, Passage] = {passage.pk: passage for passage in passages}
        self._is_curator = role_of(reader) is not None
        self._shown = list(self._passages)
        self._clips = clips_for(self._passages.values(), reader)
        heard = {passage.recording_id for passage in self._passages.values()} - {None}
        files = list(rows_for(reader, Attachment).filter(pk__in=heard)) if heard else []
        self._recordings = {file.pk: file for file in files}
        # A hidden passage is never shown, but those that repeat it are still one witness.
        self._hidden: set[int] = set()
        added = list(self._passages.values())
        while wanted := [p.repeats_id for p in added if p.repeats_id and self._earlier(p) is None]:
            found = Passage.objects.linked().in_bulk(wanted)
            hidden = set(wanted) - found.keys()
            found |= Passage.objects.loaded().in_bulk(hidden)
            added = list(found.values())
            self._passages |= found
            self._hidden |= hidden

    @cached_property
    def _words(self) -> dict[Any, str]:
        excerpts = Excerpt.objects.filter(passage__in=among(self._shown))
        if not self._is_curator:
            excerpts = excerpts.filter(SourceText.public_when("text__"))
        return dict(excerpts.values_list("passage", "words"))

    @classmethod
    def of(cls, records: Iterable[Any], reader: Any = None) -> "Evidence":
        """For the citations of these records."""
        return cls(
            (cited.passage for record in records for cited in record.citations.all()), reader
        )

    def wording(self, passage: Passage) -> Wording:
        restricted = not passage.source.is_open
        if restricted and not self._is_curator:
            return Wording(moment=self.moment(passage))
        words = self._words.get(passage.pk, "")
        return Wording(
            words, passage.quotation, passage.translation, restricted, self.moment(passage)
        )

    def moment(self, passage: Passage) -> Moment | None:
        clip = self._clips.get(passage.pk)
        return Moment(clip, self._recordings.get(passage.recording_id)) if clip else None

    def clip_address(self, passage: Passage) -> str | None:
        clip = self._clips.get(passage.pk)
        return clip.address if clip else None

    def chain(self, passage: Passage) -> list[Passage]:
        """The passage, what it repeats, what that repeats, and so on: those that are public."""
        return [each for each in self._whole_chain(passage) if each.pk not in self._hidden]

    def witnesses(self, citations: Iterable[Citation]) -> list[Witness]:
        """The independent works behind the citations that support a record."""
        found: dict[int, Witness] = {}
        for citation in citations:
            if not citation.supports:
                continue
            origin = self._whole_chain(citation.passage)[-1].source_id
            sources = [passage.source for passage in reversed(self.chain(citation.passage))]
            witness = found.setdefault(origin, Witness(sources[0]))
            for source in sources:
                if source != witness.source and source not in witness.repeated_by:
                    witness.repeated_by.append(source)
        return list(found.values())

    def _earlier(self, passage: Passage) -> Passage | None:
        return self._passages.get(passage.repeats_id)

    def _whole_chain(self, passage: Passage) -> list[Passage]:
        chain = [passage]
        while earlier := self._earlier(chain[-1]):
            chain.append(earlier)
        return chain
