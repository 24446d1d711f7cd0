"""Who changed what and why, and the way back."""

from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.decorators import method_decorator

from sources.desk.editing.confirmation import confirm_warnings
from sources.desk.editing.differences import Comparer, Difference
from sources.desk.editing.generic import DeskView
from sources.desk.editing.kinds import display_name, get_model_or_404, plural, record_models
from sources.desk.editing.model_admin import refusal_words
from sources.fieldwork.masking.originals import written_document
from sources.reading.query_parameters import chosen_page, chosen_word
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.changes.publishing import drafts_with
from sources.records.changes.restoring import restoring
from sources.records.documents import links_in
from sources.records.history import Merger, Revision
from sources.records.queries.lookups import record_with_key
from sources.records.record import Status

PAGE = 25


@dataclass(frozen=True)
class Step:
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


def readable_revisions(is_editor: bool) -> Any:
    private = [label for label, model in record_models().items() if model.private_history]
    revisions = Revision.objects.select_related("author", "accepted_by")
    return revisions if is_editor else revisions.exclude(kind__in=private)


def steps(revisions: Any, comparer: Comparer) -> list[Step]:
    return [_step(revision, comparer) for revision in revisions]


def _step(revision: Revision, comparer: Comparer) -> Step:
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
    return Step(
        revision, verb, comparer.mask(revision.model, revision.key)(revision.reason), differences
    )


class HistoryView(DeskView):
    template_name = "desk/history.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        shown = chosen_word(self.request, "show", ("all", "mine", "deleted"))
        kind = chosen_word(self.request, "kind", record_models())
        revisions = readable_revisions(self.is_editor)
        if kind:
            revisions = revisions.filter(kind=kind)
        if shown == "deleted":
            later = Revision.objects.filter(
                kind=OuterRef("kind"), key=OuterRef("key"), version__gt=OuterRef("version")
            )
            revisions = revisions.filter(~Exists(later), document__isnull=True)
        elif shown == "mine":
            revisions = revisions.filter(author=self.author.user)
        elif not shown:
            revisions = revisions.filter(author__isnull=False)
        page = chosen_page(self.request, Paginator(revisions, PAGE))
        return super().get_context_data(
            page_obj=page,
            steps=steps(page, Comparer(self.is_editor)),
            kinds={label: plural(model) for label, model in record_models().items()},
            chosen={"show": shown, "kind": kind},
        )


class RestoreView(DeskView):
    """Shows what going back to a version would change, and then does it."""

    template_name = "desk/restore.html"

    def revision(self) -> Revision:
        model, key = get_model_or_404(self.kwargs["kind"]), self.kwargs["key"]
        if model.private_history and not self.is_editor:
            raise PermissionDenied("Only an editor can read this history.")
        rows = Revision.objects.filter(kind=model.label(), key=key, document__isnull=False)
        return get_object_or_404(rows, version=self.kwargs["version"])

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        revision = self.revision()
        change = restoring(revision)
        record = change.model.objects.filter(key=change.key).first()
        now = written_document(record) if record else None
        return super().get_context_data(
            revision=revision,
            name=display_name(change.model, change.key),
            seen=change.version,
            gone=_gone(change),
            drafts=list(drafts_with(record, change.values))
            if record and change.brings_drafts
            else [],
            merged=Merger.successors(change.model, [change.key]),
            differences=Comparer(self.is_editor).between(
                change.model, change.key, now, change.values
            ),
        )

    @method_decorator(confirm_warnings)
    def post(self, request: HttpRequest, kind: str, key: str, version: str) -> HttpResponse:
        change = restoring(self.revision(), self.reason)
        try:
            if request.POST.get("seen") != str(change.version):
                raise ValidationError("Someone has changed this record meanwhile. Look again.")
            if _gone(change):
                raise ValidationError("Nothing was restored.")
            outcome = apply_change(change, self.author)
        except (ValidationError, ConflictError) as error:
            messages.error(request, refusal_words(error))
            return self.get(request)
        self.report(outcome, f"Version {version} is restored.")
        return redirect("desk-record", kind, key)


def _gone(change: Change) -> list[tuple[str, str, str]]:
    """The kind, key and name of each deleted record that it links to."""
    links = dict.fromkeys(links_in(change.model, change.values or {}))
    return [
        (model.label(), key, display_name(model, key))
        for model, key in links
        if record_with_key(model, key) is None
    ]
