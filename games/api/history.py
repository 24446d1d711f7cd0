"""The collections of events and of links."""

from rest_framework import serializers

from games.models import Event, Link
from games.views.history import EVENT_LINKS, LINK_LINKS
from sources.records.api import CitationSerializer, Collection, RecordSerializer

ACCOUNT_FIELDS = [
    *("title", "kind", "statement", "according_to", "date", "date_from", "date_to", "games"),
    *("differs_from", "difference", "note", "citations"),
]


class EventSerializer(RecordSerializer):
    citations = CitationSerializer(many=True)

    class Meta:
        model = Event
        fields = [*ACCOUNT_FIELDS, "regions"]


class Events(Collection):
    model = Event
    serializer_class = EventSerializer
    links = EVENT_LINKS
    filters = ("kind", "differs_from")


class LinkSerializer(RecordSerializer):
    citations = CitationSerializer(many=True)
    stops = serializers.SerializerMethodField()

    class Meta:
        model = Link
        fields = [*ACCOUNT_FIELDS, "from_region", "stops", "to_region", "from_game", "to_game"]

    def get_stops(self, link: Link) -> list[str]:
        return [stop.region.slug for stop in link.stops.all()]


class Links(Collection):
    model = Link
    serializer_class = LinkSerializer
    links = LINK_LINKS
    filters = ("kind", "from_region", "to_region", "from_game", "to_game", "differs_from")
