"""Building a visit from the play page's query string or form."""

from contextlib import suppress
from typing import Any

from django.contrib.auth.models import AnonymousUser, User
from django.http import HttpRequest, QueryDict

from games.engine.bots.players import BOTS
from games.engine.core.errors import EngineError, InvalidRecordError, quoted
from games.models import Demonstration
from games.play.visits.sharing import check_size, read_record, unpacked
from games.play.visits.visit import ALL, Visit
from games.rules.rulebook import Rulebook
from sources.records.roles import role_of
from sources.records.slugs import current_slugs

DEFAULT_BOT = "search"
#: A form that requests another game carries the current one in fields with this prefix.
KEPT_PREFIX = "kept-"


def get_form_data(request: HttpRequest) -> QueryDict:
    if request.method != "POST":
        return request.GET
    # Before the body is read, since an uploaded file has no limit of Django's own.
    size = int_or_text(request.META.get("CONTENT_LENGTH") or "0")
    check_size(size if isinstance(size, int) else 0)
    return request.POST


def get_demonstration(
    form: QueryDict, rulebook: Rulebook, user: User | AnonymousUser
) -> Demonstration | None:
    """The demonstration that the form names, if any. A curator can follow a draft too."""
    if not (slug := form.get("demonstration")):
        return None
    queryset = Demonstration.objects.all() if role_of(user) else Demonstration.objects.public()
    current = current_slugs(Demonstration, [slug]).values()
    found = queryset.filter(variant=rulebook.variant, slug__in=current).first()
    if found is None:
        raise InvalidRecordError(f"This variant has no demonstration {quoted(slug)}.")
    return found


def get_visit(
    request: HttpRequest, form: QueryDict, rulebook: Rulebook, demonstration: Demonstration | None
) -> Visit:
    record: dict[str, Any] | None
    if "file" in request.FILES:
        record = read_record(request.FILES.getlist("file")[0].read())
    elif "file" in form:
        raise InvalidRecordError("Choose a file to open.")
    else:
        record = _record_in(form)
    if record is None:
        options = {
            name: int_or_text(str(form[name])) for name in ("seed", "players") if form.get(name)
        }
        record = demonstration.game_record if demonstration else options
    seat = int_or_text(form.get("seat") or (ALL if demonstration else "0"))
    visit = Visit(rulebook, record, seat, form.get("bots") or DEFAULT_BOT)
    at = int_or_text(form.get("at") or ("0" if demonstration else str(visit.at)))
    if at != visit.at or demonstration:
        visit.go_to(at)
    return visit


def get_previous_visit(
    request: HttpRequest, form: QueryDict, rulebook: Rulebook
) -> tuple[Visit, QueryDict] | None:
    """The game that a rejected request came from, and the fields that held it.

    A body that was too large has not been read, but the query string may hold the game.
    """
    kept = QueryDict(mutable=True)
    for name, values in form.lists():
        if name.startswith(KEPT_PREFIX):
            kept.setlist(name.removeprefix(KEPT_PREFIX), values)
    for fields in (kept, form if request.method == "POST" else QueryDict(), request.GET):
        with suppress(EngineError):
            if (record := _record_in(fields)) is not None:
                return _resumed(rulebook, record, fields), fields
    return None


def _resumed(rulebook: Rulebook, record: dict[str, Any], fields: QueryDict) -> Visit:
    """A visit to this record. A setting that is invalid falls back to its default."""
    bots = str(fields["bots"]) if fields.get("bots") in BOTS else DEFAULT_BOT
    try:
        visit = Visit(rulebook, record, int_or_text(fields.get("seat") or "0"), bots)
    except InvalidRecordError:
        visit = Visit(rulebook, record, 0, bots)
    if isinstance(at := int_or_text(fields.get("at", "")), int):
        visit.go_to(at)
    return visit


def _record_in(form: QueryDict) -> dict[str, Any] | None:
    if "record" in form:
        return read_record(str(form["record"]))
    return unpacked(str(form["game"])) if "game" in form else None


def int_or_text(text: str) -> int | str:
    """An integer, or else the text unchanged, so that validation can quote it."""
    text = text.strip()
    return int(text) if text.isascii() and text.isdigit() and len(text) < 20 else text
