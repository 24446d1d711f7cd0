"""Reading a page's filters from its address. One that names nothing is refused, never ignored."""

from collections.abc import Collection
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest
from django.utils.text import Truncator

from sources.records.addresses import current_slugs
from sources.records.record import Record


def chosen_record(request: HttpRequest, name: str, model: type[Record]) -> Any:
    if not (slug := request.GET.get(name, "")):
        return None
    record = model.objects.public().filter(slug__in=current_slugs(model, [slug]).values()).first()
    if record is None:
        raise BadRequest(f"There is no {model._meta.verbose_name} “{Truncator(slug).chars(60)}”.")
    return record


def chosen_word(request: HttpRequest, name: str, words: Collection[str]) -> str:
    word = request.GET.get(name, "")
    if word and word not in words:
        raise BadRequest(f"{name} must be one of {', '.join(words)}.")
    return word
