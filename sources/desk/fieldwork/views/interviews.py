"""Entering an interview on one page, and the page from which work on it goes on."""

from collections.abc import Iterable
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from sources.desk.editing.conflicts import ConflictNotice, resubmission
from sources.desk.editing.generic import DeskView
from sources.desk.editing.model_admin import refusal_words
from sources.desk.fieldwork import interviews
from sources.desk.fieldwork.conflicts import rebase_form_data
from sources.desk.fieldwork.forms import InterviewForm, ParticipantFormSet, RecordingForm
from sources.fieldwork.consent.standing import Consents
from sources.fieldwork.files.uploads import attach, tidying
from sources.fieldwork.masking.originals import revealed
from sources.models import Informant, Proposal, Rights, Source
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.changes.batches import batch
from sources.records.record import Record, Status, new_key
from sources.records.roles import Author


def _interview(key: str) -> Source:
    return get_object_or_404(Source.objects.exclude(mode=""), key=key)


def _publish(source: Source, informants: Iterable[Informant], author: Author) -> Record | Proposal:
    """A draft brings its open files with it. Those of a published interview go one by one."""
    files = source.published_with_it() if source.status == Status.PUBLISHED else []
    outcome = interviews.publish(source, informants, author)
    for file in files:
        change = Change.to(file, {"status": Status.PUBLISHED.value}, interviews.REASON)
        outcome = apply_change(change.with_drafts(), author)
    return outcome


class InterviewFormView(DeskView):
    template_name = "desk/fieldwork/enter.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        source = _interview(kwargs["key"]) if kwargs else None
        source = revealed([source])[0] if source and self.is_editor else source
        typed = interviews.as_typed(source) if source else {"key": new_key(), "version": 0}
        form = InterviewForm(initial=typed | {"batch": new_key()})
        return self._show(source, form, ParticipantFormSet(), RecordingForm())

    def post(self, request: HttpRequest, key: str = "") -> HttpResponse:
        source = _interview(key) if key else None
        form, people = InterviewForm(request.POST), ParticipantFormSet(request.POST)
        recording = RecordingForm(request.POST, request.FILES)
        if not all([form.is_valid(), people.is_valid(), recording.is_valid()]):
            return self._show(source, form, people, recording, "Nothing was saved: see below.")
        if interviews.is_saved(form.cleaned_data, is_new=source is None):
            messages.info(request, "This interview has been saved already.")
            return redirect("desk-interview", form.cleaned_data["key"])
        saved = source or Source(key=form.cleaned_data["key"])
        try:
            with tidying():
                self._save(saved, form, [each for each in people if each.has_changed()], recording)
        except ValidationError as error:
            return self._show(source, form, people, recording, refusal_words(error))
        except ConflictError as error:
            conflict = ConflictNotice.of(Source, saved.key, error, self.is_editor)
            again = InterviewForm(resubmission(request.POST, error))
            return self._show(source, again, people, recording, conflict=conflict)
        return redirect("desk-interview", saved.key)

    @batch()
    def _save(self, source: Source, form: Any, people: list[Any], recording: Any) -> None:
        wanted = self.request.POST.get("do") == "publish"
        given = rebase_form_data(source, form.cleaned_data)
        outcome, joined = interviews.save_interview(source, given, people, self.author)
        source = Source.objects.get(key=source.key)
        if uploaded := recording.cleaned_data["recording"]:
            is_open = recording.cleaned_data["recording_is_open"]
            values = {
                "source": source.key,
                "title": "Recording",
                "rights": Rights.OPEN if is_open else Rights.RESTRICTED,
            }
            attach(uploaded, values, self.author)
        if wanted:
            asked = _publish(source, joined, self.author)
            outcome = outcome if isinstance(outcome, Proposal) else asked
        self.report(outcome, "The interview is published." if wanted else "The interview is saved.")

    def _show(
        self, source: Source | None, form: Any, people: Any, file: Any, fault: str = "", **more: Any
    ) -> HttpResponse:
        context = self.get_context_data(
            source=source, form=form, people=people, recording=file, fault=fault, **more
        )
        status = 409 if "conflict" in more else 400 if fault else 200
        return self.render_to_response(context, status=status)


class InterviewDetailView(DeskView):
    template_name = "desk/fieldwork/interview.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        source = _interview(self.kwargs["key"])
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
        source = _interview(key)
        try:
            with transaction.atomic():
                outcome = _publish(source, source.informants.all(), self.author)
        except (ValidationError, ConflictError) as error:
            messages.error(request, refusal_words(error))
        else:
            self.report(outcome, "The interview and its consents are published.")
        return redirect("desk-interview", key)
