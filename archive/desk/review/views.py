"""The review screen."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.decorators import method_decorator

from archive.desk.review.checklist import Checklist, Item, word_lists
from archive.desk.review.forms import correction_form
from archive.desk.review.sheet import Sheet
from games.desk.forms.claims import ClaimForm
from sources.desk.editing.autocomplete import get_search_term
from sources.desk.editing.confirmation import confirm_warnings
from sources.desk.editing.conflicts import ConflictNotice, resubmission
from sources.desk.editing.differences import Comparer
from sources.desk.editing.generic import DeskView, get_edit_url
from sources.reading.query_parameters import get_query_flag
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.changes.proposals import open_queries, raise_query, settle_queries
from sources.records.documents import error_messages
from sources.records.history import Proposal

CHANGED = "It or its passages changed after it was shown to you. Here it is as it stands now."
GONE = "That record is no longer among those under review."


class ReviewView(DeskView):
    """Shows the record that is `?at=`, or else the first that is due `?after=` another.

    With nothing chosen for review, it offers the choice.
    """

    @cached_property
    def checklist(self) -> Checklist:
        return Checklist(self.request)

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        checklist = self.checklist
        if not checklist.query:
            context = {
                "scope": checklist.scope,
                "word_lists": word_lists(Comparer(self.is_editor)),
                "queries": open_queries().count(),
            }
            return render(request, "desk/review/choose.html", context)
        after = checklist.find(get_search_term(request, "after"))
        item = checklist.find(get_search_term(request, "at")) or checklist.next_after(after)
        if item is None:
            return self._render("desk/review/done.html")
        sheet = self._sheet(item)
        form = correction_form(sheet.record) if get_query_flag(request, "correct") else None
        return self._render_sheet(item, sheet, form=form)

    @method_decorator(confirm_warnings)
    def post(self, request: HttpRequest) -> HttpResponse:
        actions = {"accept": self._accept, "correct": self._correct, "query": self._query}
        if not self.checklist.query or request.POST.get("do") not in actions:
            raise BadRequest(f"Say what is under review, and whether to {', '.join(actions)}.")
        item = self.checklist.find(get_search_term(request, "at"))
        if item is None:
            messages.error(request, f"Nothing was saved. {GONE}")
            return redirect(self.checklist.url())
        refusal = actions[request.POST["do"]](item, self._sheet(item))
        return refusal or redirect(self.checklist.url(after=item))

    def _sheet(self, item: Item) -> Sheet:
        return Sheet(get_object_or_404(item.model, key=item.key), self.author)

    def _accept(self, item: Item, sheet: Sheet) -> HttpResponse | None:
        if self.request.POST.get("seen") != sheet.fingerprint:
            return self._render_sheet(item, sheet, 409, faults=[CHANGED])
        try:
            self._review(sheet, Change.to(sheet.record, {}, "Reviewed."), "Accepted")
        except ConflictError:
            return self._render_sheet(item, self._sheet(item), 409, faults=[CHANGED])
        except ValidationError as error:
            return self._render_sheet(item, sheet, 400, faults=error_messages(error))
        return None

    def _correct(self, item: Item, sheet: Sheet) -> HttpResponse | None:
        form, current = correction_form(sheet.record, data=self.request.POST), sheet.record.version
        is_valid = form.is_valid()
        try:
            if (seen := form.cleaned_data.get("version", current)) != current:
                raise ConflictError(seen, current)
            if self.request.POST.get("seen") != sheet.fingerprint:
                return self._render_sheet(item, sheet, 409, form=form, faults=[CHANGED])
            if is_valid:
                change = form.make_change(item.model, form.values)
                change = replace(change, reason=change.reason or "Corrected in review.")
                self._review(sheet, change.with_drafts(), "Corrected")
                for note in form.notes if isinstance(form, ClaimForm) else ():
                    messages.info(self.request, note)
                return None
        except ValidationError as error:
            form.add_model_errors(error)
        except ConflictError as error:
            form.errors.clear()
            form.data = resubmission(self.request.POST, error)
            conflict = ConflictNotice.of(item.model, item.key, error, self.is_editor)
            return self._render_sheet(item, self._sheet(item), 409, form=form, conflict=conflict)
        return self._render_sheet(item, sheet, 400, form=form)

    def _review(self, sheet: Sheet, change: Change, verb: str) -> None:
        with transaction.atomic():
            outcome = apply_change(replace(change, is_review=True), self.author)
            settle_queries(sheet.open_queries(), self.author)
        result = "waits for an editor" if isinstance(outcome, Proposal) else "is marked as reviewed"
        messages.success(self.request, f"{verb}: “{sheet.record}” {result}.")

    def _query(self, item: Item, sheet: Sheet) -> None:
        raise_query(sheet.record, self.author, self.reason)
        messages.success(self.request, f"Queried: “{sheet.record}” is in the queue.")

    def _render_sheet(
        self, item: Item, sheet: Sheet, status: int = 200, **context: object
    ) -> HttpResponse:
        checklist, before = self.checklist, self.checklist.before(item)
        return self._render(
            "desk/review/sheet.html",
            status,
            item=item,
            sheet=sheet,
            record=sheet.record,
            number=checklist.items.index(item) + 1,
            here=checklist.url(at=item),
            skip_url=checklist.url(after=item),
            back_url=before and checklist.url(at=before),
            edit_url=get_edit_url(sheet.record),
            **context,
        )

    def _render(self, template: str, status: int = 200, **context: object) -> HttpResponse:
        shared = {
            "view": self,
            "checklist": self.checklist,
            "title": self.checklist.title(Comparer(self.is_editor)),
            # They are shown beside the progress, and not at the top of the page.
            "messages": (),
            "notes": messages.get_messages(self.request),
        }
        return render(self.request, template, shared | context, status=status)
