"""Adding a transcript to a source, and correcting one."""

from functools import cached_property
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from sources.desk.editing.conflicts import ConflictNotice, resubmission
from sources.desk.editing.generic import DeskFormView
from sources.desk.files.transcript_form import TranscriptForm
from sources.fieldwork.files.drafting import add_record
from sources.media.cues import MAX_TRANSCRIPT_LENGTH
from sources.models import Source, Transcript
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.changes.publishing import HIDDEN, is_hidden
from sources.records.history import Proposal
from sources.records.record import Record


class TranscriptFormView(DeskFormView[TranscriptForm]):
    template_name = "desk/transcript.html"
    form_class = TranscriptForm
    #: Whether the key in the URL is a source's. If not, it is a transcript's.
    is_new = True

    @cached_property
    def transcript(self) -> Transcript | None:
        return None if self.is_new else get_object_or_404(Transcript, key=self.kwargs["key"])

    @cached_property
    def source(self) -> Source:
        if self.transcript:
            return self.transcript.source
        return get_object_or_404(Source, key=self.kwargs["key"])

    def get_form_kwargs(self) -> dict[str, Any]:
        extra = {"source": self.source, "transcript": self.transcript, "is_editor": self.is_editor}
        return super().get_form_kwargs() | extra

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            source=self.source,
            transcript=self.transcript,
            most=f"{MAX_TRANSCRIPT_LENGTH:,}",
            **kwargs,
        )

    def form_valid(self, form: TranscriptForm) -> HttpResponse:
        try:
            outcome = self._save(form)
        except ValidationError as error:
            form.add_model_errors(error)
            return self.form_invalid(form)
        except ConflictError as conflict:
            form.data = resubmission(form.data, conflict, "seen")
            notice = ConflictNotice.of(Transcript, self.kwargs["key"], conflict, self.is_editor)
            context = self.get_context_data(form=form, conflict=notice)
            return self.render_to_response(context, status=409)
        self.report(outcome, "The transcript is saved.")
        if isinstance(outcome, Record) and is_hidden(outcome):
            messages.warning(self.request, HIDDEN)
        for warning in form.notices:
            messages.warning(self.request, warning)
        return redirect(Transcript.objects.get(key=outcome.key))

    @transaction.atomic
    def _save(self, form: TranscriptForm) -> Record | Proposal:
        values = form.get_document()
        if self.transcript is None:
            return add_record(Transcript, {"source": self.source.key, **values}, self.author)
        seen, base = form.cleaned_data["seen"] or 0, form.cleaned_data["base_version"]
        change = Change(
            Transcript, self.transcript.key, seen, values, base=base, as_written=self.is_editor
        )
        return apply_change(change, self.author)
