"""Finding a record's duplicate, previewing the merge, and merging."""

from collections import Counter
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from sources.desk.editing.differences import Comparer
from sources.desk.editing.generic import DeskView
from sources.desk.editing.kinds import get_model_or_404
from sources.desk.editing.model_admin import describe_error
from sources.desk.views.merge_defaults import DUPLICATE, KEPT, default_side
from sources.reading.query_parameters import get_query_text
from sources.records.changes.apply import ConflictError
from sources.records.changes.merging import Merge
from sources.records.display import ValueFormatter, field_label
from sources.records.documents import Document
from sources.records.record import Record

MAX_RESULTS = 30


class MergeView(DeskView):
    """Merges the record in the URL, the duplicate, into the one whose key is `?into=`."""

    template_name = "desk/merge.html"
    for_editors = "merge records"

    def get_record(self, key: str) -> Record:
        model = get_model_or_404(self.kwargs["kind"])
        if not model.mergeable or "\0" in key:
            raise Http404
        return get_object_or_404(model, key=key)

    def get_merge(self) -> Merge:
        into = get_query_text(self.request, "into")
        if into == self.kwargs["key"]:
            raise Http404
        return Merge(self.get_record(self.kwargs["key"]), self.get_record(into))

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        record, into = self.get_record(self.kwargs["key"]), get_query_text(self.request, "into")
        extra = self._preview_context() if into else self._search_context(record)
        return super().get_context_data(record=record, **extra)

    def _search_context(self, record: Record) -> dict[str, Any]:
        query = get_query_text(self.request, "q").replace("\0", "")[:200]
        query = query or max(str(record).split(), key=len, default="")
        others = type(record).objects.exclude(pk=record.pk)
        model_admin = admin.site.get_model_admin(type(record))
        found, _ = model_admin.get_search_results(self.request, others, query)
        return {"words": query, "found": found.distinct()[:MAX_RESULTS]}

    def _preview_context(self) -> dict[str, Any]:
        merge, phrasing = self.get_merge(), ValueFormatter()
        sides = self._sides(merge)
        choices = [
            {
                "name": name,
                "label": field_label(merge.model, name),
                "ours": _describe_field(merge, name, merge.ours, phrasing),
                "theirs": _describe_field(merge, name, merge.theirs, phrasing),
                "side": sides[name],
            }
            for name in merge.disputed
        ]
        gained = Comparer(True).between(
            merge.model, merge.kept.key, merge.ours, merge.values(_fields_from_duplicate(sides))
        )
        moved = Counter(each._meta for each in merge.linking)
        return {
            "merge": merge,
            "choices": choices,
            "differences": gained,
            "moved": [
                f"{n} {meta.verbose_name_plural if n > 1 else meta.verbose_name}"
                for meta, n in moved.items()
            ],
            "seen": _versions(merge),
        }

    def _sides(self, merge: Merge) -> dict[str, str]:
        """Return the posted or default side for each disputed field. It may be `NEITHER`."""
        posted = {name: self.request.POST.get(f"take-{name}", "") for name in merge.disputed}
        return {
            name: side if side in (KEPT, DUPLICATE) else default_side(merge, name)
            for name, side in posted.items()
        }

    def post(self, request: HttpRequest, kind: str, key: str) -> HttpResponse:
        merge = self.get_merge()
        try:
            self.check_version(_versions(merge), "one of the two")
            sides = self._sides(merge)
            if undecided := [field_label(merge.model, name) for name in sides if not sides[name]]:
                raise ValidationError(f"Choose which {' and '.join(undecided)} to keep.")
            kept = merge.carry_out(_fields_from_duplicate(sides), self.author, self.reason)
        except (ValidationError, ConflictError) as error:
            messages.error(request, describe_error(error, "Nothing was merged"))
            return self.get(request)
        messages.success(request, f"“{merge.duplicate}” is merged into this record.")
        return redirect("desk-record", kind, kept.key)


def _fields_from_duplicate(sides: dict[str, str]) -> list[str]:
    return [name for name, side in sides.items() if side == DUPLICATE]


def _describe_field(merge: Merge, name: str, document: Document, phrasing: ValueFormatter) -> str:
    lines = [*phrasing.lines(merge.model, name, document), document.get(f"{name}_note")]
    return "; ".join(filter(None, lines))


def _versions(merge: Merge) -> str:
    return f"{merge.duplicate.version}-{merge.kept.version}"
