"""The play page. The browser holds the game record and posts it back with each request."""

import json
from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.utils.decorators import method_decorator
from django.views.decorators.csrf import csrf_exempt

from games.engine.core.card_words import faces_of
from games.engine.core.errors import EngineError
from games.models import Demonstration, Variant
from games.play.tables import lay_table
from games.play.visits.actions import perform_action
from games.play.visits.commentary import Commentary
from games.play.visits.grounds import Grounds
from games.play.visits.local_words import LocalWords
from games.play.visits.parsing import (
    get_demonstration,
    get_form_data,
    get_previous_visit,
    get_visit,
)
from games.play.visits.sharing import compact, packed
from games.play.visits.visit import ALL, Visit
from games.reading.glossary import Glossary
from games.rules.rulebook import Rulebook
from sources.reading.views.generic import RecordDetailView
from sources.records.queries.memo import memoized
from sources.records.slugs import get_public_record

LOG_LINES = 60


# A move changes nothing on the server, so there is nothing for a forged request to do.
@method_decorator(csrf_exempt, name="dispatch")
class PlayView(RecordDetailView):
    model = Variant
    template_name = "games/play.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self.object = self.get_object()
        rulebook = self.get_rulebook()
        context = self.get_context_data(rulebook=rulebook)
        form: QueryDict = QueryDict()
        try:
            form = get_form_data(request)
            demonstration = get_demonstration(form, rulebook, request.user)
            visit = get_visit(request, form, rulebook, demonstration)
            grounds = Grounds(rulebook, visit.match.engine)
            was, was_at = visit.record, visit.at
            result = perform_action(form, visit, grounds)
        except EngineError as error:
            return self._render_error(context | {"error": error.detail}, form, rulebook)
        if form.get("do") == "download":
            return _download(visit)
        if form.get("do") == "deal":
            deal = {"seed": visit.record.seed, "players": visit.record.players}
            query = urlencode(deal | {"seat": visit.seat, "bots": visit.bots})
            return HttpResponseRedirect(f"{request.path}?{query}")
        # A parting stays on the table until the visitor has seen it.
        if not result.get("parting") or result["parting"].ahead:
            visit.let_opponents_move()
        context |= (
            result
            | self._table_context(rulebook, visit, form, demonstration)
            | grounds.of(visit.record, result)
        )
        if result.get("tried"):
            way_back = context["settings"] | {"at": was_at}
            way_back |= {"demonstration": demonstration.slug} if demonstration else {}
            context["way_back"] = self._game_url(was.as_json(), **way_back)
        if parting := result.get("parting"):
            context["parting_link"] = self._game_url(parting.record.as_json(), seat=ALL)
        response, url = self.render_to_response(context), context["address"]
        if url and "HX-Request" not in request.headers:
            if result.get("playing"):
                response["Refresh"] = f"1; url={url}&do=play"
        elif url and request.method == "POST":
            # So that the game is still there after a reload, or on coming back from a claim.
            response["HX-Replace-Url"] = url
        return response

    post = get

    def get_object(self, queryset: QuerySet[Variant] | None = None) -> Variant:
        return memoized(_public_variant, self.kwargs["slug"])

    def get_rulebook(self) -> Rulebook:
        return memoized(Rulebook.of, self.object)

    def _render_error(
        self, context: dict[str, Any], form: QueryDict, rulebook: Rulebook
    ) -> HttpResponse:
        """Show the error, with the game that was on the table if there was one."""
        if before := get_previous_visit(self.request, form, rulebook):
            (visit, fields), demonstration = before, None
            with suppress(EngineError):
                demonstration = get_demonstration(fields, rulebook, self.request.user)
            grounds = Grounds(rulebook, visit.match.engine)
            context |= self._table_context(rulebook, visit, fields, demonstration)
            context |= grounds.of(visit.record, {})
        is_bare = self.request.method != "POST" and not self.request.GET
        return self.render_to_response(context, status=200 if is_bare else 400)

    def _table_context(
        self, rulebook: Rulebook, visit: Visit, form: QueryDict, demonstration: Demonstration | None
    ) -> dict[str, Any]:
        report, record = visit.sitting.let_bots_move(), visit.record.as_json()
        local = memoized(_local_words, rulebook, faces_of(record["rules"]))
        in_local_words = (form.get("words") == "local") != (form.get("do") == "words")
        settings = {"seat": visit.seat, "bots": visit.bots, "at": visit.at}
        settings |= {"words": "local"} if in_local_words else {}
        commentary = (
            Commentary(demonstration, visit.at)
            if demonstration and demonstration.is_of(visit.record)
            else None
        )
        following = {"demonstration": demonstration.slug} if demonstration and commentary else {}
        return {
            "visit": visit,
            "commentary": commentary,
            "reply": report,
            "moves_in_all": len(record["moves"]),
            "record_text": compact(record),
            "settings": settings,
            "seat": visit.seat,
            "share_link": self._game_url(record, **settings),
            "address": self._game_url(record, **settings, **following),
            "log": report["log"][::-1][:LOG_LINES],
            "latest": " ".join(line["text"] for line in report["log"][visit.news_from :][-8:]),
            "keeps_focus": "do" in form,
            "glossary": Glossary(self.object.game),
            "local_names": local.names,
            "local": local if in_local_words else None,
            **lay_table(visit.sitting, report, visit.events_seen),
        }

    def _game_url(self, record: dict[str, Any], **settings: object) -> str:
        game = packed(record)
        return game and f"{self.request.path}?{urlencode({**settings, 'game': game})}"


def _public_variant(slug: str) -> Variant:
    variant: Variant = get_public_record(Variant.objects.linked("demonstrations"), slug)
    return variant


def _local_words(rulebook: Rulebook, faces: str) -> LocalWords:
    return LocalWords(rulebook.variant, faces)


def _download(visit: Visit) -> HttpResponse:
    record = visit.record
    name = f"{record.variant}-{record.seed}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return HttpResponse(json.dumps(record.as_json()) + "\n", "application/json", headers=headers)
