"""Adding a citation to any record that has citations."""

from typing import Any

from django.apps import apps
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from sources.citing.screen import Screen
from sources.citing.steps import Errand, Typed, is_public
from sources.models import Passage
from sources.records.changes import ConflictError
from sources.records.documents import messages_of, parts_of
from sources.records.history import Proposal
from sources.records.record import Record


class CitePage(Errand):
    template_name = "desk/cite.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._show(Screen(self._subject(), Typed(request.GET)))

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.POST.get("do") != "save":
            return self._show(Screen(self._subject(), Typed(request.POST)))
        typed = Typed(request.POST, saving=True)
        try:
            with transaction.atomic():
                screen = Screen(self._subject(locked=True), typed)
                if faults := screen.faults():
                    return self._show(screen, faults)
                version = screen.subject.version
                outcome, passage = screen.save(self.author)
        except ValidationError as error:
            return self._show(Screen(self._subject(), typed), messages_of(error))
        except ConflictError as error:
            return self._show(Screen(self._subject(), typed), [str(error)])
        self._tell(outcome, passage, version)
        return redirect(self.way_back(screen.subject))

    def _subject(self, locked: bool = False) -> Record:
        kind, key = self.args
        for model in apps.get_models():
            if (
                issubclass(model, Record)
                and model.label() == kind
                and "citations" in parts_of(model)
            ):
                rows = model.objects.order_by("pk")
                subject: Record = get_object_or_404(
                    rows.select_for_update() if locked else rows, key=key
                )
                return subject
        raise Http404

    def _show(self, screen: Screen, faults: list[str] | None = None) -> HttpResponse:
        subject: Any = screen.subject
        return self.show(
            400 if faults else 200,
            screen=screen,
            given=screen.typed.data,
            subject=subject,
            kind=subject._meta.verbose_name,
            cited=subject.citations.select_related("passage__source"),
            faults=faults,
            back=self.way_back(subject),
            is_editor=self.is_editor,
        )

    def _tell(self, outcome: Record | Proposal, passage: Passage, version: int) -> None:
        is_new = outcome.version != version
        self.report(outcome, f"It {'now' if is_new else 'already'} cites {passage}.")
        if isinstance(outcome, Record) and is_public(outcome) and not is_public(passage):
            messages.warning(
                self.request,
                f"Visitors will see this citation once {passage} and its source are published.",
            )
