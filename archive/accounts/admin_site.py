from typing import Any

from django.contrib.admin import AdminSite
from django.contrib.admin.views.autocomplete import AutocompleteJsonView
from django.db.models import Model
from django.http import HttpRequest, HttpResponse

from archive.accounts.lockout import LockedOutError, SignInForm
from archive.operations.limits.admin_lists import validate_list_query
from archive.operations.limits.numbers import validate_numbers
from archive.operations.limits.throttling import too_many_requests
from sources.records.record import Record


class RecordAutocompleteView(AutocompleteJsonView):
    def serialize_result(self, obj: Model, to_field_name: str) -> dict[str, str]:
        assert isinstance(obj, Record)
        return {"id": str(getattr(obj, to_field_name)), "text": obj.menu_label()}


class ArchiveAdminSite(AdminSite):
    site_header = site_title = "Vaza"
    index_title = "Records"
    login_form = SignInForm

    def __init__(self, name: str = "admin") -> None:
        super().__init__(name)
        # The action would bypass `apply_change`.
        self.disable_action("delete_selected")

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        return super().admin_view(validate_list_query(validate_numbers(view)), cacheable)

    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        try:
            return super().login(request, extra_context)
        except LockedOutError as error:
            return too_many_requests(request, error.kind, error.count)

    def autocomplete_view(self, request: HttpRequest) -> Any:
        return RecordAutocompleteView.as_view(admin_site=self)(request)
