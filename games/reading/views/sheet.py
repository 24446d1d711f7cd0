"""A variant's printable rule sheet, and its bibliography."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from games.models import Basis, Claim, Variant
from games.reading.glossary import Glossary
from games.reading.teaching.home_pack import home_pack
from games.reading.teaching.scoring import scoring_summary
from games.reading.teaching.scoring.line import Line
from games.reading.views.variants import within
from games.rules.prose import write_prose
from games.rules.rulebook import Rulebook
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


def scoring_lines(rulebook: Rulebook) -> list[tuple[Line, bool]]:
    """Each with whether it rests on a guess."""
    if not rulebook.readiness.is_playable:
        return []
    guesses = {rule for rule, ground in rulebook.grounds.items() if not ground.is_evidence}
    lines = scoring_summary(rulebook.required_engine(), rulebook.rules())
    return [(line, not guesses.isdisjoint(line.rules)) for line in lines]


class RuleSheetView(RecordDetailView):
    """The rules for people with real cards, on one leaf."""

    model = Variant
    links = ("region", "citations", *within("claims", ("citations",)))
    template_name = "games/sheet.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        variant = self.object
        rulebook = Rulebook(variant, variant.claims.all())
        prose = write_prose(rulebook, Glossary(variant.game))
        told = [claim for sentence in prose.sentences for claim in sentence.claims]
        evidence = [claim for claim in told if isinstance(claim, Claim) and claim.is_evidence]
        scoring = scoring_lines(rulebook)
        names = [section.name for section in prose.sections]
        return super().get_context_data(
            rulebook=rulebook,
            prose=prose,
            ranks_follow="hands" if "hands" in names else next(iter(names), ""),
            has_guesses=any(not claim.is_evidence for claim in told)
            or any(is_guess for _, is_guess in scoring),
            has_emendations=any(claim.basis == Basis.EMENDED for claim in evidence),
            home_pack=home_pack(rulebook),
            scoring=scoring,
            works=works_cited([variant, *evidence]),
            **context,
        )


class BibliographyView(RecordDetailView):
    model = Variant
    links = ("citations", "claims__citations", "examples__citations")

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        variant = self.get_object()
        works = works_cited([variant, *variant.claims.all(), *variant.examples.all()])
        return download([item_of(work) for work in works], variant.slug, kwargs["ending"])
