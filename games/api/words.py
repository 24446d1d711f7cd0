"""The collections of suit names, rank names and packs."""

from games.models import Game, Pack, PackCard, RankName, SuitName
from games.models.card_name import RankNameCitation, SuitNameCitation
from sources.api.base.serializers import CitationSerializer, PartSerializer, RecordSerializer
from sources.api.base.viewsets import Collection
from sources.api.base.writing import WritableCollection
from sources.api.filters import in_region, on_link, resting_on
from sources.records.citation import CITATIONS

CARD_NAME_FIELDS = ["language", "region", "literal_meaning", "note", "citations"]


class SuitNameSerializer(RecordSerializer):
    citations = CitationSerializer(many=True)

    class Meta:
        model = SuitName
        fields = ["name", "suit", *CARD_NAME_FIELDS]


class SuitNames(WritableCollection):
    """What each suit is called, and where."""

    model = SuitName
    serializer_class = SuitNameSerializer
    links = ("language", "region", *CITATIONS)
    filters = ("suit", "language", in_region(), *resting_on(SuitNameCitation))
    orders = {"name": "name", "suit": "suit"}
    is_placed = True


class RankNameSerializer(RecordSerializer):
    citations = CitationSerializer(many=True)

    class Meta:
        model = RankName
        fields = ["name", "rank", *CARD_NAME_FIELDS]


class RankNames(WritableCollection):
    """What each rank is called, and where."""

    model = RankName
    serializer_class = RankNameSerializer
    links = ("language", "region", *CITATIONS)
    filters = ("rank", "language", in_region(), *resting_on(RankNameCitation))
    orders = {"name": "name", "rank": "rank"}
    is_placed = True


class PackCardSerializer(PartSerializer):
    class Meta:
        model = PackCard
        fields = ["name", "other_name", "group"]


class PackSerializer(RecordSerializer):
    cards = PackCardSerializer(many=True)
    citations = CitationSerializer(many=True)

    class Meta:
        model = Pack
        fields = [
            "name",
            "description",
            "size",
            "language",
            "regions",
            "games",
            "cards",
            "citations",
        ]


class Packs(Collection):
    """Packs of cards, each with its cards."""

    model = Pack
    serializer_class = PackSerializer
    links = ("language", "regions", "games", "cards", *CITATIONS)
    filters = ("language", in_region("regions"), on_link("game", "games", Game))
    orders = {"name": "name", "size": "size"}
