"""Whose testimony a record rests on. There, every part of a hidden name is masked.

Earlier versions count too, so that removing a link never uncovers a name.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from sources.models import Attachment, Informant, Merger, Passage, Revision, Source
from sources.records.documents import Document, links_in
from sources.records.record import Record, Status


@dataclass
class Context:
    """The keys of the sources and informants that a record rests on."""

    sources: set[str] = field(default_factory=set)
    informants: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, model: type[Record], key: str, documents: Iterable[Document]) -> "Context":
        """A record's context. `documents` are versions that are not in its history yet."""
        context, versions = cls(), [*documents, *_versions(model, [key])]
        context._add(model, versions)
        stored = model.objects.filter(key=key).only("status", "corpus_hash", "curated")
        record = stored.order_by("pk").first()
        if model is Source:
            context.sources.add(key)
        elif model is Informant:
            interviews = Source.objects.filter(informants__key=key)
            if record and record.status != Status.DRAFT:
                interviews = interviews.filter(ever_published=True)
            context.sources.update(interviews.values_list("key", flat=True))
        # What came with the corpus was not written about anybody's later interview.
        if not (record and record.corpus_hash and not record.curated):
            context._add_family(model, record, versions)
        context._add_participants()
        return context

    def _add(self, model: type[Record], versions: Iterable[Document]) -> None:
        links = {link for document in versions for link in links_in(model, document)}
        if model is not Passage and (passages := [key for to, key in links if to is Passage]):
            self._add(Passage, _versions(Passage, passages))
        self.sources.update(key for to, key in links if to is Source)
        self.informants.update(key for to, key in links if to is Informant)

    def _add_family(
        self, model: type[Record], record: Record | None, versions: list[Document]
    ) -> None:
        """Add the context that a variant shares with its claims, or a term with its senses."""
        for name, owner in owners_of(model):
            self._add(owner, _versions(owner, {each[name] for each in versions if each.get(name)}))
        if record and model.holds:
            held = getattr(record, model.holds).all()
            if record.status != Status.DRAFT:
                held = held.filter(ever_published=True)
            self._add(held.model, _versions(held.model, held.values("key")))

    def _add_participants(self) -> None:
        if not self.sources:
            return
        self.sources.update(Merger.successors(Source, self.sources).values())
        for document in _versions(Source, self.sources):
            self.informants.update(document.get("informants") or ())
        # Someone can be heard in an interview without being on its list.
        theirs = {"source__key__in": self.sources, "source__mode__gt": "", "ever_published": True}
        for model, link in ((Passage, "speakers"), (Attachment, "informants")):
            heard = model.objects.filter(**theirs).order_by().values_list(f"{link}__key", flat=True)
            self.informants.update(filter(None, heard))


def owners_of(model: type[Record]) -> Iterator[tuple[str, type[Record]]]:
    """Yield the model's foreign keys to a model that holds others: a variant or a term."""
    for name, needed in model.required_relations().items():
        if issubclass(needed, Record) and needed.holds:
            yield name, needed


def _versions(model: type[Record], keys: Iterable[object]) -> Iterator[Document]:
    """Yield the records' revisions without their long texts, since only relations are needed."""
    revisions = Revision.objects.filter(kind=model.label(), key__in=keys, document__isnull=False)
    for document in revisions.values_list("document", flat=True).iterator(20):
        yield {name: value for name, value in (document or {}).items() if not _is_long_text(value)}


def _is_long_text(value: object) -> bool:
    return isinstance(value, str) and len(value) > 200
