"""The play page. The browser holds the game record and posts it back with each request."""

import json
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.decorators import method_decorator
from django.views.decorators.csrf import csrf_exempt

from games.engine.errors import EngineError
from games.live.commentary import Commentary
from games.live.grounds import Grounds
from games.live.local_words import LocalWords
from games.live.opening import demonstration_in, form_of, visit_of
from games.live.requests import carry_out
from games.live.sharing import compact, packed
from games.live.visit import ALL, Visit
from games.models import Variant
from games.research.glossary import Glossary
from games.rulebook import Rulebook
from games.tables import lay_table
from sources.records.views import RecordPage

LOG_LINES = 60


# A move changes nothing on the server, so there is nothing for a forged request to do.
@method_decorator(csrf_exempt, name="dispatch")
class PlayPage(RecordPage):
    model = Variant
    links = ("demonstrations",)
    template_name = "games/play.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self.object = self.get_object()
        rulebook = Rulebook.of(self.object)
        context = self.get_context_data(rulebook=rulebook)
        try:
            form = form_of(request)
            shown = demonstration_in(form, rulebook, request.user)
            visit = visit_of(request, form, rulebook, shown)
            grounds = Grounds(rulebook, visit.match.engine)
            said = carry_out(form, visit, grounds.readings)
        except EngineError as error:
            is_bare = request.method != "POST" and not request.GET
            context["error"] = error.detail
            return self.render_to_response(context, status=200 if is_bare else 400)
        if form.get("do") == "download":
            return _file_of(visit)
        # A parting stays on the table until the visitor has seen it.
        if not said.get("parting") or said["parting"].ahead:
            visit.let_opponents_move()
        if shown and shown.game_record == visit.record.as_json():
            context["commentary"] = Commentary(shown, visit.at)
        context |= said | self._table(visit, form) | grounds.of(visit.record, said)
        if parting := said.get("parting"):
            context["parting_link"] = self._link(parting.record.as_json(), seat=ALL)
        response = self.render_to_response(context)
        if said.get("playing") and context["share_link"] and "HX-Request" not in request.headers:
            response["Refresh"] = f"1; url={context['share_link']}&do=play"
        return response

    post = get

    def _table(self, visit: Visit, form: QueryDict) -> dict[str, Any]:
        reply, record = visit.sitting.let_bots_move(), visit.record.as_json()
        local = LocalWords(self.object)
        in_local_words = (form.get("words") == "local") != (form.get("do") == "words")
        settings = {"seat": visit.seat, "bots": visit.bots, "at": visit.at}
        settings |= {"words": "local"} if in_local_words else {}
        return {
            "visit": visit,
            "reply": reply,
            "moves_in_all": len(record["moves"]),
            "record_text": compact(record),
            "settings": settings,
            "seat": visit.seat,
            "share_link": self._link(record, **settings),
            "log": reply["log"][::-1][:LOG_LINES],
            "latest": " ".join(line["text"] for line in reply["log"][visit.news_from :][-8:]),
            "keeps_focus": "do" in form,
            "glossary": Glossary(self.object.game),
            "local_names": local.names,
            "local": local if in_local_words else None,
            **lay_table(visit.sitting, reply, visit.events_seen),
        }

    def _link(self, record: dict[str, Any], **settings: Any) -> str:
        game = packed(record)
        return game and f"{self.request.path}?{urlencode({**settings, 'game': game})}"


def _file_of(visit: Visit) -> HttpResponse:
    record = visit.record
    name = f"{record.variant}-{record.seed}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return HttpResponse(json.dumps(record.as_json()) + "\n", "application/json", headers=headers)
