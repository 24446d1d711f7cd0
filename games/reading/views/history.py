"""Views of events and links: what the sources say of the history of cards."""

from typing import Any

from games.models import Event, Link
from games.models.prefetches import ATTRIBUTION_RELATIONS, EVENT_RELATIONS, LINK_RELATIONS
from games.reading.views.variants import within
from sources.reading.evidence import Citing
from sources.reading.views.generic import RecordListView
from sources.reading.views.records import CitingDetailView

RIVAL_LINKS = (
    *within("differs_from", ATTRIBUTION_RELATIONS),
    *within("rivals", ATTRIBUTION_RELATIONS),
)


class AccountListView(RecordListView):
    has_add_form = True
    links = ("according_to",)
    template_name = "games/account_list.html"


class EventListView(AccountListView):
    model = Event
    introduction = "Bans, licences and first mentions, each as its author reports it."


class LinkListView(AccountListView):
    model = Link
    introduction = "Routes and descents, each as someone has proposed it."


class AccountDetailView(CitingDetailView):
    template_name = "games/account.html"

    def disagreements(self) -> list[tuple[Event | Link, Event | Link]]:
        account = self.object
        earlier = [(account.differs_from, account)] if account.differs_from else []
        return earlier + [(account, rival) for rival in account.rivals.all()]

    def citing(self) -> list[Citing]:
        return [self.object, *(each for pair in self.disagreements() for each in pair)]

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(disagreements=self.disagreements(), **context)


class EventDetailView(AccountDetailView):
    model = Event
    links = (*EVENT_RELATIONS, *RIVAL_LINKS)
    not_in_backlinks = (Event,)


class LinkDetailView(AccountDetailView):
    model = Link
    links = (*LINK_RELATIONS, *RIVAL_LINKS)
    not_in_backlinks = (Link,)
