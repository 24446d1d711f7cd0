"""The API's collections of files and transcripts."""

from rest_framework import serializers

from sources.files.access import conditions_on
from sources.models import Attachment
from sources.records.api import Collection, RecordSerializer


class FileSerializer(RecordSerializer):
    content = serializers.SerializerMethodField()
    thumbnail = serializers.SerializerMethodField()
    conditions = serializers.SerializerMethodField()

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
            "thumbnail",
        ]

    def get_content(self, file: Attachment) -> str | None:
        return self._whole(file.content_address)

    def get_thumbnail(self, file: Attachment) -> str | None:
        return self._whole(file.thumbnail_address)

    def get_conditions(self, file: Attachment) -> list[str]:
        return conditions_on(file)

    def _whole(self, path: str) -> str | None:
        return self.context["request"].build_absolute_uri(path) if path else None


class Files(Collection):
    model = Attachment
    serializer_class = FileSerializer
    links = ("source", "informants")
    filters = ("source", "kind")
