from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.utils.html import escape
from django.views.generic import View

from sources.desk.editing.generic import CuratorRequiredMixin
from sources.desk.editing.typed_fields import understood


class UnderstoodDateView(CuratorRequiredMixin, View):
    """Says how the first query parameter, which htmx names after the input, reads as a date."""

    def get(self, request: HttpRequest) -> HttpResponse:
        try:
            reading = understood(request.GET.get(next(iter(request.GET), ""), ""))
        except ValidationError as error:
            reading = error.messages[0]
        return HttpResponse(escape(reading))
