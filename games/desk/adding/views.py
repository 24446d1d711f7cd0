"""The pages that add a record as a draft, and lead on to citing or publishing it."""

from functools import cached_property
from typing import Any

from django.contrib import messages
from django.forms import BaseFormSet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from games.desk.adding.forms import FORMS, AddForm, NewSenseForm, SenseForm, SenseFormSet
from games.desk.views.base import RecordFormT, RecordFormView
from games.models import Parameter, Sense, Term
from games.models.history import Account
from sources.desk.citing.saving import create_draft
from sources.records.changes.apply import Change, apply_change
from sources.records.changes.publishing import HIDDEN, is_hidden
from sources.records.documents import parts_of
from sources.records.record import Record, Status


class BaseAddView(RecordFormView[RecordFormT]):
    template_name = "desk/adding/form.html"

    def go_on(self, record: Record, cited: Record, home: Record) -> HttpResponse:
        """Do what the button that saved the form asked for: `cite`, `publish` or nothing more."""
        then, url = self.request.POST.get("then"), _desk_url(home)
        if then == "publish":
            change = Change.to(record, {"status": Status.PUBLISHED.value}).with_drafts()
            outcome = apply_change(change, self.author)
            self.report(outcome, f"“{record}” is published.")
            if isinstance(outcome, Record) and is_hidden(outcome):
                messages.warning(self.request, HIDDEN)
            return redirect(url)
        messages.success(self.request, f"“{record}” is saved as a draft.")
        if then == "cite" and "citations" in parts_of(type(cited)):
            url = reverse("desk-cite", args=[cited.label(), cited.key], query={"next": url})
        return redirect(url)


class AddView(BaseAddView[AddForm]):
    def get_form_class(self) -> type[AddForm]:
        if (form := FORMS.get(self.kwargs["collection"])) is None:
            raise Http404
        self.model = form.model
        return form

    @cached_property
    def senses(self) -> "BaseFormSet[SenseForm] | None":
        if self.get_form_class().model is not Term:
            return None
        return SenseFormSet(self.request.POST or None, prefix="senses")

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        model = self.get_form_class().model
        shown = {
            "noun": "question" if model is Parameter else model._meta.verbose_name,
            "senses": self.senses,
            "is_citable": model is Term or "citations" in parts_of(model),
            "needs_citation": issubclass(model, Account),
        }
        return super().get_context_data(**shown | context)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if "more" in request.POST and self.senses is not None:
            return self._with_another_sense(self.senses)
        return super().post(request, *args, **kwargs)

    def _with_another_sense(self, senses: "BaseFormSet[SenseForm]") -> HttpResponse:
        """Show what has been typed again, unchecked, with one more sense to fill in."""
        typed = [{field.name: field.data for field in each} for each in senses]
        initial = {field.name: field.data for field in self.get_form()}
        form = self.get_form_class()(initial=initial)
        more = SenseFormSet(initial=[*typed, {}], prefix="senses")
        return self.render_to_response(self.get_context_data(form=form, senses=more))

    def form_valid(self, form: AddForm) -> HttpResponse:
        if self.senses is not None and not self.senses.is_valid():
            form.add_error(None, "Give each sense its meaning, and check its games.")
            return self.form_invalid(form)
        return super().form_valid(form)

    def save(self, form: AddForm) -> HttpResponse:
        record = apply_change(form.make_change(self.model, form.values()), self.author)
        assert isinstance(record, Record)
        given = [each.cleaned_data for each in self.senses or () if each.cleaned_data]
        senses = [
            create_draft(Sense, values | {"term": record.key, "position": place}, self.author, "")
            for place, values in enumerate(given, start=1)
        ]
        return self.go_on(record, cited=senses[0] if senses else record, home=record)


class AddSenseView(BaseAddView[NewSenseForm]):
    model = Sense
    form_class = NewSenseForm
    initial = {"version": 0}

    @cached_property
    def term(self) -> Term:
        return get_object_or_404(Term, key=self.kwargs["key"])

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(noun=f"sense of “{self.term}”", is_citable=True, **context)

    def save(self, form: NewSenseForm) -> HttpResponse:
        last = max((each.position for each in self.term.senses.all()), default=0)
        values = {name: form.cleaned_data[name] for name in SenseForm.base_fields}
        values |= {"term": self.term.key, "position": last + 1}
        sense = apply_change(form.make_change(Sense, values), self.author)
        assert isinstance(sense, Record)
        return self.go_on(sense, cited=sense, home=self.term)


def _desk_url(record: Record) -> str:
    return reverse("desk-record", args=[record.label(), record.key])
