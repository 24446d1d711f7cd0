"""From the play page's address or form to a visit."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest, QueryDict

from games.engine.bots import BOTS
from games.engine.errors import EngineError, InvalidRecordError, quoted
from games.models import Demonstration
from games.play.visits.sharing import check_size, read_record, unpacked
from games.play.visits.visit import ALL, Visit
from games.rules.rulebook import Rulebook
from sources.records.roles import role_of
from sources.records.slugs import current_slugs

USUAL_BOT = "search"
#: A form that asks for another game carries the present one in fields that begin so.
KEPT = "kept-"


def form_of(request: HttpRequest) -> QueryDict:
    if request.method != "POST":
        return request.GET
    # Before the body is read, since an uploaded file has no limit of Django's own.
    size = number(request.META.get("CONTENT_LENGTH") or "0")
    check_size(size if isinstance(size, int) else 0)
    return request.POST


def demonstration_in(form: QueryDict, rulebook: Rulebook, reader: Any) -> Demonstration | None:
    """A curator can follow a draft too."""
    if not (slug := form.get("demonstration")):
        return None
    shown = Demonstration.objects.all() if role_of(reader) else Demonstration.objects.public()
    now = current_slugs(Demonstration, [slug]).values()
    found: Demonstration | None = shown.filter(variant=rulebook.variant, slug__in=now).first()
    if found is None:
        raise InvalidRecordError(f"This variant has no demonstration {quoted(slug)}.")
    return found


def visit_of(
    request: HttpRequest, form: QueryDict, rulebook: Rulebook, shown: Demonstration | None
) -> Visit:
    record: dict[str, Any] | None
    if "file" in request.FILES:
        record = read_record(request.FILES.getlist("file")[0].read())
    elif "file" in form:
        raise InvalidRecordError("Choose a file to open.")
    else:
        record = _record_in(form)
    if record is None:
        asked = {name: number(form[name]) for name in ("seed", "players") if form.get(name)}
        record = shown.game_record if shown else asked
    seat = number(form.get("seat") or (ALL if shown else "0"))
    visit = Visit(rulebook, record, seat, form.get("bots") or USUAL_BOT)
    at = number(form.get("at") or ("0" if shown else str(visit.at)))
    if at != visit.at or shown:
        visit.go_to(at)
    return visit


def visit_before(
    request: HttpRequest, form: QueryDict, rulebook: Rulebook
) -> tuple[Visit, QueryDict] | None:
    """The game that a refused request came from, and the fields that held it.

    A body that was too large has not been read, but its address may hold the game.
    """
    kept = QueryDict(mutable=True)
    for name, values in form.lists():
        if name.startswith(KEPT):
            kept.setlist(name.removeprefix(KEPT), values)
    for fields in (kept, form if request.method == "POST" else QueryDict(), request.GET):
        with suppress(EngineError):
            if (record := _record_in(fields)) is not None:
                return _resumed(rulebook, record, fields), fields
    return None


def _resumed(rulebook: Rulebook, record: dict[str, Any], fields: QueryDict) -> Visit:
    """A setting that cannot be used gives way to the usual one."""
    bots = str(fields["bots"]) if fields.get("bots") in BOTS else USUAL_BOT
    try:
        visit = Visit(rulebook, record, number(fields.get("seat") or "0"), bots)
    except InvalidRecordError:
        visit = Visit(rulebook, record, 0, bots)
    if isinstance(at := number(fields.get("at", "")), int):
        visit.go_to(at)
    return visit


def _record_in(form: QueryDict) -> dict[str, Any] | None:
    if "record" in form:
        return read_record(str(form["record"]))
    return unpacked(str(form["game"])) if "game" in form else None


def number(text: Any) -> int | str:
    """What is not a number is passed on as it is, to be refused by name."""
    text = text.strip()
    return int(text) if text.isascii() and text.isdigit() and len(text) < 20 else str(text)
