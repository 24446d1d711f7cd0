"""Entering or editing an interview, and its page at the desk."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.forms import BaseFormSet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from sources.desk.editing.conflicts import ConflictNotice, resubmission
from sources.desk.editing.generic import DeskView
from sources.desk.editing.model_admin import describe_error
from sources.desk.fieldwork import interviews
from sources.desk.fieldwork.conflicts import rebase_form_data
from sources.desk.fieldwork.forms import (
    InterviewForm,
    ParticipantForm,
    ParticipantFormSet,
    RecordingForm,
)
from sources.fieldwork.consent.standing import Consents
from sources.fieldwork.files.uploads import attach, cleanup_on_rollback
from sources.fieldwork.masking.originals import revealed
from sources.models import Proposal, Rights, Source
from sources.records.changes.apply import ConflictError
from sources.records.changes.batches import batch
from sources.records.record import Status, new_key


def _get_interview(key: str) -> Source:
    return get_object_or_404(Source.objects.exclude(mode=""), key=key)


class InterviewFormView(DeskView):
    template_name = "desk/fieldwork/enter.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        source = _get_interview(kwargs["key"]) if kwargs else None
        source = revealed([source])[0] if source and self.is_editor else source
        initial = interviews.initial_data(source) if source else {"key": new_key(), "version": 0}
        form = InterviewForm(initial=initial | {"batch": new_key()})
        return self._render(source, form, ParticipantFormSet(), RecordingForm())

    def post(self, request: HttpRequest, key: str = "") -> HttpResponse:
        source = _get_interview(key) if key else None
        form, people = InterviewForm(request.POST), ParticipantFormSet(request.POST)
        recording = RecordingForm(request.POST, request.FILES)
        if not all([form.is_valid(), people.is_valid(), recording.is_valid()]):
            return self._render(source, form, people, recording, "Nothing was saved: see below.")
        if interviews.was_submitted(form.cleaned_data, is_new=source is None):
            messages.info(request, "This interview has been saved already.")
            return redirect("desk-interview", form.cleaned_data["key"])
        saved = source or Source(key=form.cleaned_data["key"])
        try:
            with cleanup_on_rollback():
                self._save(saved, form, [each for each in people if each.has_changed()], recording)
        except ValidationError as error:
            return self._render(source, form, people, recording, describe_error(error))
        except ConflictError as error:
            conflict = ConflictNotice.of(Source, saved.key, error, self.is_editor)
            resubmitted = InterviewForm(resubmission(request.POST, error))
            return self._render(source, resubmitted, people, recording, conflict=conflict)
        return redirect("desk-interview", saved.key)

    @batch()
    def _save(
        self,
        source: Source,
        form: InterviewForm,
        people: list[ParticipantForm],
        recording: RecordingForm,
    ) -> None:
        publishes = self.request.POST.get("do") == "publish"
        data = rebase_form_data(source, form.cleaned_data)
        outcome, informants = interviews.save_interview(source, data, people, self.author)
        source = Source.objects.get(key=source.key)
        if uploaded := recording.cleaned_data["recording"]:
            is_open = recording.cleaned_data["recording_is_open"]
            values = {
                "source": source.key,
                "title": "Recording",
                "rights": Rights.OPEN if is_open else Rights.RESTRICTED,
            }
            attach(uploaded, values, self.author)
        if publishes:
            publication = interviews.publish(source, informants, self.author)
            outcome = outcome if isinstance(outcome, Proposal) else publication
        self.report(
            outcome, "The interview is published." if publishes else "The interview is saved."
        )

    def _render(
        self,
        source: Source | None,
        form: InterviewForm,
        people: "BaseFormSet[ParticipantForm]",
        recording: RecordingForm,
        error: str = "",
        conflict: ConflictNotice | None = None,
    ) -> HttpResponse:
        context = self.get_context_data(
            source=source,
            form=form,
            people=people,
            recording=recording,
            fault=error,
            conflict=conflict,
        )
        return self.render_to_response(context, status=409 if conflict else 400 if error else 200)


class InterviewDetailView(DeskView):
    template_name = "desk/fieldwork/interview.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        source = _get_interview(self.kwargs["key"])
        informants = list(source.informants.all())
        consents = Consents(informants)
        drafts = source.consents.filter(informant__in=informants, status=Status.DRAFT)
        waiting = {each.informant_id: each for each in drafts}
        return super().get_context_data(
            source=source,
            is_public=Source.objects.public().filter(pk=source.pk).exists(),
            present=[
                (each, consents.at(each, source), waiting.get(each.pk)) for each in informants
            ],
            has_drafts=bool(waiting or source.published_with_it()) or source.status == Status.DRAFT,
            holdings={
                "Files": source.files.all(),
                "Transcripts": source.transcripts.defer("original", "translation"),
                "Passages": source.passages.all(),
            },
        )

    def post(self, request: HttpRequest, key: str) -> HttpResponse:
        source = _get_interview(key)
        try:
            with transaction.atomic():
                outcome = interviews.publish(source, source.informants.all(), self.author)
        except (ValidationError, ConflictError) as error:
            messages.error(request, describe_error(error))
        else:
            self.report(outcome, "The interview and its consents are published.")
        return redirect("desk-interview", key)
