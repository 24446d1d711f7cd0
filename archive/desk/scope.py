"""Narrowing the worklist, or a review, to one variant or one source."""

from dataclasses import dataclass
from typing import Self
from urllib.parse import urlencode

from django.core.exceptions import BadRequest
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.models import Term, Variant
from sources.desk.editing.autocomplete import get_search_term
from sources.desk.editing.kinds import RecordT, not_withdrawn
from sources.models import Passage, Source
from sources.records.documents import fields_of, parts_of
from sources.records.record import Record, record_models


@dataclass(frozen=True)
class Scope:
    """The records of a variant, and those that belong to a source or cite it. With neither, all."""

    variant: Variant | None = None
    source: Source | None = None

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        return cls(_named(request, "variant", Variant), _named(request, "source", Source))

    def __bool__(self) -> bool:
        return bool(self.variant or self.source)

    def __str__(self) -> str:
        return ", in ".join(str(each) for each in (self.variant, self.source) if each)

    @property
    def query(self) -> dict[str, str]:
        named = {"variant": self.variant, "source": self.source}
        return {name: record.key for name, record in named.items() if record}

    @property
    def query_string(self) -> str:
        return f"?{urlencode(self.query)}" if self else ""

    def narrow(self, records: QuerySet[RecordT]) -> QuerySet[RecordT]:
        if self.variant:
            records = records.filter(_of_variant(records.model, self.variant))
        return records.filter(_of_source(records.model, self.source)) if self.source else records

    def variant_choices(self) -> list[tuple[str, str]]:
        variants = not_withdrawn(Variant) | Variant.objects.filter(key=self.query.get("variant"))
        return list(variants.values_list("key", "name"))

    def source_choices(self) -> list[tuple[str, str]]:
        sources = not_withdrawn(Source) | Source.objects.filter(key=self.query.get("source"))
        rows = sources.values_list("key", "citation_label", "title")
        return [(key, label or title) for key, label, title in rows]


def _named(request: HttpRequest, name: str, model: type[RecordT]) -> RecordT | None:
    if not (key := get_search_term(request, name)):
        return None
    if record := model.objects.filter(key=key).first():
        return record
    raise BadRequest(f"There is no {name} “{key}”.")


def _of_variant(model: type[Record], variant: Variant) -> Q:
    """A variant has what names it, the passages that any of this cites, and their sources."""
    if model is Variant:
        return Q(pk=variant.pk)
    if "variant" in fields_of(model):
        return Q(variant=variant)
    if model is Source:
        return Q(pk__in=Passage.objects.filter(_of_variant(Passage, variant)).values("source"))
    condition = Q(pk__in=[])
    for owner in record_models() if model is Passage else ():
        link = "citations__passage" if "citations" in parts_of(owner) else "passage"
        if owner is Variant or "variant" in fields_of(owner):
            condition |= Q(pk__in=owner.objects.filter(_of_variant(owner, variant)).values(link))
    return condition


def _of_source(model: type[Record], source: Source) -> Q:
    if model is Source:
        return Q(pk=source.pk)
    if "source" in fields_of(model):
        return Q(source=source)
    if "passage" in fields_of(model):
        return Q(passage__source=source)
    lists = ["citations"] if "citations" in parts_of(model) else []
    condition = Q(pk__in=[])
    for path in ["senses__citations", "spellings"] if model is Term else lists:
        citing = model.objects.filter(**{f"{path}__passage__source": source})
        condition |= Q(pk__in=citing.values("pk"))
    return condition
