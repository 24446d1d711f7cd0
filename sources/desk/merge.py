"""Finding a record's duplicate, seeing what merging them would do, and doing it."""

from collections import Counter
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from sources.desk.base import DeskView
from sources.desk.kinds import kind_named
from sources.records.admin import refusal_words
from sources.records.changes import ConflictError
from sources.records.differences import Comparer
from sources.records.filters import chosen_text
from sources.records.merging import Merge
from sources.records.phrasing import Phrasing, field_label
from sources.records.record import Record

MOST_FOUND = 30


class MergePage(DeskView):
    """The record in the address is the duplicate; `into` is the key of the one to keep."""

    template_name = "desk/merge.html"
    for_editors = "merge records"

    def record(self, key: str) -> Record:
        model = kind_named(self.kwargs["kind"])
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
        return {"words": words, "found": found.distinct()[:MOST_FOUND]}

    def _preview(self) -> dict[str, Any]:
        merge, phrasing = self.merge(), Phrasing()
        taken = self._taken(merge)
        choices = [
            {
                "name": name,
                "label": field_label(merge.model, name),
                "ours": "; ".join(phrasing.lines(merge.model, name, merge.ours)),
                "theirs": "; ".join(phrasing.lines(merge.model, name, merge.theirs)),
                "taken": name in taken,
            }
            for name in merge.disputed
        ]
        gained = Comparer(True).between(merge.model, merge.ours, merge.values(()))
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

    def _taken(self, merge: Merge) -> list[str]:
        if self.request.method != "POST":
            return merge.safer
        return [n for n in merge.disputed if self.request.POST.get(f"take-{n}") == "duplicate"]

    def post(self, request: HttpRequest, kind: str, key: str) -> HttpResponse:
        merge = self.merge()
        try:
            if request.POST.get("seen") != _seen(merge):
                raise ValidationError("Someone has changed one of the two meanwhile. Look again.")
            kept = merge.carry_out(self._taken(merge), self.author, self.reason)
        except (ValidationError, ConflictError) as error:
            messages.error(request, refusal_words(error, "Nothing was merged"))
            return self.get(request)
        messages.success(request, f"“{merge.duplicate}” is merged into this record.")
        return redirect("desk-record", kind, kept.key)


def _seen(merge: Merge) -> str:
    return f"{merge.duplicate.version}-{merge.kept.version}"
