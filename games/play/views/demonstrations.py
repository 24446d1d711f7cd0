"""Pages for guided demonstrations, and saving a played game as one."""

from typing import Any

from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.models import Demonstration, Variant
from games.reading.glossary import Glossary
from sources.reading.views.generic import RecordDetailView, RecordListView
from sources.reading.views.records import CitingDetailView
from sources.records.changes.apply import Change, apply_change
from sources.records.citation import CITATIONS
from sources.records.documents import error_messages
from sources.records.record import Record, new_key
from sources.records.roles import Author
from sources.records.untrusted.json_text import read_json


class DemonstrationListView(RecordListView):
    model = Demonstration
    template_name = "games/demonstration_list.html"
    introduction = "Games played out at the table, with commentary on what is special in each."


class DemonstrationDetailView(CitingDetailView):
    model = Demonstration
    links = ("remarks__claim", *CITATIONS)

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(glossary=Glossary(self.object.variant.game), **context)


class SaveDemonstrationView(RecordDetailView):
    """Saves a played game as a draft, and opens it in the admin for its commentary."""

    model = Variant
    http_method_names = ["post"]

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        author, variant = Author.of(request.user), self.get_object()
        try:
            values = {
                "variant": variant.key,
                "title": request.POST.get("title", "").strip() or f"A game of {variant}"[:200],
                "game_record": read_json(request.POST.get("record", "")),
            }
            saved = apply_change(Change(Demonstration, new_key(), 0, values), author)
        except ValidationError as error:
            raise BadRequest(" ".join(error_messages(error))) from None
        except ValueError as error:
            raise BadRequest(f"The game record cannot be read: {error}") from None
        assert isinstance(saved, Record)
        return redirect("admin:games_demonstration_change", saved.pk)
