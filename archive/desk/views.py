"""The desk's first page, and the worklist."""

from typing import Any

from django.core.paginator import Paginator
from django.http import Http404

from archive.desk.worklist import groups_for
from games.models import Variant
from sources.desk.editing.generic import DeskView
from sources.models import Source
from sources.reading.query_parameters import chosen_page
from sources.records.history import Decision, Proposal
from sources.records.record import Status

MAX_DRAFTS = 10


class HomeView(DeskView):
    template_name = "desk/home.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        waiting = Proposal.objects.filter(decision=Decision.OPEN)
        drafts = Variant.objects.filter(status=Status.DRAFT).order_by("-changed_at")
        return super().get_context_data(
            waiting=(
                waiting if self.is_editor else waiting.filter(author=self.author.user)
            ).count(),
            interviews=Source.objects.exclude(mode="").order_by("-changed_at")[:MAX_DRAFTS],
            drafts=drafts[:MAX_DRAFTS],
        )


class WorklistView(DeskView):
    template_name = "desk/worklist.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        groups = {
            heading: [(chore, count) for chore in chores() if (count := chore.rows.count())]
            for heading, chores in groups_for(self.is_editor).values()
        }
        return super().get_context_data(groups=groups)


class ChoreView(DeskView):
    template_name = "desk/chore.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        name = self.kwargs["name"]
        group, chores = groups_for(self.is_editor).get(name.partition("-")[0], ("", list))
        chore = next((each for each in chores() if each.name == name), None)
        if chore is None:
            raise Http404
        page = chosen_page(self.request, Paginator(chore.rows.order_by("slug"), 100))
        return super().get_context_data(
            group=group,
            chore=chore,
            page_obj=page,
            rows=[(record, chore.why(record)) for record in page],
        )
