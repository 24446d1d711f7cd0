"""The play table for a variant's draft claims."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.decorators import method_decorator
from django.views.decorators.csrf import csrf_exempt

from games.models import Variant
from games.play.views.table import PlayView
from games.rules.rulebook import DraftRulebook
from sources.desk.editing.generic import CuratorRequiredMixin
from sources.records.queries.memo import memoized


# As at the public table, a move changes nothing on the server.
@method_decorator(csrf_exempt, name="dispatch")
class DraftPlayView(CuratorRequiredMixin, PlayView):
    template_name = "desk/variant_play.html"
    extra_context = {"is_draft": True}

    def get_object(self, queryset: QuerySet[Variant] | None = None) -> Variant:
        return get_object_or_404(Variant, key=self.kwargs["key"])

    def get_rulebook(self) -> DraftRulebook:
        return memoized(DraftRulebook.of, self.object)
