"""Pages for works, passages, people and places."""

from typing import Any

from sources.evidence import Evidence
from sources.models import Informant, Language, Passage, Person, Region, Source
from sources.records.views import CITATIONS, RecordList, RecordPage


class CitingPage(RecordPage):
    """The page of a record that has citations."""

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        evidence = Evidence.of(self.citing(), self.request.user)
        return super().get_context_data(evidence=evidence, **context)

    def citing(self) -> list[Any]:
        """Every record whose citations the page shows."""
        return [self.object]


class SourceList(RecordList):
    model = Source
    links = ("contributors", "known_through")
    template_name = "sources/source_list.html"
    introduction = "The works on which the archive rests."


class SourcePage(RecordPage):
    model = Source
    links = ("contributors", "language", "known_through", "passages")
    lists = (Passage,)

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        evidence = Evidence(self.object.passages.all(), self.request.user)
        return super().get_context_data(evidence=evidence, **context)


class PassageList(RecordList):
    model = Passage
    introduction = "Places in the sources, each summarised in the archive’s own words."


class PassagePage(RecordPage):
    model = Passage
    links = ("repeats", "source__contributors")

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        evidence = Evidence([self.object], self.request.user)
        return super().get_context_data(evidence=evidence, **context)


class PersonList(RecordList):
    model = Person
    introduction = "Authors, translators and collectors."


class PersonPage(RecordPage):
    model = Person


class InformantList(RecordList):
    model = Informant
    introduction = "Those on whose word the sources report, credited only as the texts credit them."


class InformantPage(CitingPage):
    model = Informant
    links = ("region", "collector", *CITATIONS)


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
