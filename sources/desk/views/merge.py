"""Finding a record's duplicate, seeing what merging them would do, and doing it."""

from collections import Counter
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from sources.desk.editing.differences import Comparer
from sources.desk.editing.generic import DeskView
from sources.desk.editing.kinds import get_model_or_404
from sources.desk.editing.model_admin import refusal_words
from sources.desk.views.merge_defaults import DUPLICATE, KEPT, offered_side
from sources.reading.query_parameters import chosen_text
from sources.records.changes.apply import ConflictError
from sources.records.changes.merging import Merge
from sources.records.documents import Document
from sources.records.phrasing import Phrasing, field_label
from sources.records.record import Record

MAX_RESULTS = 30


class MergeView(DeskView):
    """The record in the address is the duplicate; `into` is the key of the one to keep."""

    template_name = "desk/merge.html"
    for_editors = "merge records"

    def record(self, key: str) -> Record:
        model = get_model_or_404(self.kwargs["kind"])
        if not model.mergeable or "\0" in key:
            raise Http404
        return get_object_or_404(model, key=key)

    def merge(self) -> Merge:
        into = chosen_text(self.request, "into")
        if into == self.kwargs["key"]:
            raise Http404
        return Merge(self.record(self.kwargs["key"]), self.record(into))

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        record = self.record(self.kwargs["key"])
        more = self._preview() if chosen_text(self.request, "into") else self._search(record)
        return super().get_context_data(record=record, **more)

    def _search(self, record: Record) -> dict[str, Any]:
        words = chosen_text(self.request, "q").replace("\0", "")[:200]
        words = words or max(str(record).split(), key=len, default="")
        others = type(record).objects.exclude(pk=record.pk)
        searcher = admin.site.get_model_admin(type(record))
        found, _ = searcher.get_search_results(self.request, others, words)
        return {"words": words, "found": found.distinct()[:MAX_RESULTS]}

    def _preview(self) -> dict[str, Any]:
        merge, phrasing = self.merge(), Phrasing()
        sides = self._sides(merge)
        choices = [
            {
                "name": name,
                "label": field_label(merge.model, name),
                "ours": _described(merge, name, merge.ours, phrasing),
                "theirs": _described(merge, name, merge.theirs, phrasing),
                "side": sides[name],
            }
            for name in merge.disputed
        ]
        gained = Comparer(True).between(
            merge.model, merge.kept.key, merge.ours, merge.values(_taken(sides))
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
            "seen": _seen(merge),
        }

    def _sides(self, merge: Merge) -> dict[str, str]:
        """For each disputed field, whose value is chosen, or else offered. It may be neither's."""
        posted = {name: self.request.POST.get(f"take-{name}", "") for name in merge.disputed}
        return {
            name: side if side in (KEPT, DUPLICATE) else offered_side(merge, name)
            for name, side in posted.items()
        }

    def post(self, request: HttpRequest, kind: str, key: str) -> HttpResponse:
        merge = self.merge()
        try:
            if request.POST.get("seen") != _seen(merge):
                raise ValidationError("Someone has changed one of the two meanwhile. Look again.")
            sides = self._sides(merge)
            if undecided := [field_label(merge.model, name) for name in sides if not sides[name]]:
                raise ValidationError(f"Choose which {' and '.join(undecided)} to keep.")
            kept = merge.carry_out(_taken(sides), self.author, self.reason)
        except (ValidationError, ConflictError) as error:
            messages.error(request, refusal_words(error, "Nothing was merged"))
            return self.get(request)
        messages.success(request, f"“{merge.duplicate}” is merged into this record.")
        return redirect("desk-record", kind, kept.key)


def _taken(sides: dict[str, str]) -> list[str]:
    return [name for name, side in sides.items() if side == DUPLICATE]


def _described(merge: Merge, name: str, document: Document, phrasing: Phrasing) -> str:
    lines = [*phrasing.lines(merge.model, name, document), document.get(f"{name}_note")]
    return "; ".join(filter(None, lines))


def _seen(merge: Merge) -> str:
    return f"{merge.duplicate.version}-{merge.kept.version}"
