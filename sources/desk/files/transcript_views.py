"""The desk's page for adding a transcript to a source, or correcting one."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from sources.desk.editing.conflicts import ConflictNotice, resubmission
from sources.desk.editing.generic import DeskView
from sources.desk.files.transcript_form import TranscriptForm
from sources.fieldwork.files.drafting import add_record
from sources.media.cues import MOST_CHARACTERS
from sources.models import Source, Transcript
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.changes.publishing import HIDDEN, is_hidden
from sources.records.history import Proposal
from sources.records.record import Record


class TranscriptFormView(DeskView):
    template_name = "desk/transcript.html"
    #: Whether the key is a source's. If not, it is a transcript's.
    is_new = True

    def about(self) -> tuple[Source, Transcript | None]:
        if self.is_new:
            return get_object_or_404(Source, key=self.kwargs["key"]), None
        transcript = get_object_or_404(Transcript, key=self.kwargs["key"])
        return transcript.source, transcript

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        source, transcript = self.about()
        if "form" not in context:
            context["form"] = TranscriptForm(source, transcript, self.request.user)
        return super().get_context_data(
            source=source, transcript=transcript, most=f"{MOST_CHARACTERS:,}", **context
        )

    def post(self, request: HttpRequest, key: str) -> HttpResponse:
        source, transcript = self.about()
        form = TranscriptForm(source, transcript, request.user, request.POST, request.FILES)
        if form.is_valid():
            try:
                outcome = self._save(form, source, transcript)
            except ValidationError as error:
                form.refuse(error)
            except ConflictError as conflict:
                form.data = resubmission(form.data, conflict, "seen")
                notice = ConflictNotice.of(Transcript, key, conflict, self.is_editor)
                context = self.get_context_data(form=form, conflict=notice)
                return self.render_to_response(context, status=409)
            else:
                self.report(outcome, "The transcript is saved.")
                if isinstance(outcome, Record) and is_hidden(outcome):
                    messages.warning(request, HIDDEN)
                for warning in form.notices:
                    messages.warning(request, warning)
                return redirect(Transcript.objects.get(key=outcome.key))
        return self.render_to_response(self.get_context_data(form=form), status=400)

    @transaction.atomic
    def _save(
        self, form: TranscriptForm, source: Source, transcript: Transcript | None
    ) -> Record | Proposal:
        if transcript is None:
            return add_record(Transcript, {"source": source.key, **form.values()}, self.author)
        seen, base = form.cleaned_data["seen"] or 0, form.cleaned_data["base_version"]
        change = Change(
            Transcript, transcript.key, seen, form.values(), base=base, as_written=self.is_editor
        )
        return apply_change(change, self.author)
