"""The pages of files and of transcripts."""

from typing import Any

from django.core.exceptions import BadRequest
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.decorators import method_decorator
from django.views.decorators.cache import cache_control

from sources.fieldwork.files.access import conditions_on, get_visible_record, visible_to
from sources.fieldwork.transcripts.script import LINKS, Script
from sources.media.cues import as_webvtt
from sources.media.times import Span
from sources.models import Attachment, Transcript
from sources.reading.views.downloads import FILE_HEADERS
from sources.reading.views.generic import RecordDetailView, RecordListView


@method_decorator(cache_control(private=True, no_cache=True), name="dispatch")
class PlayerDetailView(RecordDetailView):
    """A page with a player, which `?t=83,90` sets. Curators see it even while it is hidden."""

    model: type[Attachment | Transcript]

    def get_object(self, queryset: object = None) -> Any:
        return get_visible_record(self.request.user, self.model, self.kwargs["slug"], *self.links)

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        span = Span.read(self.request.GET.get("t", ""))
        if "t" in self.request.GET and span is None:
            raise BadRequest("t must be a start and an end in seconds, as in 83,90.5.")
        return super().get_context_data(
            span=span, conditions=conditions_on([self.object])[self.object.pk], **context
        )


class FileListView(RecordListView):
    model = Attachment
    introduction = "Recordings, video, photographs, scans and documents."


class FileDetailView(PlayerDetailView):
    model = Attachment
    links = ("source", "informants")
    template_name = "sources/file.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        file, reader = self.object, self.request.user
        transcripts = visible_to(reader, Transcript, *LINKS).filter(recording=file)
        return super().get_context_data(
            file=file,
            scripts=[Script(each) for each in transcripts],
            **context,
        )


class TranscriptListView(RecordListView):
    model = Transcript
    introduction = "What was said in interviews and at games, with its translation."

    def get_queryset(self) -> QuerySet[Transcript]:
        return super().get_queryset().defer("original", "translation")


class TranscriptDetailView(PlayerDetailView):
    model = Transcript
    links = LINKS

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(
            file=self.object.recording,
            scripts=[Script(self.object)],
            **context,
        )


class CaptionsView(TranscriptDetailView):
    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        script = Script(self.get_object())
        if not (cues := script.captions(kwargs["side"])):
            raise Http404
        return HttpResponse(as_webvtt(cues), "text/vtt; charset=utf-8", headers=FILE_HEADERS)
