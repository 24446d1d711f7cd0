"""Finding or adding a question that a variant's engine does not ask."""

from typing import Any

from django.db.models import Case, Q, When
from django.http import HttpResponse
from django.shortcuts import redirect

from games.desk.forms.questions import QuestionForm
from games.desk.views.base import RecordFormView, VariantMixin
from games.engine.registry import ENGINES
from games.models import Kind, Parameter
from sources.desk.editing.autocomplete import get_search_term
from sources.records.changes.apply import Change, apply_change
from sources.records.record import Status

MAX_LISTED = 40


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
        data = form.cleaned_data
        values = {name: data[name] for name in ("name", "question", "kind", "section")}
        added = apply_change(Change(Parameter, data["key"], 0, values), self.author)
        self.report(added, "The question is added. It is published with its first answer.")
        return redirect("desk-claim-new", self.variant.key, added.key)
