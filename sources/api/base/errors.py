"""Every refusal has one shape: `detail` names the cause, and `fields` says where it lies."""

from typing import Any

from django.core.exceptions import (
    NON_FIELD_ERRORS,
    BadRequest,
    PermissionDenied,
    TooManyFieldsSent,
    ValidationError,
)
from rest_framework import exceptions, status, views
from rest_framework.response import Response

from sources.api.base.schemas import TEXT, WHOLE, list_of, map_of, meaning, object_of
from sources.records.changes.apply import ConflictError
from sources.records.changes.safeguards import UnconfirmedError
from sources.records.documents import messages_of
from sources.records.slugs import GoneError

ERROR = object_of(
    {"detail": meaning(TEXT, "The cause, in words.")},
    {
        "fields": meaning(map_of(list_of(TEXT)), "For a write: what is wrong with each field."),
        "stops": meaning(list_of(TEXT), "For a 409: the variants that the write would stop."),
        "rules": meaning(list_of(TEXT), "For play and evaluate: the parameters at fault."),
        "move": meaning(TEXT, "The move that was refused."),
        "index": meaning(WHOLE, "Its place in `moves`."),
    },
)


class StaleError(exceptions.APIException):
    status_code = status.HTTP_412_PRECONDITION_FAILED


class UnconditionalError(exceptions.APIException):
    status_code = status.HTTP_428_PRECONDITION_REQUIRED
    default_detail = "Read the record first, and send its ETag in an If-Match header."


def refusal(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, ValidationError):
        fields = dict(getattr(error, "message_dict", {}))
        fields.pop(NON_FIELD_ERRORS, None)
        body = {"detail": " ".join(messages_of(error)), "fields": fields}
        return Response(body, status.HTTP_400_BAD_REQUEST)
    if isinstance(error, UnconfirmedError):
        detail = f"{error} Nothing was changed. To go ahead, send it again with ?confirm=true."
        return Response({"detail": detail, "stops": [*error.warnings]}, status.HTTP_409_CONFLICT)
    if isinstance(error, GoneError):
        return Response({"detail": "This record has been withdrawn."}, status.HTTP_410_GONE)
    if isinstance(error, TooManyFieldsSent):
        error = exceptions.ParseError("The address has too many filters.")
    for ours, theirs in (
        (BadRequest, exceptions.ParseError),
        (ConflictError, StaleError),
        (PermissionDenied, exceptions.PermissionDenied),
    ):
        if isinstance(error, ours):
            error = theirs(str(error))
    return views.exception_handler(error, context)
