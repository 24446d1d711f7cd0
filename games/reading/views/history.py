"""Views of events and links: what the sources say of the history of cards."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Event, Link, Variant
from games.models.history import EventKind
from games.models.prefetches import ATTRIBUTION_RELATIONS, EVENT_RELATIONS, LINK_RELATIONS
from games.reading.views.variants import within
from games.research.timeline import Scale, moments_of
from sources.reading.evidence import Citing, Evidence
from sources.reading.query_parameters import get_query_choice, get_query_page
from sources.reading.views.generic import RecordListView
from sources.reading.views.records import CitingDetailView

TIMELINE_PAGE_SIZE = 250
RIVAL_LINKS = (
    *within("differs_from", ATTRIBUTION_RELATIONS),
    *within("rivals", ATTRIBUTION_RELATIONS),
)


class AccountListView(RecordListView):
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


def timeline_view(request: HttpRequest) -> HttpResponse:
    shown = get_query_choice(request, "kind", (*EventKind.values, "variants"))
    events = Event.objects.linked("regions", "according_to", "citations")
    variants = Variant.objects.linked("region", "collector")
    moments = moments_of(
        events.filter(kind=shown) if shown else events,
        variants if shown in ("", "variants") else (),
    )
    scale, page = Scale(moments), get_query_page(request, Paginator(moments, TIMELINE_PAGE_SIZE))
    pairs = [*_disagreements(Event), *_disagreements(Link)]
    context = {
        "kinds": [*((k, f"{label}s") for k, label in EventKind.choices), ("variants", "variants")],
        "shown": shown,
        "scale": scale,
        "rows": [(moment, scale.bar(moment)) for moment in page],
        "page_obj": page,
        "disagreements": pairs,
        "disputed": [each for pair in pairs for each in pair],
        "evidence": Evidence.of([each for pair in pairs for each in pair], request.user),
    }
    return render(request, "games/timeline.html", context)


def _disagreements(model: type[Event | Link]) -> list[tuple[Any, Any]]:
    """Pair each account that differs from an earlier one with that account."""
    accounts = model.objects.linked(
        *ATTRIBUTION_RELATIONS, *within("differs_from", ATTRIBUTION_RELATIONS)
    )
    differing = accounts.filter(differs_from__isnull=False)
    return [(each.differs_from, each) for each in differing if each.differs_from]
