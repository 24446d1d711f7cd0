"""Pages for parameters, claims and examples."""

from typing import Any

from django.http import Http404

from games.examples import faults
from games.models import Claim, Example, Parameter, Section
from games.past import as_it_stood, public_revisions
from games.rulebook import Rulebook
from games.views.variants import CLAIM_LINKS
from sources.records.views import CITATIONS, RecordList, RecordPage
from sources.views import CitingPage


class ParameterList(RecordList):
    model = Parameter
    template_name = "games/parameter_list.html"
    introduction = "The questions that rules answer. Variants of different games may share one."

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        data = super().get_context_data(**context)
        data["sections"] = [
            (heading, [each for each in data["object_list"] if each.section == name])
            for name, heading in Section.choices
        ]
        return data


class ParameterPage(RecordPage):
    model = Parameter
    links = ("choices", "claims")
    lists = (Claim,)


class ClaimList(RecordList):
    model = Claim
    introduction = "Every variant’s answers, adopted and rival alike."


class ClaimPage(CitingPage):
    model = Claim
    links = CLAIM_LINKS

    def get_template_names(self) -> list[str]:
        return ["games/claim_past.html" if "version" in self.request.GET else "games/claim.html"]

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        claim = self.object
        revisions = {str(revision.version): revision for revision in public_revisions(claim)}
        if "version" in self.request.GET:
            if self.request.GET["version"] not in revisions:
                raise Http404
            context["past"] = as_it_stood(revisions[self.request.GET["version"]])
        rivals = Claim.objects.linked().filter(variant=claim.variant, parameter=claim.parameter)
        return super().get_context_data(
            rivals=rivals.exclude(pk=claim.pk),
            versions=list(revisions),
            **context,
        )


class ExampleList(RecordList):
    model = Example
    introduction = "Cases that the engines must get right."


class ExamplePage(CitingPage):
    model = Example
    links = CITATIONS

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        rulebook = Rulebook.of(self.object.variant)
        found = faults(self.object, rulebook)
        return super().get_context_data(faults=found, rulebook=rulebook, **context)
