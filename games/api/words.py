"""The collections of terms, suit and rank names, and packs."""

from games.models import Pack, PackCard, RankName, Sense, Spelling, SuitName, Term
from sources.records.api import CitationSerializer, Collection, PartSerializer, RecordSerializer
from sources.records.views import CITATIONS

CARD_NAME_FIELDS = ["language", "region", "literal_meaning", "note", "citations"]


class SpellingSerializer(PartSerializer):
    class Meta:
        model = Spelling
        fields = ["form", "passage", "misprint"]


class SenseSerializer(PartSerializer):
    citations = CitationSerializer(many=True)

    class Meta:
        model = Sense
        fields = ["slug", "definition", "games", "parameters", "citations", "review"]


class TermSerializer(RecordSerializer):
    spellings = SpellingSerializer(many=True)
    senses = SenseSerializer(many=True)

    class Meta:
        model = Term
        fields = ["headword", "language", "regions", "literal_meaning", "spellings", "senses"]


class Terms(Collection):
    model = Term
    serializer_class = TermSerializer
    links = (
        "language",
        "regions",
        "spellings__passage",
        "senses__games",
        "senses__parameters",
        "senses__citations__informants",
    )
    filters = ("language",)


class SuitNameSerializer(RecordSerializer):
    citations = CitationSerializer(many=True)

    class Meta:
        model = SuitName
        fields = ["name", "suit", *CARD_NAME_FIELDS]


class SuitNames(Collection):
    model = SuitName
    serializer_class = SuitNameSerializer
    links = ("language", "region", *CITATIONS)
    filters = ("suit", "language", "region")


class RankNameSerializer(RecordSerializer):
    citations = CitationSerializer(many=True)

    class Meta:
        model = RankName
        fields = ["name", "rank", *CARD_NAME_FIELDS]


class RankNames(Collection):
    model = RankName
    serializer_class = RankNameSerializer
    links = ("language", "region", *CITATIONS)
    filters = ("rank", "language", "region")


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
    model = Pack
    serializer_class = PackSerializer
    links = ("language", "regions", "games", "cards", *CITATIONS)
