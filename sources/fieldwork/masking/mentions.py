"""Finding parts of hidden names in public text that does not rest on their testimony.

No mask touches those, as they may be ordinary words. For editors only: it confirms a guess.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from django.db.models import Q, QuerySet

from sources.fieldwork.masking.fields import prose_fields
from sources.fieldwork.masking.patterns import any_name
from sources.models import Consent, ConsentRecord, Informant, Person
from sources.models.informant import InformantKind
from sources.records.closure import NO_END, Closable
from sources.records.dates import today
from sources.records.documents import Document, parts_of
from sources.records.queries.scope import Scoped
from sources.records.record import Record, Status, record_models
from sources.texts.folding import folded

#: A shorter part of a name, such as “de” or “bin”, is too common to tell anything.
MIN_PART_LENGTH = 4


@dataclass(frozen=True)
class Mention:
    record: Record
    #: Whole names, or failing those parts of them.
    words: tuple[str, ...]

    def __str__(self) -> str:
        return (
            f"“{'”, “'.join(self.words)}” in the {self.record._meta.verbose_name} “{self.record}”"
        )


class MentionFinder:
    """Finds each hidden name, and each part of it that no public name shares."""

    def __init__(self, informants: Iterable[Informant] | None = None) -> None:
        hidden = (
            Informant.objects.exclude(consent=Consent.NAMED) if informants is None else informants
        )
        self._spelt: dict[str, str] = {}
        shared = cache(_words_of_public_names)
        for each in (each for each in hidden if not each.erased):
            if each.kind == InformantKind.PERSON and each.is_secret:
                parts = [p for p in re.findall(r"\w+", each.name) if len(p) >= MIN_PART_LENGTH]
                # A surname shared with an author would be found wherever they are cited.
                own = [
                    part
                    for part in parts
                    if not shared()[folded(part)] - {folded(each.name)}
                    and folded(part) not in folded(each.pseudonym).split()
                ]
                self._spelt |= {
                    folded(words): words for words in [each.name, *own] if folded(words)
                }
        self._first_words = {name.partition(" ")[0] for name in self._spelt}
        self._pattern = any_name(self._spelt)

    def __bool__(self) -> bool:
        return bool(self._spelt)

    def in_text(self, text: str) -> set[str]:
        words = folded(text) if self and text else ""
        if self._pattern is None or self._first_words.isdisjoint(words.split()):
            return set()
        return {self._spelt[name] for name in self._pattern.findall(words)}

    def in_document(self, model: type[Scoped], document: Document) -> set[str]:
        if model is Informant and document.get("consent") != Consent.NAMED:
            return set()
        found = self.in_text(" | ".join(str(document.get(n) or "") for n in _shown_fields(model)))
        for name, part in parts_of(model).items():
            found = found.union(*(self.in_document(part, item) for item in document.get(name, ())))
        return found

    def in_archive(self) -> Iterator[Mention]:
        for model in record_models() if self else ():
            yield from self.among(visible_records(model))

    def among(self, rows: QuerySet[Record]) -> Iterator[Mention]:
        model = rows.model
        if model is Informant:
            rows = rows.filter(Q(consent=Consent.NAMED))
        found: dict[int, set[str]] = defaultdict(set)
        tables: list[tuple[QuerySet[Scoped], str]] = [(rows, "pk")]
        tables += [
            (part.objects.filter(**{f"{part.owner_field()}__in": rows}), part.owner_field())
            for part in parts_of(model).values()
        ]
        for table, owner in tables:
            for pk, *texts in table.values_list(owner, *_shown_fields(table.model)).iterator():
                if words := self.in_text(" | ".join(map(str, filter(None, texts)))):
                    found[pk] |= words
        for pk, record in model.objects.in_bulk(found).items():
            yield Mention(record, tuple(sorted(found[pk])))


def _words_of_public_names() -> defaultdict[str, set[str]]:
    """For each word, the names that have it."""
    named = Informant.objects.public().filter(consent=Consent.NAMED).values_list("name")
    having = defaultdict(set)
    for parts in (*Person.objects.public().values_list("given", "family"), *named):
        name = folded(" ".join(parts))
        for word in name.split():
            having[word].add(name)
    return having


def visible_records(model: type[Record]) -> QuerySet[Record]:
    """The records that visitors see, or will see when an embargo ends, and published consents."""
    if model is ConsentRecord:
        return model.objects.filter(status=Status.PUBLISHED)
    if not issubclass(model, Closable):
        return model.objects.public()
    waiting = Q(status=Status.PUBLISHED, closed_until__gt=today(), closed_until__lt=NO_END)
    return model.objects.filter(model.public_filter() | waiting)


def _shown_fields(model: type[Scoped]) -> list[str]:
    private: dict[type[Scoped], tuple[str, ...]] = {
        ConsentRecord: ("given_by", "note"),
        Informant: ("other_names",),
    }
    slug = ["slug"] if issubclass(model, Record) else []
    return [*slug, *(name for name in prose_fields(model) if name not in private.get(model, ()))]
