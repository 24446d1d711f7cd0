"""Error responses, as a page, an htmx dialog over the open page, or JSON."""

import sys
from contextlib import suppress

from django.core.exceptions import BadRequest
from django.core.files.uploadhandler import TemporaryFileUploadHandler
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from archive.database.outages import find_outage, first_line_of, is_disk_full
from archive.logs import add_log_note

BUSY = "The archive’s database did not answer in time. Try again in a minute."
DISK_FULL = (
    "This could not be done, because the archive’s disk is full. Tell whoever runs the archive, "
    "and try again when they have made room."
)
SERVER_ERROR = "The fault is in the archive, and has been logged."
MALFORMED = (
    "The request was too large or badly formed, or was sent to a host name that this archive "
    "does not answer to."
)
STALE_FORM = (
    "The form is out of date, or your browser refuses this site’s cookies. "
    "Go back, copy what you typed, and reload the page."
)
#: htmx would put an error page in place of a game or a half-filled form.
HTMX_DIALOG_HEADERS = {
    "HX-Retarget": "#refusal",
    "HX-Reselect": "dialog",
    "HX-Reswap": "innerHTML",
    "HX-Push-Url": "false",
}


def error_response(
    request: HttpRequest, status: int, cause: str, retry_after: int = 0, note: str = ""
) -> HttpResponse:
    """An error response. It is rendered without the request, so that it needs no database."""
    add_log_note(request, note)
    headers = {"Cache-Control": "no-store"}
    headers |= {"Retry-After": str(retry_after)} if retry_after else {}
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": cause}, status=status, headers=headers)
    if request.headers.get("Accept") == "application/json":
        # The upload script shows these beside the form.
        return JsonResponse({"faults": [cause]}, status=status, headers=headers)
    template = f"{status}.html"
    if "HX-Request" in request.headers:
        template, headers = "archive/refusal.html", headers | HTMX_DIALOG_HEADERS
    page = render_to_string(template, {"cause": cause})
    return HttpResponse(page, status=status, headers=headers)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Handle a 400. Only a `BadRequest`'s message is shown: Django's others may reveal settings."""
    # Django reports a session that it could not save as a bad request.
    if response := _unavailable(request, exception):
        return response
    if not isinstance(exception, BadRequest):
        return error_response(request, 400, MALFORMED, note=type(exception).__name__)
    cause = str(exception).replace("\0", "\ufffd")
    return render(request, "400.html", {"cause": cause or MALFORMED}, status=400)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return error_response(request, 403, STALE_FORM, note=reason.partition(" - ")[0])


def server_error(request: HttpRequest) -> HttpResponse:
    """Handle any exception from a view, a template or a middleware."""
    error = sys.exception()
    if response := _unavailable(request, error):
        return response
    add_log_note(request, "", error)
    return error_response(request, 500, SERVER_ERROR)


def _unavailable(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    """A 507 if the error comes of a full disk, or a 503 if of a database outage."""
    if is_disk_full(error):
        _discard_partial_upload(request)
        return error_response(request, 507, DISK_FULL, note="the disk is full")
    if outage := find_outage(error):
        note = f"the database did not answer: {first_line_of(outage)}"
        return error_response(request, 503, BUSY, retry_after=60, note=note)
    return None


def _discard_partial_upload(request: HttpRequest) -> None:
    """Delete the temporary file now, or the disk stays full until it is garbage-collected."""
    for handler in request.upload_handlers:
        if isinstance(handler, TemporaryFileUploadHandler):
            with suppress(OSError):
                handler.upload_interrupted()
