"""The masked names in a record. An editor can mark an occurrence as an ordinary word."""

from functools import cached_property
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from sources.desk.editing.generic import DeskView
from sources.desk.editing.kinds import get_model_or_404
from sources.fieldwork.masking.ordinary_words import mark_as_ordinary, occurrences_in
from sources.reading.query_parameters import get_query_page
from sources.records.record import Record

#: Each occurrence adds form fields, and Django accepts at most a thousand.
PAGE_SIZE = 200


class MaskedNamesView(DeskView):
    template_name = "desk/fieldwork/names.html"
    for_editors = "see which names are masked"

    @cached_property
    def record(self) -> Record:
        return get_object_or_404(get_model_or_404(self.kwargs["kind"]), key=self.kwargs["key"])

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        page = get_query_page(self.request, Paginator(occurrences_in(self.record), PAGE_SIZE))
        return super().get_context_data(record=self.record, page_obj=page)

    def post(self, request: HttpRequest, kind: str, key: str) -> HttpResponse:
        shown, ticked = (set(request.POST.getlist(name)) for name in ("shown", "ordinary"))
        mark_as_ordinary(self.record, ticked, masked=shown - ticked)
        messages.success(request, "It is saved.")
        return redirect(request.get_full_path())
