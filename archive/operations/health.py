"""`/healthz`: whether this process can serve the archive."""

import tempfile
from functools import cache

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.http.response import HttpResponseBase

from archive.database.outages import data_folder_is_full, in_a_line
from archive.logs import note_on
from archive.middleware import Answer
from archive.operations.dumps import schema

OK = "ok"
_known = cache(schema.known)


def health_check(get_response: Answer) -> Answer:
    """It comes before the checks of host and scheme, which a load balancer would fail."""

    def answer(request: HttpRequest) -> HttpResponseBase:
        if request.path_info not in ("/healthz", "/healthz/"):
            return get_response(request)
        found = {"database": _database(request), "data_folder": _data_folder(request)}
        status = 200 if set(found.values()) == {OK} else 503
        if status != 200 and data_folder_is_full():
            found["detail"] = "The disk is full."
        note_on(request, str(found))
        return JsonResponse(found, status=status, headers={"Cache-Control": "no-store"})

    return answer


def _database(request: HttpRequest) -> str:
    try:
        applied = schema.applied()
    except Error as error:
        note_on(request, f"the database did not answer: {in_a_line(error)}")
        return "out of reach"
    if applied - _known():
        return "migrated by a newer version"
    return OK if applied == _known() else "not migrated"


def _data_folder(request: HttpRequest) -> str:
    try:
        with tempfile.TemporaryFile(dir=settings.DATA_DIR, buffering=0) as file:
            file.write(b".")
    except OSError as error:
        note_on(request, f"the data folder cannot be written: {error.strerror}")
        return "cannot be written"
    return OK
