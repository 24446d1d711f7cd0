"""The collections of regions and languages."""

from sources.api.base.serializers import PartSerializer, RecordSerializer
from sources.api.base.writing import WritableCollection
from sources.api.filters import in_region
from sources.models import Language, Region, RegionName


class RegionNameSerializer(PartSerializer):
    class Meta:
        model = RegionName
        fields = ["name", "note"]


class RegionSerializer(RecordSerializer):
    names = RegionNameSerializer(many=True)

    class Meta:
        model = Region
        fields = ["name", "names", "parent", "latitude", "longitude", "note"]


class Regions(WritableCollection):
    """Places of any size, which may lie one within another."""

    model = Region
    serializer_class = RegionSerializer
    links = ("names", "parent")
    filters = ("parent", in_region("pk"))
    orders = {name: name for name in ("name", "latitude", "longitude")}
    is_placed = True


class LanguageSerializer(RecordSerializer):
    class Meta:
        model = Language
        fields = ["name", "glottocode", "tag", "note"]


class Languages(WritableCollection):
    """The languages of terms and card names."""

    model = Language
    serializer_class = LanguageSerializer
    orders = {"name": "name"}
