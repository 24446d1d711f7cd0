"""The history of changes, and restoring an earlier version."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.decorators import method_decorator

from sources.desk.editing.confirmation import confirm_warnings
from sources.desk.editing.differences import Comparer, Difference
from sources.desk.editing.generic import DeskListView, DeskView
from sources.desk.editing.kinds import display_name, get_model_or_404, models_by_label, plural
from sources.desk.editing.model_admin import describe_error
from sources.fieldwork.masking.originals import written_document
from sources.reading.query_parameters import get_query_choice
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.changes.publishing import drafts_with
from sources.records.changes.restoring import change_to_restore
from sources.records.documents import links_in
from sources.records.history import Merger, Revision
from sources.records.queries.lookups import record_with_key
from sources.records.record import Status

PAGE_SIZE = 25


@dataclass(frozen=True)
class HistoryEntry:
    revision: Revision
    verb: str
    reason: str
    differences: list[Difference]

    @property
    def kind(self) -> str:
        return str(self.revision.model._meta.verbose_name)

    @property
    def name(self) -> str:
        return display_name(self.revision.model, self.revision.key)

    @property
    def was_public(self) -> bool:
        return (self.revision.document or {}).get("status") == Status.PUBLISHED


def readable_revisions(is_editor: bool) -> QuerySet[Revision]:
    private = [label for label, model in models_by_label().items() if model.private_history]
    revisions = Revision.objects.select_related("author", "accepted_by")
    return revisions if is_editor else revisions.exclude(kind__in=private)


def history_entries(revisions: Iterable[Revision], comparer: Comparer) -> list[HistoryEntry]:
    return [_history_entry(revision, comparer) for revision in revisions]


def _history_entry(revision: Revision, comparer: Comparer) -> HistoryEntry:
    earlier = Revision.objects.filter(
        kind=revision.kind, key=revision.key, version=revision.version - 1
    )
    before, after = earlier.values_list("document", flat=True).first(), revision.document
    if after is None:
        verb, differences = "deleted", []
    elif before is None:
        verb = "brought back" if earlier.exists() else "added" if revision.version == 1 else "saved"
        differences = comparer.state(revision.model, revision.key, after)
    else:
        verb, differences = "changed", comparer.between(revision.model, revision.key, before, after)
    return HistoryEntry(
        revision, verb, comparer.mask(revision.model, revision.key)(revision.reason), differences
    )


class HistoryView(DeskListView[Revision]):
    template_name = "desk/history.html"
    paginate_by = PAGE_SIZE

    @cached_property
    def filters(self) -> dict[str, str]:
        return {
            "show": get_query_choice(self.request, "show", ("all", "mine", "deleted")),
            "kind": get_query_choice(self.request, "kind", models_by_label()),
        }

    def get_queryset(self) -> QuerySet[Revision]:
        revisions = readable_revisions(self.is_editor)
        if kind := self.filters["kind"]:
            revisions = revisions.filter(kind=kind)
        match self.filters["show"]:
            case "all":
                return revisions
            case "mine":
                return revisions.filter(author=self.author.user)
            case "deleted":
                later = Revision.objects.filter(
                    kind=OuterRef("kind"), key=OuterRef("key"), version__gt=OuterRef("version")
                )
                return revisions.filter(~Exists(later), document__isnull=True)
        return revisions.filter(author__isnull=False)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(
            kinds={label: plural(model) for label, model in models_by_label().items()},
            chosen=self.filters,
        )
        context["steps"] = history_entries(context["page_obj"], Comparer(self.is_editor))
        return context


class RestoreView(DeskView):
    """Previews what restoring a version would change, and restores it on POST."""

    template_name = "desk/restore.html"

    def get_object(self) -> Revision:
        model, key = get_model_or_404(self.kwargs["kind"]), self.kwargs["key"]
        if model.private_history and not self.is_editor:
            raise PermissionDenied("Only an editor can read this history.")
        revisions = Revision.objects.filter(kind=model.label(), key=key, document__isnull=False)
        return get_object_or_404(revisions, version=self.kwargs["version"])

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        revision = self.get_object()
        change = change_to_restore(revision)
        record = change.model.objects.filter(key=change.key).first()
        current = written_document(record) if record else None
        return super().get_context_data(
            revision=revision,
            name=display_name(change.model, change.key),
            seen=change.version,
            gone=_deleted_relations(change),
            drafts=list(drafts_with(record, change.values))
            if record and change.brings_drafts
            else [],
            merged=Merger.successors(change.model, [change.key]),
            differences=Comparer(self.is_editor).between(
                change.model, change.key, current, change.values
            ),
        )

    @method_decorator(confirm_warnings)
    def post(self, request: HttpRequest, kind: str, key: str, version: str) -> HttpResponse:
        change = change_to_restore(self.get_object(), self.reason)
        try:
            self.check_version(change.version)
            if _deleted_relations(change):
                raise ValidationError("Nothing was restored.")
            outcome = apply_change(change, self.author)
        except (ValidationError, ConflictError) as error:
            messages.error(request, describe_error(error))
            return self.get(request)
        self.report(outcome, f"Version {version} is restored.")
        return redirect("desk-record", kind, key)


def _deleted_relations(change: Change) -> list[tuple[str, str, str]]:
    """Return the kind, key and name of each deleted record that the change refers to."""
    related = dict.fromkeys(links_in(change.model, change.values or {}))
    return [
        (model.label(), key, display_name(model, key))
        for model, key in related
        if record_with_key(model, key) is None
    ]
