"""The desk's first page, and the worklist."""

from typing import Any

from django.db.models import QuerySet
from django.http import Http404

from archive.desk.scope import Scope
from archive.desk.worklist import groups_for
from games.models import Variant
from sources.desk.editing.generic import DeskListView, DeskView
from sources.desk.views.queue import lately_declined
from sources.models import Source
from sources.records.history import Decision, Proposal
from sources.records.record import Record, Status

MAX_DRAFTS = 10


class HomeView(DeskView):
    template_name = "desk/home.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        proposals = Proposal.objects.filter(decision=Decision.OPEN)
        if not self.is_editor:
            proposals = proposals.filter(author=self.author.user)
        drafts = Variant.objects.filter(status=Status.DRAFT).order_by("-changed_at")
        return super().get_context_data(
            waiting=proposals.count(),
            declined=lately_declined(self.author),
            interviews=Source.objects.exclude(mode="").order_by("-changed_at")[:MAX_DRAFTS],
            drafts=drafts[:MAX_DRAFTS],
        )


class WorklistView(DeskView):
    template_name = "desk/worklist.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        scope = Scope.of(self.request)
        groups = {
            heading: [
                (chore, count)
                for chore in chores()
                if (count := scope.narrow(chore.queryset).count())
            ]
            for heading, chores in groups_for(self.is_editor).values()
        }
        return super().get_context_data(groups=groups, scope=scope)


class ChoreView(DeskListView[Record]):
    template_name = "desk/chore.html"
    paginate_by = 100

    def get_queryset(self) -> QuerySet[Record]:
        name = self.kwargs["name"]
        self.heading, chores = groups_for(self.is_editor).get(name.partition("-")[0], ("", list))
        chore = next((each for each in chores() if each.name == name), None)
        if chore is None:
            raise Http404
        self.chore, self.scope = chore, Scope.of(self.request)
        return self.scope.narrow(chore.queryset).order_by("slug")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(group=self.heading, chore=self.chore, scope=self.scope)
        context["rows"] = [(record, self.chore.describe(record)) for record in context["page_obj"]]
        return context
