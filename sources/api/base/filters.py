"""The filters, filter sets and filter backends that the viewsets share."""

from collections import OrderedDict
from typing import Any, ClassVar, TypeVar

from django.contrib.admin.utils import get_fields_from_path, lookup_spawns_duplicates
from django.db import connection, models
from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce, Collate, Lower
from django.http import HttpRequest, QueryDict
from django_filters import rest_framework as filters

from sources.api.base import parameters
from sources.models import Informant, Passage, Region, Source
from sources.places.gazetteer import RegionTree
from sources.records.citation import Citation, Stance
from sources.records.queries.expressions import among
from sources.records.record import Record, Review
from sources.texts.citation_queries import GUESSES

ModelT = TypeVar("ModelT", bound=models.Model)


class TextFilter(filters.Filter):
    field_class = parameters.Parameter


class ChoiceFilter(filters.Filter):
    field_class = parameters.ChoiceParameter


class BooleanFilter(filters.Filter):
    field_class = parameters.BooleanParameter


class IntegerFilter(filters.Filter):
    field_class = parameters.IntegerParameter


class ListFilter(filters.Filter):
    field_class = parameters.ListParameter


class RecordFilter(filters.Filter):
    """Filters by a related record of the given `model`, named by its slug."""

    field_class = parameters.RecordParameter

    def filter(self, qs: QuerySet[ModelT], value: Record | None) -> QuerySet[ModelT]:
        if value is None:
            return qs
        condition = self.get_condition(value)
        if lookup_spawns_duplicates(qs.model._meta, str(self.field_name)):
            condition = Q(pk__in=qs.model._default_manager.filter(condition).values("pk"))
        return qs.filter(condition)

    def get_condition(self, record: Record) -> Q:
        return Q((str(self.field_name), record))


class RegionFilter(RecordFilter):
    def __init__(self, field_name: str | None = None) -> None:
        help_text = "In this region, or in one that lies within it."
        super().__init__(field_name, model=Region, help_text=help_text)

    def get_condition(self, record: Record) -> Q:
        return Q((f"{self.field_name}__in", among(RegionTree().within(record.pk))))


class DateFilter(filters.Filter):
    """Finds records whose date shares a year with the value. An open end counts as the known one.

    Of the `date_fields`, the first that a record has is tested.
    """

    field_class = parameters.DateParameter

    def __init__(self, *date_fields: str, label: str) -> None:
        help_text = f"{label} in a year that this date allows: 1960s, before 1885, 1890/1910."
        super().__init__(label=label, help_text=help_text)
        self.date_fields = date_fields

    def filter(
        self, qs: QuerySet[ModelT], value: tuple[int | None, int | None] | None
    ) -> QuerySet[ModelT]:
        if value is None:
            return qs
        first, last = value
        dated = qs.model._default_manager.alias(
            begins=Coalesce(*(name + end for name in self.date_fields for end in ("_from", "_to"))),
            ends=Coalesce(*(name + end for name in self.date_fields for end in ("_to", "_from"))),
        ).filter(begins__isnull=False)
        dated = dated if first is None else dated.filter(ends__gte=first)
        dated = dated if last is None else dated.filter(begins__lte=last)
        return qs.filter(pk__in=dated.values("pk"))


class GuessesFilter(BooleanFilter):
    """Filters nothing itself. Other filters read it as `FilterSet.with_guesses`."""

    def __init__(self) -> None:
        super().__init__(help_text="Count borrowed and editorial claims too.")

    def filter(self, qs: QuerySet[ModelT], value: bool | None) -> QuerySet[ModelT]:
        return qs


class FilterSet(filters.FilterSet):
    """With `include_hidden`, a filter may name a record that visitors cannot see."""

    def __init__(self, data: QueryDict, *, include_hidden: bool = False, **kwargs: Any) -> None:
        # Each filter is copied and validated for each request, so keep only those in use.
        self.base_filters = OrderedDict(
            each for each in self.base_filters.items() if each[0] in data
        )
        super().__init__(data, **kwargs)
        self.include_hidden = include_hidden
        for each in self.filters.values():
            if isinstance(each.field, parameters.RecordParameter):
                each.field.include_hidden = include_hidden

    @classmethod
    def filter_for_lookup(
        cls, field: "models.Field[Any, Any]", lookup_type: str
    ) -> tuple[type[filters.Filter], dict[str, Any]]:
        if field.is_relation:
            return RecordFilter, {"model": field.related_model}
        if field.choices:
            return ChoiceFilter, {"choices": [value for value, _ in field.flatchoices]}
        return (BooleanFilter if isinstance(field, models.BooleanField) else TextFilter), {}

    @property
    def with_guesses(self) -> bool:
        return bool(self.form.cleaned_data.get("guesses"))


class RecordFilterSet(FilterSet):
    review = ChoiceFilter(choices=Review.values)


class CitedFilterSet(RecordFilterSet):
    """Filters by what supports a record. A guess has no support, unless `guesses` is set."""

    citation_model: ClassVar[type[Citation]]
    #: The lookup from a citation to the filtered record.
    citation_subject = "subject"

    source = RecordFilter(
        "passage__source",
        model=Source,
        method="filter_cited",
        help_text="Supported by this source.",
    )
    passage = RecordFilter(
        "passage", model=Passage, method="filter_cited", help_text="Supported by this passage."
    )
    informant = RecordFilter(
        "informants",
        model=Informant,
        method="filter_cited",
        help_text="Supported by this informant.",
    )

    def filter_cited(
        self, queryset: QuerySet[Record], name: str, value: Record
    ) -> QuerySet[Record]:
        manager = self.citation_model.objects
        citations = manager.all() if self.include_hidden else manager.public()
        citations = citations.filter(stance=Stance.SUPPORTS, **{name: value})
        queryset = queryset.filter(pk__in=citations.values(self.citation_subject))
        guesses = GUESSES.get(queryset.model)
        return queryset.exclude(guesses) if guesses and not self.with_guesses else queryset


class FilterBackend(filters.DjangoFilterBackend):
    """Reports the first bad value as the error's `detail`."""

    filterset_base = RecordFilterSet

    def get_filterset_kwargs(
        self, request: HttpRequest, queryset: QuerySet[ModelT], view: Any
    ) -> dict[str, Any]:
        kwargs = super().get_filterset_kwargs(request, queryset, view)
        return kwargs | {"include_hidden": view.include_hidden}

    def filter_queryset(
        self, request: HttpRequest, queryset: QuerySet[ModelT], view: Any
    ) -> QuerySet[ModelT]:
        if (filterset := self.get_filterset(request, queryset, view)) is None:
            return queryset
        for name, errors in filterset.form.errors.as_data().items():
            raise parameters.bad_parameter(name, errors[0])
        return filterset.qs


def order_portably(queryset: QuerySet[ModelT], terms: list[str] | None) -> QuerySet[ModelT]:
    """Order by `terms`, or else as the model does, with no ties and alike on every database."""
    model = queryset.model
    ordering = [*(terms or model._meta.ordering or ()), "slug"]
    return queryset.order_by(*(_order_by(model, t) if isinstance(t, str) else t for t in ordering))


def _order_by(model: type[models.Model], term: str) -> models.OrderBy:
    """Text goes by code point, with ASCII capitals as small letters. Nulls go last."""
    path = term.removeprefix("-")
    column: models.F | Lower = models.F(path)
    if isinstance(get_fields_from_path(model, path)[-1], models.CharField | models.TextField):
        column = Lower(Collate(column, "C" if connection.vendor == "postgresql" else "BINARY"))
    return column.asc(nulls_last=True) if path == term else column.desc(nulls_last=True)
