"""Limits on the admin's list queries, which Django turns into SQL whatever their size or cost."""

import re
from collections.abc import Callable
from functools import wraps

from django.core.exceptions import BadRequest
from django.http import HttpRequest, QueryDict
from django.http.response import HttpResponseBase

MAX_LENGTH = 500
#: Each word of a search joins the searched tables once more.
MAX_WORDS = 30
SEARCH_PARAMETERS = ("q", "term")
_HUGE_NUMBER = re.compile(r"\d[\d_]{18}")

View = Callable[..., HttpResponseBase]


def validate_list_query(view: View) -> View:
    if view.__name__ not in ("changelist_view", "autocomplete_view"):
        return view

    @wraps(view)
    def wrapper(request: HttpRequest, *args: object, **kwargs: object) -> HttpResponseBase:
        _validate_query(request.GET)
        return view(request, *args, **kwargs)

    return wrapper


def _validate_query(query: QueryDict) -> None:
    for name, values in query.lists():
        for value in values:
            if max(len(name), len(value)) > MAX_LENGTH:
                raise BadRequest(f"A search or filter may have at most {MAX_LENGTH} characters.")
            if name in SEARCH_PARAMETERS:
                if len(value.split()) > MAX_WORDS:
                    raise BadRequest(f"A search may have at most {MAX_WORDS} words.")
            elif name.endswith(("__regex", "__iregex")):
                raise BadRequest("A list cannot be filtered by a regular expression.")
            elif _HUGE_NUMBER.search(value):
                raise BadRequest(f"The number in “{name}” is too large.")
