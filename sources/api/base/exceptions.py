"""Error responses. Each has `detail`, the cause in words, and a refused write has `fields` too."""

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

from sources.records.changes.apply import ConflictError
from sources.records.changes.safeguards import UnconfirmedError
from sources.records.documents import error_messages
from sources.records.slugs import GoneError


class PreconditionFailed(exceptions.APIException):
    status_code = status.HTTP_412_PRECONDITION_FAILED


class PreconditionRequired(exceptions.APIException):
    status_code = status.HTTP_428_PRECONDITION_REQUIRED
    default_detail = "Read the record first, and send its ETag in an If-Match header."


def exception_handler(error: Exception, context: dict[str, Any]) -> Response | None:
    match error:
        case ValidationError():
            fields = dict(getattr(error, "message_dict", {}))
            fields.pop(NON_FIELD_ERRORS, None)
            body = {"detail": " ".join(error_messages(error)), "fields": fields}
            return Response(body, status.HTTP_400_BAD_REQUEST)
        case UnconfirmedError():
            detail = f"{error} Nothing was changed. To go ahead, send it again with ?confirm=true."
            body = {"detail": detail, "stops": [*error.warnings]}
            return Response(body, status.HTTP_409_CONFLICT)
        case GoneError():
            return Response({"detail": "This record has been withdrawn."}, status.HTTP_410_GONE)
        case TooManyFieldsSent():
            error = exceptions.ParseError("The address has too many filters.")
        case BadRequest():
            error = exceptions.ParseError(str(error))
        case ConflictError():
            error = PreconditionFailed(str(error))
        case PermissionDenied():
            error = exceptions.PermissionDenied(str(error))
    return views.exception_handler(error, context)
