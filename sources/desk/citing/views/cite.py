"""Adding a citation to any record that has citations."""

from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from sources.desk.citing.new_source import NewSourceForm
from sources.desk.citing.screen import CitationScreen
from sources.desk.citing.steps import FormState, is_public
from sources.desk.citing.upload import STASH_HOURS
from sources.desk.citing.views.base import NextURLView
from sources.desk.editing.kinds import get_model_or_404
from sources.desk.editing.stash import open_stash, stash
from sources.models import Passage
from sources.records.changes.apply import ConflictError
from sources.records.documents import error_messages, parts_of
from sources.records.history import Proposal
from sources.records.record import Record


class CiteView(NextURLView):
    template_name = "desk/cite.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        data = request.GET.copy()
        store = open_stash(request, request.path, data.get("resume", ""))
        if store is not None:
            for name, values in store["data"].items():
                data.setlist(name, values)
        return self._render(CitationScreen(self.get_subject(), FormState(data)))

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.POST.get("do") == "attach":
            return self._redirect_to_attach_text()
        if request.POST.get("do") != "save":
            return self._render(CitationScreen(self.get_subject(), FormState(request.POST)))
        state = FormState(request.POST, saving=True)
        try:
            with transaction.atomic():
                screen = CitationScreen(self.get_subject(locked=True), state)
                if errors := screen.list_errors():
                    return self._render(screen, errors)
                version = screen.subject.version
                outcome, passage = screen.save(self.author)
                note = (
                    screen.way.propose_related(self.author) if isinstance(outcome, Proposal) else ""
                )
        except ValidationError as error:
            return self._render(CitationScreen(self.get_subject(), state), error_messages(error))
        except ConflictError as error:
            return self._render(CitationScreen(self.get_subject(), state), [str(error)])
        self._report_citation(outcome, passage, version)
        if note:
            messages.info(request, note)
        return redirect(self.get_success_url(screen.subject))

    def _redirect_to_attach_text(self) -> HttpResponse:
        """Stash the input, and redirect to the page for the source's text, which returns here."""
        request = self.request
        screen = CitationScreen(self.get_subject(), FormState(request.POST))
        source = screen.source
        if source is None:
            screen.new_source = NewSourceForm(FormState(request.POST, saving=True))
            if errors := screen.new_source.list_errors():
                return self._render(screen, errors)
            try:
                with transaction.atomic():
                    source = screen.new_source.save(self.author)
            except ValidationError as error:
                return self._render(screen, error_messages(error))
        data = dict(request.POST.lists()) | {"choose": [source.key]}
        query = {"resume": stash(request, request.path, STASH_HOURS, data=data)}
        back = f"{request.path}?{urlencode(query | {'next': self.get_next_url()})}"
        return redirect(reverse("desk-text", args=[source.key], query={"next": back}))

    def get_subject(self, locked: bool = False) -> Record:
        model = get_model_or_404(self.kwargs["kind"])
        if "citations" not in parts_of(model):
            raise Http404
        queryset = model.objects.order_by("pk")
        if locked:
            queryset = queryset.select_for_update()
        return get_object_or_404(queryset, key=self.kwargs["key"])

    def _render(self, screen: CitationScreen, errors: list[str] | None = None) -> HttpResponse:
        subject = screen.subject
        assert hasattr(subject, "citations")
        return self.render(
            400 if errors else 200,
            screen=screen,
            given=screen.state.data.dict(),
            subject=subject,
            kind=subject._meta.verbose_name,
            cited=subject.citations.select_related("passage__source"),
            faults=errors,
            back=self.get_success_url(subject),
        )

    def _report_citation(self, outcome: Record | Proposal, passage: Passage, version: int) -> None:
        is_new = outcome.version != version
        self.report(outcome, f"It {'now' if is_new else 'already'} cites {passage}.")
        if isinstance(outcome, Record) and is_public(outcome) and not is_public(passage):
            messages.warning(
                self.request,
                f"Visitors do not see this citation, since {passage} is not open to them.",
            )
