"""Adding a citation to any record that has citations."""

from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from sources.desk.citing.held import held, hold
from sources.desk.citing.new_source import NewSourceForm
from sources.desk.citing.screen import CitationScreen
from sources.desk.citing.steps import FormState, NextURLView, is_public
from sources.desk.editing.kinds import get_model_or_404
from sources.models import Passage
from sources.records.changes.apply import ConflictError
from sources.records.documents import messages_of, parts_of
from sources.records.history import Proposal
from sources.records.record import Record


class CiteView(NextURLView):
    template_name = "desk/cite.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        data = request.GET.copy()
        for name, values in held(request, request.path, data.get("resume", "")) or ():
            data.setlist(name, values)
        return self._show(CitationScreen(self._subject(), FormState(data)))

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.POST.get("do") == "attach":
            return self._leave_to_attach()
        if request.POST.get("do") != "save":
            return self._show(CitationScreen(self._subject(), FormState(request.POST)))
        state = FormState(request.POST, saving=True)
        try:
            with transaction.atomic():
                screen = CitationScreen(self._subject(locked=True), state)
                if faults := screen.list_errors():
                    return self._show(screen, faults)
                version = screen.subject.version
                outcome, passage = screen.save(self.author)
                note = screen.way.proposed(self.author) if isinstance(outcome, Proposal) else ""
        except ValidationError as error:
            return self._show(CitationScreen(self._subject(), state), messages_of(error))
        except ConflictError as error:
            return self._show(CitationScreen(self._subject(), state), [str(error)])
        self._tell(outcome, passage, version)
        if note:
            messages.info(request, note)
        return redirect(self.get_success_url(screen.subject))

    def _leave_to_attach(self) -> HttpResponse:
        """On to the page for the source's text, and back afterwards to all that was typed."""
        request = self.request
        screen = CitationScreen(self._subject(), FormState(request.POST))
        source = screen.source
        if source is None:
            screen.new_source = NewSourceForm(FormState(request.POST, saving=True))
            if faults := screen.new_source.list_errors():
                return self._show(screen, faults)
            try:
                with transaction.atomic():
                    source = screen.new_source.save(self.author)
            except ValidationError as error:
                return self._show(screen, messages_of(error))
        state = dict(request.POST.lists()) | {"choose": [source.key]}
        query = {"resume": hold(request, request.path, list(state.items()))}
        back = f"{request.path}?{urlencode(query | {'next': self.get_next_url()})}"
        return redirect(reverse("desk-text", args=[source.key], query={"next": back}))

    def _subject(self, locked: bool = False) -> Record:
        model = get_model_or_404(self.kwargs["kind"])
        if "citations" not in parts_of(model):
            raise Http404
        rows = model.objects.order_by("pk")
        subject: Record = get_object_or_404(
            rows.select_for_update() if locked else rows, key=self.kwargs["key"]
        )
        return subject

    def _show(self, screen: CitationScreen, faults: list[str] | None = None) -> HttpResponse:
        subject: Any = screen.subject
        return self.show(
            400 if faults else 200,
            screen=screen,
            given=screen.state.data.dict(),
            subject=subject,
            kind=subject._meta.verbose_name,
            cited=subject.citations.select_related("passage__source"),
            faults=faults,
            back=self.get_success_url(subject),
            is_editor=self.is_editor,
        )

    def _tell(self, outcome: Record | Proposal, passage: Passage, version: int) -> None:
        is_new = outcome.version != version
        self.report(outcome, f"It {'now' if is_new else 'already'} cites {passage}.")
        if isinstance(outcome, Record) and is_public(outcome) and not is_public(passage):
            messages.warning(
                self.request,
                f"Visitors do not see this citation, since {passage} is not open to them.",
            )
