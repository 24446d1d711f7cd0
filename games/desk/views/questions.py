"""Going on to a variant's next question, and finding or adding one that no engine asks."""

from typing import Any

from django.db.models import Case, Q, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.generic import View

from games.desk.forms.questions import QuestionForm
from games.desk.progress import Progress
from games.desk.views.base import RecordFormView, VariantMixin, question_url, workbench_url
from games.engine.registry import ENGINES
from games.models import Kind, Parameter
from sources.desk.editing.autocomplete import get_search_term
from sources.desk.editing.generic import CuratorRequiredMixin
from sources.records.changes.apply import Change, apply_change
from sources.records.record import Status

MAX_LISTED = 40


class NextQuestionView(VariantMixin, CuratorRequiredMixin, View):
    """Redirects to the first open question `?after=` a parameter, or else to the workbench."""

    def get(self, request: HttpRequest, key: str) -> HttpResponse:
        entry = Progress(self.variant).questionnaire.next_after(request.GET.get("after", ""))
        if entry is None:
            return redirect(workbench_url(self.variant))
        return redirect(question_url(self.variant, entry.parameter))


class QuestionCreateView(VariantMixin, RecordFormView[QuestionForm]):
    model = Parameter
    form_class = QuestionForm
    template_name = "desk/variant_questions.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        """List the matching questions. If there is an engine, those in words come first."""
        query = get_search_term(self.request, "words")
        parameters = Parameter.objects.exclude(status=Status.WITHDRAWN)
        for word in query.split()[:10]:
            parameters = parameters.filter(Q(name__icontains=word) | Q(question__icontains=word))
        if self.variant.engine in ENGINES:
            parameters = parameters.order_by(
                Case(When(kind=Kind.STATEMENT, then=0), default=1), "position"
            )
        return super().get_context_data(
            variant=self.variant,
            sought=query,
            found=parameters[:MAX_LISTED],
            more=max(parameters.count() - MAX_LISTED, 0),
            **kwargs,
        )

    def save(self, form: QuestionForm) -> HttpResponse:
        change = Change(Parameter, form.cleaned_data["key"], 0, form.values())
        added = apply_change(change, self.author)
        self.report(added, "The question is added. It is published with its first answer.")
        return redirect("desk-claim-new", self.variant.key, added.key)
