"""A 400 page that says what was wrong with the address."""

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Only the site's own refusals are repeated: Django's may tell of its settings."""
    cause = str(exception).replace("\0", "\ufffd") if isinstance(exception, BadRequest) else ""
    return render(request, "400.html", {"cause": cause}, status=400)
