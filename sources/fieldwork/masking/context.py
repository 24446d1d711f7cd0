"""Whose testimony a record rests on. There, every part of a hidden name is masked.

Earlier versions count too, so that removing a link never uncovers a name.
"""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import count, product
from string import ascii_uppercase

from sources.fieldwork.consent.standing import Consents
from sources.models import Attachment, Informant, Merger, Passage, Person, Revision, Source
from sources.records.documents import Document, Link, links_in
from sources.records.record import Record, Status


class Context:
    """The keys of the sources and informants that some records rest on."""

    def __init__(self, sources: frozenset[str], informants: frozenset[str], known: "Contexts"):
        self.sources, self.informants, self._known = sources, informants, known

    @cached_property
    def interviews(self) -> list[Source]:
        return list(Source.objects.filter(key__in=self.sources).exclude(mode=""))

    @cached_property
    def names(self) -> list[tuple[int | None, str]]:
        """The informants' names with their ids, and the names of the interviews' authors."""
        informants = Informant.objects.filter(key__in=self.informants).values_list("pk", "name")
        authors = Person.objects.filter(
            contributions__source__in=self.interviews, status=Status.PUBLISHED
        )
        return [*informants, *((None, str(each)) for each in authors)]

    @cached_property
    def not_credited(self) -> set[int]:
        """The ids of those who allow nothing for one of its interviews, even if named elsewhere."""
        if not self.interviews:
            return set()
        people = Informant.objects.filter(key__in=self.informants)
        consents = Consents(people)
        present = {each: self._known.of(Source, each.key).informants for each in self.interviews}
        return {
            each.pk
            for source in self.interviews
            for each in people
            if each.key in present[source]
            and not consents.uses(each, source)
            and (source.status != Status.DRAFT or consents.at(each, source))
        }

    @cached_property
    def speakers(self) -> dict[int, str]:
        """Labels such as “Speaker B”, in order of joining. A record of two interviews has none."""
        if len(self.interviews) != 1:
            return {}
        versions = self._known.versions(Source, [self.interviews[0].key])
        lists = [each.get("informants") or () for each in versions]
        everyone = Informant.objects.filter(key__in={key for each in lists for key in each})
        ids = dict(everyone.values_list("key", "pk"))
        joined = dict.fromkeys(
            pk for each in lists for pk in sorted(ids[k] for k in each if k in ids)
        )
        return {pk: f"Speaker {letters}" for pk, letters in zip(joined, _letters(), strict=False)}


class Contexts:
    """Works out records' contexts, reading nothing twice. Keep it only while no link changes."""

    def __init__(self) -> None:
        self._records: dict[Link, Record] = {}
        self._versions: dict[Link, list[Document]] = {}
        self._with_participants = cache(self._find_participants)

    def expect(self, records: Iterable[Record]) -> None:
        """These stored records come next, so their versions are read together."""
        self._records = {(type(each), each.key): each for each in records}

    def of(self, model: type[Record], key: str, documents: Iterable[Document] = ()) -> Context:
        """A record's context. `documents` are versions that are not in its history yet."""
        if (model, key) not in self._versions:
            self._read(model, [key, *(each for kind, each in self._records if kind is model)])
        versions = [*documents, *self.versions(model, [key])]
        links = self._links(model, versions)
        record = self._records.get((model, key)) or _stored(model, key)
        if model is Source:
            links.add((Source, key))
        elif model is Informant:
            interviews = Source.objects.filter(informants__key=key)
            if record and record.status != Status.DRAFT:
                interviews = interviews.filter(ever_published=True)
            links |= {(Source, each) for each in interviews.values_list("key", flat=True)}
        # What came with the corpus was not written about anybody's later interview.
        if not (record and record.corpus_hash and not record.curated):
            links |= self._family_links(model, record, versions)
        sources = frozenset(each for to, each in links if to is Source)
        informants = frozenset(each for to, each in links if to is Informant)
        return self._with_participants(sources, informants)

    def versions(self, model: type[Record], keys: Iterable[str]) -> list[Document]:
        """Each record's revisions in order, without long texts, since only relations are needed."""
        self._read(model, keys := list(keys))
        return [document for key in keys for document in self._versions[model, key]]

    def _read(self, model: type[Record], keys: Iterable[str]) -> None:
        if not (unread := {key for key in keys if (model, key) not in self._versions}):
            return
        self._versions |= {(model, key): [] for key in unread}
        rows = Revision.objects.filter(kind=model.label(), key__in=unread, document__isnull=False)
        for key, document in rows.order_by("version").values_list("key", "document").iterator(20):
            short = {n: value for n, value in (document or {}).items() if not _is_long_text(value)}
            self._versions[model, key].append(short)

    def _links(self, model: type[Record], versions: Iterable[Document]) -> set[Link]:
        links = {link for document in versions for link in links_in(model, document)}
        if model is not Passage and (passages := [key for to, key in links if to is Passage]):
            links |= self._links(Passage, self.versions(Passage, passages))
        return links

    def _family_links(
        self, model: type[Record], record: Record | None, versions: list[Document]
    ) -> set[Link]:
        """What a variant shares with its claims, or a term with its senses."""
        links = set()
        for name, owner in owners_of(model):
            owners = {each[name] for each in versions if each.get(name)}
            links |= self._links(owner, self.versions(owner, owners))
        if record and model.holds:
            held = getattr(record, model.holds).all()
            if record.status != Status.DRAFT:
                held = held.filter(ever_published=True)
            keys = held.values_list("key", flat=True)
            links |= self._links(held.model, self.versions(held.model, keys))
        return links

    def _find_participants(self, sources: frozenset[str], informants: frozenset[str]) -> Context:
        if not sources:
            return Context(sources, informants, self)
        sources = sources.union(Merger.successors(Source, sources).values())
        for document in self.versions(Source, sources):
            informants = informants.union(document.get("informants") or ())
        # Someone can be heard in an interview without being on its list.
        theirs = {"source__key__in": sources, "source__mode__gt": "", "ever_published": True}
        for model, link in ((Passage, "speakers"), (Attachment, "informants")):
            heard = model.objects.filter(**theirs).order_by().values_list(f"{link}__key", flat=True)
            informants = informants.union(filter(None, heard))
        return Context(sources, informants, self)


def owners_of(model: type[Record]) -> Iterator[tuple[str, type[Record]]]:
    """Yield the model's foreign keys to a model that holds others: a variant or a term."""
    for name, needed in model.required_relations().items():
        if issubclass(needed, Record) and needed.holds:
            yield name, needed


def _stored(model: type[Record], key: str) -> Record | None:
    rows = model.objects.filter(key=key).only("status", "corpus_hash", "curated")
    return rows.order_by("pk").first()


def _is_long_text(value: object) -> bool:
    return isinstance(value, str) and len(value) > 200


def _letters() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))
