"""Telling an editor when a change leaves what may be part of a hidden name in public."""

from collections import defaultdict
from collections.abc import Callable
from contextvars import ContextVar
from itertools import islice

from django.contrib import messages
from django.http import HttpRequest, HttpResponse

from sources.fieldwork.masking.mentions import Mention, MentionFinder, visible_records
from sources.models import Informant
from sources.records.record import Record
from sources.records.roles import EDITOR, role_of

MAX_NAMED = 3
#: Past so many changes of one kind in a request, all of that kind is looked through.
MAX_KEYS = 500
API_WARNING = "Visitors can read what may be a hidden informant's name. See the worklist."
Changed = dict[type[Record], set[str]]

_changed: ContextVar[Changed | None] = ContextVar("changed", default=None)


def note_change(record: Record, **signal: object) -> None:
    if (changed := _changed.get()) is not None:
        changed[type(record)].add(record.key)


class NameWarningMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        changed: Changed = defaultdict(set)
        token = _changed.set(changed)
        try:
            response = self.get_response(request)
        finally:
            _changed.reset(token)
        if changed and role_of(request.user) == EDITOR and (found := _mentions(changed)):
            if getattr(request, "auth", None):
                response["Vaza-Warning"] = API_WARNING
                return response
            named = "; ".join(map(str, islice(found, MAX_NAMED)))
            more = f"; and {len(found) - MAX_NAMED} more" * (len(found) > MAX_NAMED)
            messages.warning(
                request,
                f"Visitors can read what may be a hidden informant’s name: {named}{more}. "
                "The worklist has them all.",
            )
        return response


def _mentions(changed: Changed) -> list[Mention]:
    found = list(MentionFinder(Informant.objects.filter(key__in=changed[Informant])).in_archive())
    if watch := MentionFinder():
        for model, keys in changed.items():
            rows = visible_records(model)
            found += watch.among(rows if len(keys) > MAX_KEYS else rows.filter(key__in=keys))
    return list({mention.record: mention for mention in found}.values())
