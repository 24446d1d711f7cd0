"""The play page. The browser holds the game record and posts it back with each move."""

import json
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.decorators import method_decorator
from django.views.decorators.csrf import csrf_exempt

from games.engine.errors import EngineError, InvalidRecordError, MoveError
from games.engine.state import EVERY_SEAT
from games.models import Variant
from games.play import Sitting, sit_down
from games.rulebook import Rulebook
from games.tables import lay_table
from sources.records.json_text import read_json
from sources.records.views import RecordPage

LOG_LINES = 60


# A move changes nothing on the server, so there is nothing for a forged request to do.
@method_decorator(csrf_exempt, name="dispatch")
class PlayPage(RecordPage):
    model = Variant
    template_name = "games/play.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._respond(request.GET)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._respond(request.POST)

    def _respond(self, form: QueryDict) -> HttpResponse:
        self.object = self.get_object()
        rulebook = Rulebook.of(self.object)
        context = self.get_context_data(rulebook=rulebook)
        try:
            sitting = sit_down(rulebook, _request(form))
        except EngineError as error:
            context["error"] = error.detail
            return self.render_to_response(context, status=400 if form else 200)
        events_seen = len(sitting.match.events)
        try:
            if move := _move(form):
                sitting.match.play(move)
        except MoveError as error:
            context["refusal"] = {"text": error.detail, "rules": error.rules}
            context["amounts"] = [_number(amount) for amount in form.getlist("amount")]
        return self.render_to_response(context | _table(sitting, rulebook, events_seen))


def _request(form: QueryDict) -> dict[str, Any]:
    request: Any = {name: _number(form[name]) for name in ("seed", "players") if form.get(name)}
    if "record" in form:
        try:
            request = read_json(str(form["record"]))
        except ValueError as error:
            raise InvalidRecordError(f"The game record cannot be read: {error}") from None
        if not isinstance(request, dict):
            raise InvalidRecordError("The game record must be a JSON object.")
    seat = _number(form.get("seat") or "0")
    return {**request, "seat": seat, "bots": None if seat == "all" else "random"}


def _number(text: Any) -> int | str:
    """What is not a number is passed on as it is, for the engine to refuse by name."""
    text = text.strip()
    return int(text) if text.isascii() and text.isdigit() and len(text) < 20 else str(text)


def _move(form: QueryDict) -> str:
    """A button gives a move's first word, and any fields beside it give the rest."""
    return " ".join([form.get("move", ""), *form.getlist("amount")]).strip()


def _table(sitting: Sitting, rulebook: Rulebook, events_seen: int) -> dict[str, Any]:
    reply = sitting.let_bots_move()
    record = reply["record"]
    adopted = rulebook.values()
    return {
        "reply": reply,
        "record_text": json.dumps(record, separators=(",", ":")),
        "seat": "all" if sitting.seat == EVERY_SEAT else sitting.seat,
        "log": reply["log"][::-1][:LOG_LINES],
        # A claim speaks for a move only while the match is played by that claim's value.
        "claims": {
            name: claim
            for name, claim in rulebook.adopted.items()
            if name in adopted and record["rules"].get(name) == adopted[name]
        },
        "departures": [
            name for name, value in record["rules"].items() if adopted.get(name) != value
        ],
        **lay_table(sitting, reply, events_seen),
    }
