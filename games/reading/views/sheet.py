"""A variant's printable rule sheet, and its bibliography."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from games.models import Variant
from games.reading.views.variants import within
from games.rules.rulebook import Rulebook
from games.rules.sections import chapters
from sources.bibliography.csl import item_of
from sources.models import Source
from sources.reading.citations import download
from sources.reading.evidence import Citing, Evidence
from sources.reading.views.generic import RecordDetailView
from sources.reading.views.records import REFERENCE_LINKS


def works_cited(records: list[Citing]) -> list[Source]:
    """Return the sources that the records cite, and those that the cited passages repeat."""
    evidence = Evidence.of(records)
    cited = [c.passage for record in records for c in record.citations.all()]
    works = {passage.source_id for each in cited for passage in evidence.chain(each)}
    return list(Source.objects.linked(*REFERENCE_LINKS).filter(pk__in=works))


class RuleSheetView(RecordDetailView):
    model = Variant
    links = ("region", "citations", *within("claims", ("citations",)))
    template_name = "games/sheet.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        rulebook = Rulebook(self.object, self.object.claims.all())
        adopted = [c for c in rulebook.adopted.values() if c.parameter.slug not in rulebook.idle]
        conventional = list(rulebook.conventional.values())
        evidence = [claim for claim in adopted if claim.is_evidence]
        passages = {c.passage for claim in evidence for c in claim.citations.all() if c.supports}
        in_order = sorted(passages, key=lambda passage: (passage.source_id, passage.place_in_text))
        places = list(dict.fromkeys(map(str, in_order)))
        for claim in evidence:
            cited = {places.index(str(c.passage)) + 1 for c in claim.citations.all() if c.supports}
            claim.notes = sorted(cited)  # type: ignore[attr-defined]
        return super().get_context_data(
            chapters=chapters(adopted),
            places=places,
            conventional=conventional,
            departures=rulebook.departures,
            works=works_cited([self.object, *evidence]),
            **context,
        )


class BibliographyView(RecordDetailView):
    model = Variant
    links = ("citations", "claims__citations", "examples__citations")

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        variant = self.get_object()
        works = works_cited([variant, *variant.claims.all(), *variant.examples.all()])
        return download([item_of(work) for work in works], variant.slug, kwargs["ending"])
