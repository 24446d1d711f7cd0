"""The confirmation page for a change with warnings, at the desk and in the admin."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import reselect, retarget

from sources.records.changes.safeguards import UnconfirmedError, Warnings, fingerprint, safeguarded
from sources.records.roles import Author

ViewFunction = Callable[..., HttpResponseBase]
CONFIRMATION_FIELD = "confirmed"
MAX_LISTED = 20


def confirm_warnings(view: ViewFunction) -> ViewFunction:
    """Run a view's POST under the safeguards. If they warn, roll it back and ask to confirm."""

    @wraps(view)
    def wrapper(request: HttpRequest, *args: object, **kwargs: object) -> HttpResponseBase:
        if request.method != "POST":
            return view(request, *args, **kwargs)

        def confirms(warnings: Warnings) -> bool:
            return request.POST.get(CONFIRMATION_FIELD) == fingerprint(warnings)

        try:
            with safeguarded(Author.of(request.user), confirms) as repairs:
                response = view(request, *args, **kwargs)
        except UnconfirmedError as error:
            return _render_confirmation(request, error.warnings)
        for repair in repairs:
            messages.info(request, repair)
        return response

    return wrapper


def _render_confirmation(request: HttpRequest, warnings: Warnings) -> HttpResponse:
    # The messages report what has just been rolled back. Reading them keeps them off later pages.
    list(messages.get_messages(request))
    referrer = request.headers.get("Referer", "")
    is_same_site = url_has_allowed_host_and_scheme(referrer, request.get_host())
    context = {
        "messages": (),
        "warnings": list(warnings.values())[:MAX_LISTED],
        "more": max(len(warnings) - MAX_LISTED, 0),
        "posted": [
            (name, value)
            for name, values in request.POST.lists()
            for value in values
            if name not in (CONFIRMATION_FIELD, "csrfmiddlewaretoken")
        ],
        "fingerprint": fingerprint(warnings),
        "back": referrer if is_same_site else reverse("desk"),
    }
    response = render(request, "desk/confirm.html", context, status=409)
    # If htmx sent the form, this takes the place of the page's content, and not of one part of it.
    return reselect(retarget(response, "main"), "main > *")
