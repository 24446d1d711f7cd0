"""The collection of demonstrations."""

from games.models import Demonstration, Remark
from sources.api.base.serializers import CitationSerializer, PartSerializer, RecordSerializer
from sources.api.base.viewsets import Collection
from sources.records.citation import CITATIONS


class RemarkSerializer(PartSerializer):
    class Meta:
        model = Remark
        fields = ["after", "text", "claim"]


class DemonstrationSerializer(RecordSerializer):
    remarks = RemarkSerializer(many=True)
    citations = CitationSerializer(many=True)

    class Meta:
        model = Demonstration
        fields = ["variant", "title", "introduction", "game_record", "remarks", "citations"]


class Demonstrations(Collection):
    """Games with commentary. Post a `game_record` to its variant's `play/` to replay it."""

    model = Demonstration
    serializer_class = DemonstrationSerializer
    links = ("remarks__claim", *CITATIONS)
    filters = ("variant",)
    orders = {"title": "title"}
