"""The API for files and transcripts."""

from typing import TypedDict

from rest_framework import serializers

from sources.api.base.serializers import RecordSerializer
from sources.api.base.viewsets import ReadOnlyRecordViewSet
from sources.fieldwork.files.access import conditions_on
from sources.fieldwork.files.copies.stored import Copy
from sources.fieldwork.transcripts.script import LINKS, Script
from sources.models import Attachment, Transcript


class TranscriptRow(TypedDict):
    starts_at: float | None
    ends_at: float | None
    original: str
    translation: str


class FileSerializer(RecordSerializer[Attachment]):
    last_fields = ("content_type", "content_is_ready")

    content = serializers.SerializerMethodField()
    content_type = serializers.SerializerMethodField(
        help_text="The media type of the access copy. `media_type` is the original’s."
    )
    content_is_ready = serializers.SerializerMethodField(
        help_text="False while the access copy is still to be made, or if it cannot be."
    )
    thumbnail = serializers.SerializerMethodField()

    class Meta:
        model = Attachment
        fields = [
            *("title", "description", "kind", "source", "media_type", "size", "checksum"),
            *("credit", "rights_note", "conditions", "informants", "content", "thumbnail"),
        ]

    def get_content(self, file: Attachment) -> str | None:
        return self._absolute_url(file.content_url)

    def get_content_type(self, file: Attachment) -> str | None:
        return file.format.copy_type if file.format else None

    def get_content_is_ready(self, file: Attachment) -> bool:
        copy = Copy.of(file)
        return copy.is_available if copy else file.is_picture

    def get_thumbnail(self, file: Attachment) -> str | None:
        return self._absolute_url(file.thumbnail_url)

    def _absolute_url(self, path: str) -> str | None:
        return self.context["request"].build_absolute_uri(path) if path else None


class AttachmentViewSet(ReadOnlyRecordViewSet[Attachment]):
    """Recordings, pictures and documents. `content` is the URL of an access copy."""

    queryset = Attachment.objects.all()
    serializer_class = FileSerializer
    relations = ("source", "informants")
    filterset_fields = ["source", "kind"]
    ordering_fields = {"title": "title", "size": "size"}

    def get_batch_context(self, objects: list[Attachment]) -> dict[str, object]:
        return {"conditions": conditions_on(objects)}


class TranscriptSerializer(RecordSerializer[Transcript]):
    aligned = serializers.SerializerMethodField()
    rows = serializers.SerializerMethodField()

    class Meta:
        model = Transcript
        fields = [
            *("source", "recording", "language", "translation_language", "credit", "conditions"),
            *("aligned", "rows"),
        ]

    def get_aligned(self, transcript: Transcript) -> bool:
        return bool(self.context["scripts"][transcript.pk].is_aligned)

    def get_rows(self, transcript: Transcript) -> list[TranscriptRow]:
        return [
            {
                "starts_at": row.span and row.span.start,
                "ends_at": row.span and row.span.end,
                "original": row.original,
                "translation": row.translation,
            }
            for row in self.context["scripts"][transcript.pk].rows
        ]


class TranscriptViewSet(ReadOnlyRecordViewSet[Transcript]):
    """What was said, row by row, with its translation."""

    queryset = Transcript.objects.all()
    serializer_class = TranscriptSerializer
    relations = LINKS
    filterset_fields = ["source", "recording", "language"]

    def get_batch_context(self, objects: list[Transcript]) -> dict[str, object]:
        scripts = {record.pk: Script(record) for record in objects}
        return {"scripts": scripts, "conditions": conditions_on(objects)}
