"""The API for suit names, rank names and packs."""

from rest_framework.serializers import CharField, Serializer

from games.models import Game, Pack, PackCard, RankName, SuitName
from games.models.card_name import RankNameCitation, SuitNameCitation
from sources.api.base import filters
from sources.api.base.serializers import ModelSerializer, RecordSerializer
from sources.api.base.viewsets import WITH_GEOJSON
from sources.api.base.writing import RecordViewSet
from sources.records.citation import CITATIONS

CARD_NAME_FIELDS = ["language", "region", "literal_meaning", "note", "citations"]


class SuitNameSerializer(RecordSerializer[SuitName]):
    class Meta:
        model = SuitName
        fields = ["name", "suit", *CARD_NAME_FIELDS]


class SuitNameFilterSet(filters.CitedFilterSet):
    citation_model = SuitNameCitation
    region = filters.RegionFilter()

    class Meta:
        model = SuitName
        fields = ["suit", "language", "status"]


class SuitNameViewSet(RecordViewSet[SuitName]):
    """What each suit is called, and where."""

    queryset = SuitName.objects.all()
    serializer_class = SuitNameSerializer
    relations = ("language", "region", *CITATIONS)
    filterset_class = SuitNameFilterSet
    ordering_fields = {"name": "name", "suit": "suit"}
    list_renderer_classes = WITH_GEOJSON


class RankNameSerializer(RecordSerializer[RankName]):
    class Meta:
        model = RankName
        fields = ["name", "rank", *CARD_NAME_FIELDS]


class RankNameFilterSet(filters.CitedFilterSet):
    citation_model = RankNameCitation
    region = filters.RegionFilter()

    class Meta:
        model = RankName
        fields = ["rank", "language", "status"]


class RankNameViewSet(RecordViewSet[RankName]):
    """What each rank is called, and where."""

    queryset = RankName.objects.all()
    serializer_class = RankNameSerializer
    relations = ("language", "region", *CITATIONS)
    filterset_class = RankNameFilterSet
    ordering_fields = {"name": "name", "rank": "rank"}
    list_renderer_classes = WITH_GEOJSON


class PackCardSerializer(ModelSerializer[PackCard]):
    class Meta:
        model = PackCard
        fields = ["name", "other_name", "group", "identified_as"]


class PackFaceSerializer(Serializer[dict[str, str]]):
    code = CharField(help_text="As a move writes it.")
    name = CharField()


class PackSerializer(RecordSerializer[Pack]):
    cards = PackCardSerializer(many=True)
    playing_cards = PackFaceSerializer(many=True)
    last_fields = ("suits", "ranks", "extra_cards", "copies", "faces", "playing_cards", "files")

    class Meta:
        model = Pack
        fields = [
            *("name", "description", "size", "language", "regions", "games", "cards", "citations")
        ]


class PackFilterSet(filters.RecordFilterSet):
    region = filters.RegionFilter("regions")
    game = filters.RecordFilter("games", model=Game)

    class Meta:
        model = Pack
        fields = ["language", "status"]


class PackViewSet(RecordViewSet[Pack]):
    """Packs of cards, each with its cards."""

    queryset = Pack.objects.all()
    serializer_class = PackSerializer
    relations = ("language", "regions", "games", "cards", "files", *CITATIONS)
    filterset_class = PackFilterSet
    ordering_fields = {"name": "name", "size": "size"}
