"""Views of parameters, claims and examples."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Q

from games.engine.registry import questions_named
from games.models import Claim, Convention, Example, Parameter, Section
from games.models.prefetches import CLAIM_RELATIONS
from games.reading.claim_list import AllPublicClaims
from games.reading.glossary import Glossary
from games.reading.idle import mark_idle
from games.research.answers import Answers
from games.rules.examples import check_example
from games.rules.rulebook import Rulebook, answers_of_conventions
from sources.reading.evidence import Evidence
from sources.reading.query_parameters import get_query_flag, get_query_page
from sources.reading.views.generic import Pagination, RecordDetailView, RecordListView
from sources.reading.views.records import CitingDetailView
from sources.records.citation import CITATIONS

ANSWERS_PAGE_SIZE = 100


class ParameterListView(RecordListView):
    model = Parameter
    has_add_form = True
    template_name = "games/parameter_list.html"
    introduction = "The questions that rules answer. Variants of different games may share one."

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        data = super().get_context_data(**context)
        data["sections"] = [
            (heading, [each for each in data["object_list"] if each.section == name])
            for name, heading in Section.choices
        ]
        return data


class ParameterDetailView(RecordDetailView):
    model = Parameter
    links = ("choices",)
    not_in_backlinks = (Claim, Convention)

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        answers = Answers(self.object, guesses=get_query_flag(self.request, "guesses"))
        page = get_query_page(self.request, Paginator(answers.claims, ANSWERS_PAGE_SIZE))
        shown = answers.in_full(list(page))
        return super().get_context_data(
            answers=answers,
            page_obj=page,
            shown=shown,
            charts=answers.charts(),
            evidence=Evidence.of(shown),
            conventional=answers_of_conventions().filter(parameter=self.object),
            columns={
                column.name: column
                for question in questions_named(self.object.slug)
                for column in question.columns
            },
            **context,
        )


class ClaimListView(RecordListView):
    model = Claim
    introduction = "Every variant’s answers, adopted and rival alike."

    def paginate_queryset(self, queryset: Any, page_size: int) -> Pagination:
        return super().paginate_queryset(AllPublicClaims(queryset), page_size)


class ClaimDetailView(CitingDetailView):
    model = Claim
    links = CLAIM_RELATIONS

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        claim = self.object
        rivals = Claim.objects.linked().filter(variant=claim.variant, parameter=claim.parameter)
        is_rival = Q(row=claim.row) | Q(stands_in_for=claim) | Q(pk=claim.stands_in_for_id)
        if claim.adopted and claim.is_executable:
            mark_idle([claim], Rulebook.of(claim.variant))
        return super().get_context_data(
            glossary=Glossary(claim.variant.game),
            rivals=rivals.filter(is_rival).exclude(pk=claim.pk),
            **context,
        )


class ExampleListView(RecordListView):
    model = Example
    introduction = "Cases that the engines must get right."


class ExampleDetailView(CitingDetailView):
    model = Example
    links = CITATIONS

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        rulebook = Rulebook.of(self.object.variant)
        found = check_example(self.object, rulebook)
        return super().get_context_data(faults=found, rulebook=rulebook, **context)
