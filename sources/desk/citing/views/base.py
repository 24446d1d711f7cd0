from django.http import HttpResponse
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from sources.desk.citing.steps import is_public
from sources.desk.editing.generic import DeskView
from sources.records.record import Record


class NextURLView(DeskView):
    """A view that returns to `?next=`, if that is a path on this site."""

    def get_next_url(self) -> str:
        url = self.request.GET.get("next", "")
        is_safe = url.startswith("/") and url_has_allowed_host_and_scheme(url, None)
        return url if is_safe and url.isprintable() else ""

    def get_success_url(self, record: Record) -> str:
        """Return `?next=`, or else the record's public page, or else its page at the desk."""
        if url := self.get_next_url():
            return url
        if is_public(record):
            return record.get_absolute_url()
        return reverse("desk-record", args=[record.label(), record.key])

    def render(self, status: int, **context: object) -> HttpResponse:
        return self.render_to_response({"is_editor": self.is_editor, **context}, status=status)
