"""The collections of events and of links."""

from rest_framework import serializers

from games.models import Event, Game, Link
from games.models.history import EventCitation, LinkCitation
from games.models.prefetches import EVENT_LINKS, LINK_LINKS
from sources.api.base.serializers import CitationSerializer, RecordSerializer
from sources.api.base.viewsets import Collection
from sources.api.filters import in_region, on_link, overlapping, resting_on
from sources.models import Person

ACCOUNT_FIELDS = [
    *("title", "kind", "statement", "according_to", "date", "date_from", "date_to", "games"),
    *("differs_from", "difference", "note", "citations"),
]
ACCOUNT_FILTERS = (
    *("kind", "differs_from"),
    on_link("game", "games", Game),
    on_link("person", "according_to", Person),
    overlapping("during", "Dated", "date"),
)
ACCOUNT_ORDERS = {"title": "title", "date": "date_from"}


class EventSerializer(RecordSerializer):
    citations = CitationSerializer(many=True)

    class Meta:
        model = Event
        fields = [*ACCOUNT_FIELDS, "regions"]


class Events(Collection):
    """Bans, licences and first mentions, each as its author reports it."""

    model = Event
    serializer_class = EventSerializer
    links = EVENT_LINKS
    filters = (*ACCOUNT_FILTERS, in_region("regions"), *resting_on(EventCitation))
    orders = ACCOUNT_ORDERS


class LinkSerializer(RecordSerializer):
    citations = CitationSerializer(many=True)
    stops = serializers.SerializerMethodField()

    class Meta:
        model = Link
        fields = [*ACCOUNT_FIELDS, "from_region", "stops", "to_region", "from_game", "to_game"]

    def get_stops(self, link: Link) -> list[str]:
        return [stop.region.slug for stop in link.stops.all()]


class Links(Collection):
    """Routes and descents, each as someone has proposed it."""

    model = Link
    serializer_class = LinkSerializer
    links = LINK_LINKS
    filters = (
        *ACCOUNT_FILTERS,
        *(in_region(end, end) for end in ("from_region", "to_region")),
        *("from_game", "to_game"),
        *resting_on(LinkCitation),
    )
    orders = ACCOUNT_ORDERS
