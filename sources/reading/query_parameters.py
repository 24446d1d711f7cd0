"""Query parameters, and their validation. An invalid one is refused, never ignored."""

from collections.abc import Collection
from typing import Any, TypeVar

from django.core.exceptions import BadRequest
from django.core.paginator import InvalidPage, Page, Paginator
from django.http import Http404, HttpRequest
from django.utils.text import Truncator

from sources.records.record import Record
from sources.records.slugs import current_slugs

RecordT = TypeVar("RecordT", bound=Record)


def get_query_text(request: HttpRequest, name: str) -> str:
    """Return a parameter's one value. An empty one is ignored, as a form sends it for “any”."""
    given = set(filter(None, request.GET.getlist(name)))
    if len(given) > 1:
        raise BadRequest(f"Give one value for {name}.")
    return given.pop() if given else ""


def get_query_record(request: HttpRequest, name: str, model: type[RecordT]) -> RecordT | None:
    if not (slug := get_query_text(request, name)):
        return None
    record = model.objects.public().filter(slug__in=current_slugs(model, [slug]).values()).first()
    if record is None:
        raise BadRequest(f"There is no {model._meta.verbose_name} “{Truncator(slug).chars(60)}”.")
    return record


def get_query_choice(request: HttpRequest, name: str, words: Collection[str]) -> str:
    word = get_query_text(request, name)
    if word and word not in words:
        raise BadRequest(f"{name} must be one of {', '.join(words)}.")
    return word


def get_query_flag(request: HttpRequest, name: str) -> bool:
    return get_query_choice(request, name, ("0", "1")) == "1"


def get_query_page(request: HttpRequest, paginator: Paginator[Any], default: int = 1) -> Page[Any]:
    try:
        return paginator.page(get_query_text(request, "page") or default)
    except InvalidPage:
        raise Http404 from None
