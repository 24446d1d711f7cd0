"""Anchoring a passage anew, by its words in the attached text."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from sources.desk.citing.picker import Picker
from sources.desk.citing.steps import Errand, Typed
from sources.desk.editing.conflicts import ConflictNotice, resubmission
from sources.models import Passage, SourceText
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.documents import messages_of
from sources.texts.anchors import words_of


class AnchorPage(Errand):
    template_name = "desk/anchor.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._show(Typed(request.GET))

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        typed = Typed(request.POST, saving=request.POST.get("do") == "save")
        if not typed.saving:
            return self._show(typed)
        try:
            return self._save(typed)
        except ValidationError as error:
            return self._show(typed, messages_of(error))
        except ConflictError as error:
            conflict = ConflictNotice.of(Passage, kwargs["key"], error, self.is_editor)
            again = Typed(resubmission(request.POST, error), saving=True)
            return self._show(again, conflict=conflict)

    @transaction.atomic
    def _save(self, typed: Typed) -> HttpResponse:
        passage = get_object_or_404(Passage.objects.select_for_update(), key=self.kwargs["key"])
        picker = _picker(passage, typed)
        if picker is None:
            raise ValidationError(f"{passage.source} has no text attached.")
        if faults := picker.faults():
            raise ValidationError(faults)
        anchor = picker.cleaned_data["words"]
        # The same words sent twice are no conflict.
        seen = passage.version if anchor == passage.anchor else typed.number("version") or 0
        change = Change(Passage, passage.key, seen, {"anchor": anchor}, "Anchored anew.")
        outcome = apply_change(change, self.author)
        self.report(outcome, f"{passage} is anchored to those words.")
        return redirect(self.way_back(passage))

    def _show(
        self, typed: Typed, faults: list[str] | None = None, conflict: ConflictNotice | None = None
    ) -> HttpResponse:
        passage = get_object_or_404(Passage, key=self.kwargs["key"])
        return self.show(
            409 if conflict else 400 if faults else 200,
            passage=passage,
            form=_picker(passage, typed),
            given=typed.data.dict(),
            version=typed.number("version") or passage.version,
            conflict=conflict,
            faults=faults,
            back=self.way_back(passage),
            is_editor=self.is_editor,
        )


def _picker(passage: Passage, typed: Typed) -> Picker | None:
    """Opened at the passage's words or, if they are not found, at where they should be."""
    text = SourceText.objects.filter(source=passage.source).first()
    if text is None:
        return None
    if hasattr(passage, "excerpt"):
        return Picker(typed, text, (passage.excerpt.start, passage.excerpt.end))
    words = words_of(text.content)
    # This copy may begin earlier or later than the one from which the anchors were made.
    found = text.excerpts.select_related("passage")
    nearest = min(
        found,
        key=lambda each: abs(each.passage.place_in_text - passage.place_in_text),
        default=None,
    )
    drift = words.count_before(nearest.start) - nearest.passage.place_in_text if nearest else 0
    at = words.start_of(passage.place_in_text + drift) if passage.anchor else 0
    return Picker(typed, text, (at, at))
