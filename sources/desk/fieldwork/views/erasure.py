"""Erasing an informant's details, and finishing an incomplete erasure."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.generic import View

from sources.desk.editing.generic import CuratorRequiredMixin
from sources.desk.editing.model_admin import describe_error
from sources.desk.fieldwork.views.consent import BaseInformantView
from sources.fieldwork.erasure.cleanup import sweep
from sources.fieldwork.erasure.erasing import Erasure
from sources.records.changes.apply import ConflictError

CONFIRMATION = "erase"


class EraseView(BaseInformantView):
    template_name = "desk/fieldwork/erase.html"
    for_editors = "erase a person’s details"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            informant=self.informant, erasure=Erasure(self.informant), confirmation=CONFIRMATION
        )

    def post(self, request: HttpRequest, key: str) -> HttpResponse:
        erasure = Erasure(self.informant)
        options = {name: name in request.POST for name in ("testimony", "mentions")}
        try:
            if request.POST.get("confirmation", "").strip().lower() != CONFIRMATION:
                raise ValidationError(f"Type “{CONFIRMATION}” to confirm it.")
            doubtful = [] if options["mentions"] else erasure.doubtful
            entry = erasure.carry_out(self.author, **options)
        except (ValidationError, ConflictError) as error:
            messages.error(request, describe_error(error, "Nothing was erased"))
            return redirect("desk-erase", key)
        entry.refresh_from_db()
        # The result is rendered once, and is not sent as a message, which would be stored.
        return self.render_to_response(
            {
                "view": self,
                "entry": entry,
                "doubtful": [
                    each for old in doubtful for each in type(old).objects.filter(pk=old.pk)
                ],
                "kept_testimony": not options["testimony"] and bool(erasure.testimony),
            }
        )


class FinishErasuresView(CuratorRequiredMixin, View):
    for_editors = "finish an erasure"

    def post(self, request: HttpRequest) -> HttpResponse:
        if sweep():
            messages.error(request, "The erasure is still not finished.")
        else:
            messages.success(request, "The erasure is finished.")
        return redirect("desk")
