"""Views of works, passages, people and places."""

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
from sources.reading.citations import Entry, download
from sources.reading.evidence import Citing, Evidence
from sources.reading.lineage import Lineage
from sources.reading.views.generic import RecordList, RecordPage
from sources.reading.views.texts import texts_for
from sources.records.citation import CITATIONS
from sources.texts.citation_queries import gathered, resting_on

#: The relations that a full reference to a source shows.
REFERENCE_LINKS = ("contributors", "language", "known_through")


class CitingPage(RecordPage):
    """The page of a record that has citations."""

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        evidence = Evidence.of(self.citing(), self.request.user)
        return super().get_context_data(evidence=evidence, **context)

    def citing(self) -> list[Citing]:
        """Return every record whose citations the page shows."""
        return [self.object]


class SourceList(RecordList):
    model = Source
    links = REFERENCE_LINKS
    template_name = "sources/source_list.html"
    introduction = "The works on which the archive rests."

    def get_queryset(self) -> QuerySet[Source]:
        return super().get_queryset().order_by("-consulted", "citation_label", "slug")


class SourcePage(RecordPage):
    model = Source
    links = (*REFERENCE_LINKS, "passages")
    not_in_backlinks = (Passage,)

    def get_csl_item(self, entry: Entry) -> Item:
        return item_of(self.object)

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


class SourceReference(RecordPage):
    model = Source
    links = REFERENCE_LINKS

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        source = self.get_object()
        return download([item_of(source)], source.slug, kwargs["ending"])


class PassageList(RecordList):
    model = Passage
    introduction = "Places in the sources, each summarised in the archive’s own words."


class PassagePage(RecordPage):
    model = Passage
    links = ("repeats", "source__contributors")

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        evidence = Evidence([self.object], self.request.user)
        conditions = conditions_on_passages([self.object]).get(self.object.pk)
        return super().get_context_data(evidence=evidence, conditions=conditions, **context)


class PersonList(RecordList):
    model = Person
    introduction = "Authors, translators and collectors."


class PersonPage(RecordPage):
    model = Person
    links = ("names",)


class InformantList(RecordList):
    model = Informant
    introduction = "Those on whose word the sources report, credited only as the texts credit them."


class InformantDetailView(CitingPage):
    model = Informant
    links = ("region", "collector", *CITATIONS)

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(conditions=conditions_of(self.object), **context)


class RegionList(RecordList):
    model = Region
    introduction = "Places where a game, a name or an informant is recorded."


class RegionPage(RecordPage):
    model = Region
    links = ("parent", "names")


class LanguageList(RecordList):
    model = Language
    introduction = "The languages of the terms and card names."


class LanguagePage(RecordPage):
    model = Language
