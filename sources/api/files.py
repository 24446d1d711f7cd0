"""The API's collections of files and transcripts."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from sources.api.base.schemas import NUMBER, TEXT, list_of, object_of, or_null
from sources.api.base.serializers import RecordSerializer
from sources.api.base.viewsets import Collection
from sources.fieldwork.files.access import conditions_on
from sources.fieldwork.files.copies.stored import Copy
from sources.fieldwork.transcripts.script import LINKS, Script
from sources.models import Attachment, Transcript

SECONDS = or_null(NUMBER)
ROW = object_of({"starts_at": SECONDS, "ends_at": SECONDS, "original": TEXT, "translation": TEXT})


class ConditionalSerializer(RecordSerializer):
    conditions = serializers.SerializerMethodField()

    def get_conditions(self, record: Attachment | Transcript) -> list[str]:
        return list(self.context["conditions"][record.pk])


class FileSerializer(ConditionalSerializer):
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
            "title",
            "description",
            "kind",
            "source",
            "media_type",
            "size",
            "checksum",
            "credit",
            "rights_note",
            "conditions",
            "informants",
            "content",
            "content_type",
            "content_is_ready",
            "thumbnail",
        ]

    def get_content(self, file: Attachment) -> str | None:
        return self._whole(file.content_address)

    def get_content_type(self, file: Attachment) -> str | None:
        return file.format.copy_type if file.format else None

    def get_content_is_ready(self, file: Attachment) -> bool:
        copy = Copy.of(file)
        return copy.is_available if copy else file.is_picture

    def get_thumbnail(self, file: Attachment) -> str | None:
        return self._whole(file.thumbnail_address)

    def _whole(self, path: str) -> str | None:
        return self.context["request"].build_absolute_uri(path) if path else None


class Files(Collection):
    """Recordings, pictures and documents. `content` is the address of an access copy."""

    model = Attachment
    serializer_class = FileSerializer
    links = ("source", "informants")
    filters = ("source", "kind")
    orders = {"title": "title", "size": "size"}

    def context_for(self, records: list[Any]) -> dict[str, Any]:
        return {"conditions": conditions_on(records)}


class TranscriptSerializer(ConditionalSerializer):
    aligned = serializers.SerializerMethodField()
    rows = serializers.SerializerMethodField()

    class Meta:
        model = Transcript
        fields = [
            "source",
            "recording",
            "language",
            "translation_language",
            "credit",
            "conditions",
            "aligned",
            "rows",
        ]

    def get_aligned(self, transcript: Transcript) -> bool:
        return bool(self.context["scripts"][transcript.pk].is_aligned)

    @extend_schema_field(list_of(ROW))
    def get_rows(self, transcript: Transcript) -> list[dict[str, Any]]:
        return [
            {
                "starts_at": row.span and row.span.start,
                "ends_at": row.span and row.span.end,
                "original": row.original,
                "translation": row.translation,
            }
            for row in self.context["scripts"][transcript.pk].rows
        ]


class Transcripts(Collection):
    """What was said, row by row, with its translation."""

    model = Transcript
    serializer_class = TranscriptSerializer
    links = LINKS
    filters = ("source", "recording", "language")

    def context_for(self, records: list[Any]) -> dict[str, Any]:
        scripts = {record.pk: Script(record) for record in records}
        return {"scripts": scripts, "conditions": conditions_on(records)}
