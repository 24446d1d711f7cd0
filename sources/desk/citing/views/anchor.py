"""Re-anchoring a passage by selecting its words in the attached text."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from sources.desk.citing.selection import SelectionForm
from sources.desk.citing.steps import FormState
from sources.desk.citing.views.base import NextURLView
from sources.desk.editing.conflicts import ConflictNotice, resubmission
from sources.models import Passage, SourceText
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.documents import error_messages
from sources.texts.anchors import words_of


class AnchorView(NextURLView):
    template_name = "desk/anchor.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._render(FormState(request.GET))

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        state = FormState(request.POST, saving=request.POST.get("do") == "save")
        if not state.saving:
            return self._render(state)
        try:
            return self._save(state)
        except ValidationError as error:
            return self._render(state, error_messages(error))
        except ConflictError as error:
            conflict = ConflictNotice.of(Passage, kwargs["key"], error, self.is_editor)
            resubmitted = FormState(resubmission(request.POST, error), saving=True)
            return self._render(resubmitted, conflict=conflict)

    @transaction.atomic
    def _save(self, state: FormState) -> HttpResponse:
        passage = get_object_or_404(Passage.objects.select_for_update(), key=self.kwargs["key"])
        form = _selection_form(passage, state)
        if form is None:
            raise ValidationError(f"{passage.source} has no text attached.")
        if errors := form.list_errors():
            raise ValidationError(errors)
        anchor = form.cleaned_data["words"]
        # The same words sent twice are no conflict.
        seen = passage.version if anchor == passage.anchor else state.number("version") or 0
        change = Change(Passage, passage.key, seen, {"anchor": anchor}, "Anchored anew.")
        outcome = apply_change(change, self.author)
        self.report(outcome, f"{passage} is anchored to those words.")
        return redirect(self.get_success_url(passage))

    def _render(
        self,
        state: FormState,
        errors: list[str] | None = None,
        conflict: ConflictNotice | None = None,
    ) -> HttpResponse:
        passage = get_object_or_404(Passage, key=self.kwargs["key"])
        return self.render(
            409 if conflict else 400 if errors else 200,
            passage=passage,
            form=_selection_form(passage, state),
            given=state.data.dict(),
            version=state.number("version") or passage.version,
            conflict=conflict,
            faults=errors,
            back=self.get_success_url(passage),
        )


def _selection_form(passage: Passage, state: FormState) -> SelectionForm | None:
    """Open the text at the passage's words or, if they are not found, where they should be."""
    text = SourceText.objects.filter(source=passage.source).first()
    if text is None:
        return None
    if hasattr(passage, "excerpt"):
        return SelectionForm(state, text, (passage.excerpt.start, passage.excerpt.end))
    words = words_of(text.content)
    # This copy may begin earlier or later than the one from which the anchors were made.
    excerpts = text.excerpts.select_related("passage")
    nearest = min(
        excerpts,
        key=lambda each: abs(each.passage.place_in_text - passage.place_in_text),
        default=None,
    )
    drift = words.count_before(nearest.start) - nearest.passage.place_in_text if nearest else 0
    at = words.start_of(passage.place_in_text + drift) if passage.anchor else 0
    return SelectionForm(state, text, (at, at))
