"""From the play page's address or form to a visit."""

from typing import Any

from django.http import HttpRequest, QueryDict

from games.engine.errors import InvalidRecordError, quoted
from games.live.sharing import check_size, read_record, unpacked
from games.live.visit import ALL, Visit
from games.models import Demonstration
from games.rulebook import Rulebook
from sources.records.addresses import current_slugs
from sources.records.roles import role_of

USUAL_BOT = "search"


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
    record: dict[str, Any]
    if "file" in request.FILES:
        record = read_record(request.FILES.getlist("file")[0].read())
    elif "file" in form:
        raise InvalidRecordError("Choose a file to open.")
    elif "record" in form:
        record = read_record(str(form["record"]))
    elif "game" in form:
        record = unpacked(str(form["game"]))
    elif shown:
        record = shown.game_record
    else:
        record = {name: number(form[name]) for name in ("seed", "players") if form.get(name)}
    seat = number(form.get("seat") or (ALL if shown else "0"))
    visit = Visit(rulebook, record, seat, form.get("bots") or USUAL_BOT)
    at = number(form.get("at") or ("0" if shown else str(visit.at)))
    if at != visit.at or shown:
        visit.go_to(at)
    return visit


def number(text: Any) -> int | str:
    """What is not a number is passed on as it is, to be refused by name."""
    text = text.strip()
    return int(text) if text.isascii() and text.isdigit() and len(text) < 20 else str(text)
