"""Finding or adding a question that a variant's engine does not ask."""

from functools import cached_property
from typing import Any

from django import forms
from django.db.models import Case, Q, When
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.text import slugify

from games.desk.views.base import RecordForm, RecordFormView, VariantMixin
from games.engine.registry import ENGINES
from games.models import Kind, Parameter, Section
from sources.desk.editing.autocomplete import sought_in
from sources.records.changes.apply import Change, apply_change
from sources.records.record import Status

MAX_LISTED = 40
KINDS = {Kind.STATEMENT: "In words", Kind.BOOLEAN: "Yes or no", Kind.INTEGER: "With a number"}


class QuestionForm(RecordForm):
    name = forms.CharField(
        label="Short name", max_length=100, help_text="A word or two, as in “Trick bonus”."
    )
    question = forms.CharField(
        max_length=300, help_text="Put it so that another variant could answer it too."
    )
    kind = forms.ChoiceField(
        label="How it is answered", choices=KINDS, initial=Kind.STATEMENT, widget=forms.RadioSelect
    )
    section = forms.ChoiceField(label="Topic", choices=Section.choices, initial=Section.CUSTOMS)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if known := Parameter.objects.filter(Q(name__iexact=name) | Q(slug=slugify(name))).first():
            raise forms.ValidationError(
                f"“{known}” is taken by the question “{known.question}” "
                "Search for it above, or choose another name."
            )
        return name


class QuestionCreateView(VariantMixin, RecordFormView):
    template_name = "desk/variant_questions.html"

    @cached_property
    def record(self) -> Parameter:
        return Parameter()

    def make_form(self, data: Any) -> QuestionForm:
        return QuestionForm(data)

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        """For a variant with an engine, those that are answered in words come first."""
        sought = sought_in(self.request, "words")
        found = Parameter.objects.exclude(status=Status.WITHDRAWN)
        for word in sought.split()[:10]:
            found = found.filter(Q(name__icontains=word) | Q(question__icontains=word))
        if self.variant.engine in ENGINES:
            found = found.order_by(Case(When(kind=Kind.STATEMENT, then=0), default=1), "position")
        return super().get_context_data(
            variant=self.variant,
            sought=sought,
            found=found[:MAX_LISTED],
            more=max(found.count() - MAX_LISTED, 0),
            **context,
        )

    def save(self, form: QuestionForm) -> HttpResponse:
        given = form.cleaned_data
        values = {name: given[name] for name in ("name", "question", "kind", "section")}
        added = apply_change(Change(Parameter, given["key"], 0, values), self.author)
        self.report(added, "The question is added. It is published with its first answer.")
        return redirect("desk-claim-new", self.variant.key, added.key)
