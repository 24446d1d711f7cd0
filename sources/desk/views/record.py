"""A record's page at the desk: its status, open proposals, history and actions."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.decorators import method_decorator

from sources.desk.editing.confirmation import confirm_warnings
from sources.desk.editing.differences import Comparer
from sources.desk.editing.generic import DeskView, get_edit_url
from sources.desk.editing.kinds import display_name, get_model_or_404
from sources.desk.editing.model_admin import describe_error
from sources.desk.views.history import PAGE_SIZE, history_entries, readable_revisions
from sources.fieldwork.masking.originals import written_document
from sources.reading.query_parameters import get_query_page
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.changes.publishing import drafts_with
from sources.records.documents import Document, parts_of
from sources.records.history import Decision, Merger, Proposal, Revision
from sources.records.record import Record, Review, Status

ACTIONS: dict[str, tuple[Document, str]] = {
    "review": ({"review": Review.REVIEWED.value}, "It is marked as reviewed."),
    "unreview": ({"review": Review.UNREVIEWED.value}, "It is marked as not yet reviewed."),
    "publish": ({"status": Status.PUBLISHED.value}, "It is published."),
    "withdraw": ({"status": Status.WITHDRAWN.value}, "It is withdrawn."),
}


class RecordDetailView(DeskView):
    template_name = "desk/record.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        model, key = get_model_or_404(self.kwargs["kind"]), self.kwargs["key"]
        identity = {"kind": model.label(), "key": key}
        if not Revision.objects.filter(**identity).exists():
            raise Http404
        comparer, record = Comparer(self.is_editor), model.objects.filter(key=key).first()
        revisions = readable_revisions(self.is_editor).filter(**identity)
        page = get_query_page(self.request, Paginator(revisions, PAGE_SIZE))
        into = Merger.successors(model, [key]).get(key)
        return super().get_context_data(
            **identity,
            name=display_name(model, key),
            kind_name=model._meta.verbose_name,
            successor=into and model.objects.filter(key=into).first(),
            waiting=Proposal.objects.filter(decision=Decision.OPEN, **identity),
            page_obj=page,
            steps=history_entries(page, comparer),
            **(self._record_context(record, comparer) if record else {}),
        )

    def _record_context(self, record: Record, comparer: Comparer) -> dict[str, Any]:
        model = type(record)
        is_public = model.objects.public().filter(pk=record.pk).exists()
        return {
            "record": record,
            "is_public": is_public,
            "has_page": is_public and bool(model.collection),
            "edit_url": get_edit_url(record),
            "is_cited": "citations" in parts_of(model),
            "state": comparer.state(model, record.key, written_document(record)),
            "drafts": list(drafts_with(record, ACTIONS["publish"][0])),
        }

    @method_decorator(confirm_warnings)
    def post(self, request: HttpRequest, kind: str, key: str) -> HttpResponse:
        record = get_object_or_404(get_model_or_404(kind), key=key)
        if request.POST.get("action") not in ACTIONS:
            raise BadRequest(f"action must be one of {', '.join(ACTIONS)}.")
        values, success_message = ACTIONS[request.POST["action"]]
        try:
            self.check_version(record.version)
            change = Change.to(record, values, self.reason).with_drafts()
            self.report(apply_change(change, self.author), success_message)
        except (ValidationError, ConflictError) as error:
            messages.error(request, describe_error(error))
            return self.get(request)
        return redirect("desk-record", kind, key)
