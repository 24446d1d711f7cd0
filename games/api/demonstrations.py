"""The API for demonstrations."""

from games.models import Demonstration, Remark
from sources.api.base.serializers import ModelSerializer, RecordSerializer
from sources.api.base.viewsets import ReadOnlyRecordViewSet
from sources.records.citation import CITATIONS


class RemarkSerializer(ModelSerializer[Remark]):
    class Meta:
        model = Remark
        fields = ["after", "text", "claim"]


class DemonstrationSerializer(RecordSerializer[Demonstration]):
    remarks = RemarkSerializer(many=True)

    class Meta:
        model = Demonstration
        fields = ["variant", "title", "introduction", "game_record", "remarks", "citations"]


class DemonstrationViewSet(ReadOnlyRecordViewSet[Demonstration]):
    """Games with commentary. Post a `game_record` to its variant's `play/` to replay it."""

    queryset = Demonstration.objects.all()
    serializer_class = DemonstrationSerializer
    relations = ("remarks__claim", *CITATIONS)
    filterset_fields = ["variant"]
    ordering_fields = {"title": "title"}
