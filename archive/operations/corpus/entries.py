"""Reading the corpus's files into a list of documents, in dependency order."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from hashlib import sha256
from pathlib import Path

from archive.operations.corpus.yaml_file import CorpusError, LocatedMapping, read_yaml
from games import models
from games.models import (
    Claim,
    Convention,
    Demonstration,
    Event,
    Example,
    Game,
    Pack,
    Parameter,
    RankName,
    Sense,
    SuitName,
    Term,
    Variant,
)
from sources.models import Informant, Language, Passage, Person, Region, Source
from sources.records.changes.apply import Change
from sources.records.documents import (
    Document,
    Link,
    blank_document,
    changed_values,
    links_in,
    parts_of,
    relinked,
)
from sources.records.history import FROM_THE_CORPUS
from sources.records.record import SLUG, Record, Review, Status

MODELS: dict[str, type[Record]] = {
    model.collection: model
    for model in (
        *(Language, Region, Person, Source, Passage, Informant),
        *(
            Game,
            Parameter,
            Convention,
            Variant,
            Term,
            SuitName,
            RankName,
            Pack,
            Event,
            models.Link,
            Demonstration,
        ),
    )
}

#: Records nested in their owner's entry. By the list's name: their model, and its foreign key.
NESTED: dict[type[Record], dict[str, tuple[type[Record], str]]] = {
    Source: {"passages": (Passage, "source")},
    Variant: {"claims": (Claim, "variant"), "examples": (Example, "variant")},
    Term: {"senses": (Sense, "term")},
}


@dataclass(frozen=True)
class Entry:
    """One record in the corpus. `place` is its file and line, for error messages."""

    model: type[Record]
    key: str
    document: Document
    place: str
    #: An entry depends only on entries of lower levels.
    level: int = 0
    #: The slugs of records that have left the corpus, whose addresses lead to this one.
    formerly: tuple[str, ...] = ()

    @property
    def link(self) -> Link:
        return self.model, self.key

    @cached_property
    def hash(self) -> str:
        return sha256(json.dumps(self.document, default=str).encode()).hexdigest()

    def links(self) -> list[Link]:
        links, value = list(links_in(self.model, self.document)), self.document.get("value")
        # A claim names its pack in its value.
        names_pack = (Parameter, "pack") in links and isinstance(value, str)
        return [*links, (Pack, str(value))] if names_pack else links

    def matches(self, record: Record) -> bool:
        """Whether loading it would change nothing. Its hash also changes when a field is added."""
        whole = dict(self.document)
        for name, part in parts_of(self.model).items():
            items = whole[name]
            if isinstance(items, list) and all(isinstance(item, dict) for item in items):
                whole[name] = [blank_document(part) | item for item in items]
        return not changed_values(record, whole)

    def change(self, version: int = 0) -> Change:
        """The change that makes the record at this version, or a new one, match the entry."""
        return Change(self.model, self.key, version, self.document, FROM_THE_CORPUS, self.hash)


def corpus_files(folder: Path) -> list[Path]:
    files = sorted(path for path in folder.rglob("*") if path.suffix in (".yaml", ".yml"))
    if not files:
        raise CorpusError(f"There is no YAML file in {folder}.")
    return files


def corpus_digest(folder: Path) -> str:
    return sha256(b"".join(path.read_bytes() for path in corpus_files(folder))).hexdigest()


def read_corpus(folder: Path) -> list[Entry]:
    entries: dict[Link, Entry] = {}
    for path in corpus_files(folder):
        for entry in _read_file(path, path.relative_to(folder).as_posix()):
            if other := entries.get(entry.link):
                raise CorpusError(f"{entry.place}: this key is already used at {other.place}.")
            entries[entry.link] = entry
    # An entry whose key means nothing to a reader may be named by its slug.
    keys = {(e.model, str(e.document["slug"])): e.key for e in entries.values()}
    keys = {link: key for link, key in keys.items() if link not in entries}
    for link, entry in entries.items():
        entries[link] = replace(entry, document=relinked(entry.model, entry.document, keys))
    sorter = TopologicalSorter(dependencies(list(entries.values())))
    try:
        sorter.prepare()
    except CycleError as error:
        cycle = [entries[link] for link in error.args[1]]
        route = " → ".join(entry.key for entry in cycle)
        raise CorpusError(f"{cycle[0].place}: its links go round in a circle ({route}).") from None
    ordered: list[Entry] = []
    for level, ready in enumerate(iter(sorter.get_ready, ())):
        ordered += [replace(entries[link], level=level) for link in ready]
        sorter.done(*ready)
    return ordered


def dependencies(entries: list[Entry]) -> dict[Link, list[Link]]:
    """The entries that must be loaded before each."""
    known = {entry.link for entry in entries}
    graph = {entry.link: [to for to in entry.links() if to in known] for entry in entries}
    # A demonstration is replayed as it is loaded, so it waits for its variant's claims and packs.
    claims: dict[str, list[Link]] = defaultdict(list)
    for entry in entries:
        if entry.model is Claim:
            claims[str(entry.document["variant"])].append(entry.link)
    packs = [entry.link for entry in entries if entry.model is Pack]
    for entry in entries:
        if entry.model is Demonstration:
            graph[entry.link] += [*claims[str(entry.document["variant"])], *packs]
    return graph


def _read_file(path: Path, name: str) -> Iterator[Entry]:
    content = read_yaml(path, name)
    if not isinstance(content, dict):
        raise CorpusError(f"{name}: it must hold lists headed {', '.join(MODELS)}.")
    for heading, items in content.items():
        if heading not in MODELS:
            raise CorpusError(f"{name}: “{heading}” is not one of {', '.join(MODELS)}.")
        for item in _mappings(items, f"{name}: {heading}"):
            yield from _read_entry(MODELS[heading], item, name, {})


def _mappings(items: object, place: str) -> list[LocatedMapping]:
    if not isinstance(items, list) or not all(isinstance(item, LocatedMapping) for item in items):
        raise CorpusError(f"{place} must be a list of entries, each with named fields.")
    return items


def _read_entry(
    model: type[Record], item: LocatedMapping, name: str, given: Document
) -> Iterator[Entry]:
    fields = given | item
    key = fields.pop("key", None)
    if not isinstance(key, str):
        raise CorpusError(f"{name}, line {item.line}: this {model._meta.verbose_name} has no key.")
    place = f"{name}, line {item.line}, {model._meta.verbose_name} {key}"
    for heading, (inner, foreign_key) in NESTED.get(model, {}).items():
        for number, each in enumerate(_mappings(fields.pop(heading, []), f"{place}: {heading}"), 1):
            yield from _read_entry(
                inner, each, name, {foreign_key: key, **_nested_defaults(inner, key, number)}
            )
    if "cites" in fields:
        fields["citations"] = _citations(fields.pop("cites"))
    shipped = {"slug": key, "status": Status.PUBLISHED.value, "review": Review.MODEL_LABELLED.value}
    formerly = fields.pop("formerly", [])
    if not isinstance(formerly, list) or not all(re.fullmatch(SLUG, str(s)) for s in formerly):
        raise CorpusError(f"{place}: formerly must be a list of slugs.")
    document = blank_document(model) | shipped | fields
    yield Entry(model, key, document, place, formerly=tuple(map(str, formerly)))


def _nested_defaults(model: type[Record], owner: str, number: int) -> Document:
    if model is Claim:
        return {"adopted": True}
    if model is Sense:
        return {"position": number, **({"key": owner} if number == 1 else {})}
    return {}


def _citations(cites: object) -> object:
    """Expand `cites`, in which a bare passage key stands for a supporting citation."""
    if not isinstance(cites, list):
        return cites
    return [{"passage": cited} if isinstance(cited, str) else cited for cited in cites]
