"""`/healthz`: whether this process can serve the archive."""

import tempfile
from functools import cache

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.http.response import HttpResponseBase

from archive.database.outages import data_folder_is_full, first_line_of
from archive.logs import add_log_note
from archive.middleware import GetResponse
from archive.operations.dumps import schema

OK = "ok"
_known_migrations = cache(schema.known)


def health_check_middleware(get_response: GetResponse) -> GetResponse:
    """Middleware that runs before the host and HTTPS checks, which a load balancer would fail."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path_info not in ("/healthz", "/healthz/"):
            return get_response(request)
        checks = {
            "database": _database_status(request),
            "data_folder": _data_folder_status(request),
        }
        status = 200 if set(checks.values()) == {OK} else 503
        if status != 200 and data_folder_is_full():
            checks["detail"] = "The disk is full."
        add_log_note(request, str(checks))
        return JsonResponse(checks, status=status, headers={"Cache-Control": "no-store"})

    return middleware


def _database_status(request: HttpRequest) -> str:
    try:
        applied = schema.applied()
    except Error as error:
        add_log_note(request, f"the database did not answer: {first_line_of(error)}")
        return "out of reach"
    if applied - _known_migrations():
        return "migrated by a newer version"
    return OK if applied == _known_migrations() else "not migrated"


def _data_folder_status(request: HttpRequest) -> str:
    try:
        with tempfile.TemporaryFile(dir=settings.DATA_DIR, buffering=0) as file:
            file.write(b".")
    except OSError as error:
        add_log_note(request, f"the data folder cannot be written: {error.strerror}")
        return "cannot be written"
    return OK
