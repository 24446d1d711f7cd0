"""Views of works, passages, people and places."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from sources.bibliography.csl import Item, item_of
from sources.fieldwork.consent.standing import (
    conditions_of,
    conditions_on_passages,
    conditions_on_sources,
)
from sources.models import Informant, Language, Passage, Person, Region, Source
from sources.places.gazetteer import RegionTree
from sources.reading.citations import Entry, download
from sources.reading.evidence import Citing, Evidence, Wording
from sources.reading.lineage import Lineage
from sources.reading.spreadsheets.layouts import record_sheet
from sources.reading.spreadsheets.workbook import Sheet
from sources.reading.views.generic import CiteRecordView, RecordDetailView, RecordListView
from sources.reading.views.texts import texts_for
from sources.records.citation import CITATIONS
from sources.records.queries.expressions import among
from sources.records.record import Record, Status
from sources.texts.anchors import Words
from sources.texts.citation_queries import gathered, resting_on
from sources.texts.page_links import page_address
from sources.texts.quotations import Copy

#: The relations that a full reference to a source shows.
REFERENCE_LINKS = ("contributors", "language", "known_through")


class CitingDetailView(RecordDetailView):
    """The page of a record that has citations."""

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        evidence = Evidence.of(self.citing(), self.request.user)
        return super().get_context_data(evidence=evidence, **context)

    def citing(self) -> list[Citing]:
        """Return every record whose citations the page shows."""
        return [self.object]


class SourceListView(RecordListView):
    model = Source
    links = REFERENCE_LINKS
    template_name = "sources/source_list.html"
    introduction = "The works on which the archive rests."

    def get_queryset(self) -> QuerySet[Source]:
        return super().get_queryset().order_by("-consulted", "citation_label", "slug")


class SourceDetailView(RecordDetailView):
    model = Source
    links = (*REFERENCE_LINKS, "passages")
    not_in_backlinks = (Passage,)

    def get_csl_item(self, entry: Entry) -> Item:
        return item_of(self.object)

    def get_sheets(self) -> Iterator[Sheet]:
        yield from super().get_sheets()
        for model, records in resting_on(passage__source=self.object).items():
            if records.exists():
                yield record_sheet(records, f"{model._meta.verbose_name_plural} resting on it")

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        source, reader = self.object, self.request.user
        return super().get_context_data(
            evidence=Evidence(source.passages.all(), reader),
            readable=texts_for(reader).filter(source=source).exists(),
            conditions=conditions_on_sources([source]).get(source.pk),
            lineage=Lineage(source),
            resting=list(gathered(resting_on(passage__source=source))),
            **context,
        )


class CiteWorkView(CiteRecordView):
    """A reference to the work itself, and not to the archive's record of it."""

    model = Source
    links = REFERENCE_LINKS
    template_name = "sources/cite_work.html"

    def get_csl_item(self, entry: Entry) -> Item:
        return item_of(self.object)


class SourceReferenceView(RecordDetailView):
    model = Source
    links = REFERENCE_LINKS

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        source = self.get_object()
        return download([item_of(source)], source.slug, kwargs["ending"])


class PassageListView(RecordListView):
    model = Passage
    introduction = "Places in the sources, each summarised in the archive’s own words."


class PassageDetailView(RecordDetailView):
    model = Passage
    links = ("repeats", "source__contributors")

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        evidence = Evidence([self.object], self.request.user)
        conditions = conditions_on_passages([self.object]).get(self.object.pk)
        online = self.object.address or page_address(self.object) or self.object.source.address
        return super().get_context_data(
            evidence=evidence,
            conditions=conditions,
            online=online,
            is_misquoted=self._is_misquoted(evidence.wording(self.object)),
            **context,
        )

    def _is_misquoted(self, shown: Wording) -> bool:
        """Whether the reader is shown a quotation, and may read a copy that does not have it."""
        source = self.object.source
        if not shown.quotation or Words(shown.words).has(shown.quotation):
            return False
        texts = texts_for(self.request.user).exclude(status=Status.WITHDRAWN)
        text = texts.filter(source=source).first()
        return bool(text and Copy(source, text.content).lacking([self.object]))


class PersonListView(RecordListView):
    model = Person
    introduction = "Authors, translators and collectors."


class PersonDetailView(RecordDetailView):
    model = Person
    links = ("names",)


class InformantListView(RecordListView):
    model = Informant
    introduction = "Those on whose word the sources report, credited only as the texts credit them."


class InformantDetailView(CitingDetailView):
    model = Informant
    links = ("region", "collector", *CITATIONS)

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(conditions=conditions_of(self.object), **context)


class RegionListView(RecordListView):
    model = Region
    introduction = "Places where a game, a name or an informant is recorded."


class RegionDetailView(RecordDetailView):
    """A place, with all that is recorded in it or in any place within it."""

    model = Region
    links = ("parent", "names")
    not_in_backlinks = (Region,)

    @cached_property
    def inner_regions(self) -> list[Region]:
        ids = RegionTree().within(self.object.pk) - {self.object.pk}
        return list(Region.objects.public().filter(pk__in=among(ids)))

    def get_backlink_targets(self) -> list[Record]:
        return [self.object, *self.inner_regions]


class LanguageListView(RecordListView):
    model = Language
    introduction = "The languages of the terms and card names."


class LanguageDetailView(RecordDetailView):
    model = Language
