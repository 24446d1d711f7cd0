"""The API for files and transcripts."""

from typing import TypedDict

from django.core.exceptions import ValidationError
from rest_framework import serializers
from rest_framework.parsers import BaseParser, MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from sources.api.base.serializers import RecordSerializer
from sources.api.base.views import Data
from sources.api.base.viewsets import ReadOnlyRecordViewSet
from sources.api.base.writing import RecordViewSet, clean_reason
from sources.api.multipart import read_multipart
from sources.fieldwork.files.access import conditions_on
from sources.fieldwork.files.copies.stored import Copy
from sources.fieldwork.files.uploads import Upload, attach, cleanup_on_rollback
from sources.fieldwork.transcripts.script import LINKS, Script
from sources.models import Attachment, Transcript
from sources.records.history import Proposal
from sources.records.record import Record


class TranscriptRow(TypedDict):
    starts_at: float | None
    ends_at: float | None
    original: str
    translation: str


class FileSerializer(RecordSerializer[Attachment]):
    last_fields = ("content_type", "content_is_ready", "rights", "shows_nobody", "embargoed_until")
    computed_fields = Attachment.OF_THE_BYTES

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


class AttachmentViewSet(RecordViewSet[Attachment]):
    """Recordings, pictures and documents. `content` is the URL of an access copy."""

    queryset = Attachment.objects.all()
    serializer_class = FileSerializer
    relations = ("source", "informants")
    filterset_fields = ["source", "kind", "rights", "status"]
    ordering_fields = {"title": "title", "size": "size"}
    upload_field = "file"

    def get_batch_context(self, objects: list[Attachment]) -> dict[str, object]:
        return {"conditions": conditions_on(objects)}

    def get_parsers(self) -> list[BaseParser]:
        return super().get_parsers() if self.detail else [MultiPartParser(), *super().get_parsers()]

    def create(self, request: Request) -> Response:
        """Upload one. Visitors get it only if its `rights` are `open`, as far as consent allows."""
        file, body = read_multipart(request, self.upload_field, self.get_body_reader())
        reason = clean_reason(body.pop("reason", ""))
        with cleanup_on_rollback():
            # Reading and storing the bytes is slow, so it is done before the transaction begins.
            try:
                self._upload = Upload(file)
                self._upload.store()
            except ValidationError as error:
                raise ValidationError({self.upload_field: error.messages}) from None
            return self.get_create_response({"kind": self._upload.family.kinds[0]} | body, reason)

    def perform_create(self, body: Data, reason: str) -> Record | Proposal:
        values = self.get_new_values(body)
        if self.ignored:
            raise ValidationError(dict.fromkeys(self.ignored, "This is worked out from the file."))
        return attach(self._upload, values, self.author, reason)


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
