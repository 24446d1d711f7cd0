"""The API for regions and languages."""

from sources.api.base import filters
from sources.api.base.serializers import ModelSerializer, RecordSerializer
from sources.api.base.viewsets import WITH_GEOJSON
from sources.api.base.writing import RecordViewSet
from sources.models import Language, Region, RegionName


class RegionNameSerializer(ModelSerializer[RegionName]):
    class Meta:
        model = RegionName
        fields = ["name", "note"]


class RegionSerializer(RecordSerializer[Region]):
    names = RegionNameSerializer(many=True)

    class Meta:
        model = Region
        fields = ["name", "names", "parent", "latitude", "longitude", "note"]


class RegionFilterSet(filters.RecordFilterSet):
    region = filters.RegionFilter("id")

    class Meta:
        model = Region
        fields = ["parent", "status"]


class RegionViewSet(RecordViewSet[Region]):
    """Places of any size, which may lie one within another."""

    queryset = Region.objects.all()
    serializer_class = RegionSerializer
    relations = ("names", "parent")
    filterset_class = RegionFilterSet
    ordering_fields = {name: name for name in ("name", "latitude", "longitude")}
    list_renderer_classes = WITH_GEOJSON


class LanguageSerializer(RecordSerializer[Language]):
    class Meta:
        model = Language
        fields = ["name", "glottocode", "tag", "note"]


class LanguageViewSet(RecordViewSet[Language]):
    """The languages of terms and card names."""

    queryset = Language.objects.all()
    serializer_class = LanguageSerializer
    filterset_fields = ["status"]
    ordering_fields = {"name": "name"}
