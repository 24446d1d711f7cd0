"""The API for events and links."""

from games.models import Event, Game, Link
from games.models.history import EventCitation, LinkCitation, Stop
from games.models.prefetches import EVENT_RELATIONS, LINK_RELATIONS
from sources.api.base import filters
from sources.api.base.serializers import ModelSerializer, PartSlugsField, RecordSerializer
from sources.api.base.writing import RecordViewSet
from sources.models import Person

ACCOUNT_FIELDS = [
    *("title", "kind", "statement", "according_to", "date", "date_from", "date_to", "games"),
    *("differs_from", "difference", "note", "citations"),
]
ACCOUNT_ORDERING = {"title": "title", "date": "date_from"}


class AccountFilterSet(filters.CitedFilterSet):
    game = filters.RecordFilter("games", model=Game)
    person = filters.RecordFilter("according_to", model=Person)
    during = filters.DateFilter("date", label="Dated")


class EventSerializer(RecordSerializer[Event]):
    class Meta:
        model = Event
        fields = [*ACCOUNT_FIELDS, "regions"]


class EventFilterSet(AccountFilterSet):
    citation_model = EventCitation
    region = filters.RegionFilter("regions")

    class Meta:
        model = Event
        fields = ["kind", "differs_from", "status"]


class EventViewSet(RecordViewSet[Event]):
    """Bans, licences and first mentions, each as its author reports it."""

    queryset = Event.objects.all()
    serializer_class = EventSerializer
    relations = EVENT_RELATIONS
    filterset_class = EventFilterSet
    ordering_fields = ACCOUNT_ORDERING


class StopSerializer(ModelSerializer[Stop]):
    class Meta:
        model = Stop
        fields = ["region"]


class LinkSerializer(RecordSerializer[Link]):
    stops = PartSlugsField(StopSerializer)

    class Meta:
        model = Link
        fields = [*ACCOUNT_FIELDS, "from_region", "stops", "to_region", "from_game", "to_game"]


class LinkFilterSet(AccountFilterSet):
    citation_model = LinkCitation
    from_region = filters.RegionFilter()
    to_region = filters.RegionFilter()

    class Meta:
        model = Link
        fields = ["kind", "differs_from", "from_game", "to_game", "status"]


class LinkViewSet(RecordViewSet[Link]):
    """Routes and descents, each as someone has proposed it."""

    queryset = Link.objects.all()
    serializer_class = LinkSerializer
    relations = LINK_RELATIONS
    filterset_class = LinkFilterSet
    ordering_fields = ACCOUNT_ORDERING
