"""The pages of an import: choosing a file, its preview, and what came of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.contrib import messages
from django.core.exceptions import RequestDataTooBig
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils.decorators import method_decorator
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from sources.desk.editing.generic import CuratorRequiredMixin
from sources.desk.imports.forms import OptionsForm, UploadForm
from sources.desk.imports.plans import Outcome, Planner, make_plan
from sources.desk.imports.progress import stream_progress
from sources.desk.imports.publishing import fetch_records, publications
from sources.desk.imports.saving.writing import StoppedError, all_or_nothing, apply_all
from sources.desk.imports.stash import Result, StashedImport
from sources.desk.imports.uploads import MAX_BYTES, Choices, too_large_message
from sources.records.record import Status

PAGE = 100
#: How long a request waits for another import to end. It occupies one of the server's threads.
WAIT_SECONDS = 5
#: Room in a request for what a form sends besides its file.
_ENVELOPE = 1_100_000


@dataclass(frozen=True)
class Importer:
    """`name` is that of its first page, and `options` are the fields of `OptionsForm` it heeds."""

    name: str
    title: str
    template: str
    planner: Planner
    options: tuple[str, ...]

    def urls(self, route: str) -> list[URLPattern]:
        return [
            path(route, ImportUploadView.as_view(importer=self), name=self.name),
            path(
                f"{route}<slug:token>/",
                ImportPreviewView.as_view(importer=self),
                name=f"{self.name}-file",
            ),
        ]


class BaseImportView(CuratorRequiredMixin):
    importer: Importer = None  # type: ignore[assignment]

    def page(self, template: str, status: int = 200, **context: Any) -> HttpResponse:
        return render(self.request, template, {"importer": self.importer, **context}, status=status)


# The check for forgery reads the whole request, so it waits until the size has been looked at.
@method_decorator(csrf_exempt, name="dispatch")
class ImportUploadView(BaseImportView):
    def get(self, request: HttpRequest) -> HttpResponse:
        return self.page(self.importer.template, form=UploadForm())

    def post(self, request: HttpRequest) -> HttpResponse:
        length = request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length) > MAX_BYTES + _ENVELOPE:
            return self._too_large(too_large_message("That"))
        try:
            form = UploadForm(request.POST, request.FILES)
        except RequestDataTooBig:
            return self._too_large("That is too much to paste. Save it as a file, and choose that.")
        return self._keep(request, form)

    def _too_large(self, refusal: str) -> HttpResponse:
        return self.page(self.importer.template, 413, form=UploadForm(), refusal=refusal)

    @method_decorator(csrf_protect)
    def _keep(self, request: HttpRequest, form: UploadForm) -> HttpResponse:
        if form.is_valid():
            token = StashedImport.keep(form.upload(), self.importer.name, self.author.user)
            return redirect(f"{self.importer.name}-file", token)
        return self.page(self.importer.template, form=form)


class ImportPreviewView(BaseImportView):
    """Once the file has been imported, the same address shows the result."""

    def get(self, request: HttpRequest, token: str) -> HttpResponse:
        if not (kept := self._kept(token)):
            return redirect(self.importer.name)
        if result := kept.result:
            return self._done(kept.name, result)
        form = self._choices(request.GET)
        plan = make_plan(self.importer.planner, kept.upload, form.chosen(), self.author)
        shown = request.GET.get("show", "")
        rows = [row for row in plan.rows if row.outcome == shown or shown not in list(Outcome)]
        return self.page(
            "desk/import/preview.html",
            name=kept.name,
            plan=plan,
            form=form,
            shown=shown,
            findings=Paginator(plan.findings(), PAGE).get_page(request.GET.get("problems")),
            page_obj=Paginator(rows, PAGE).get_page(request.GET.get("page")),
        )

    def post(self, request: HttpRequest, token: str) -> HttpResponseBase:
        if not (kept := self._kept(token)):
            return redirect(self.importer.name)
        if kept.result and "publish" in request.POST:
            work = partial(self._publish, kept.name, kept.result)
            doing = "Publishing" if self.is_editor else "Writing the proposals"
        elif kept.result:
            return redirect(request.path)
        else:
            work = partial(self._import, token, self._choices(request.POST).chosen())
            doing = "Importing"
        context = {"importer": self.importer, "doing": doing, "back": request.get_full_path()}
        steps = all_or_nothing(work, WAIT_SECONDS)
        return stream_progress(request, steps, context | {"next": request.path})

    def _done(self, name: str, result: Result) -> HttpResponse:
        page = Paginator(result.top_level, PAGE).get_page(self.request.GET.get("page"))
        records = list(fetch_records(list(page)))
        return self.page(
            "desk/import/done.html",
            name=name,
            result=result,
            page_obj=page,
            records=[(record, record._meta.verbose_name) for record in records],
            drafts=any(record.status == Status.DRAFT for record in records),
            unasked=bool(publications(result.top_level, "")),
            is_editor=self.is_editor,
        )

    def _kept(self, token: str) -> StashedImport | None:
        kept = StashedImport.find(token, self.importer.name, self.author.user)
        if not kept:
            messages.warning(self.request, "That file is no longer kept. Choose it again.")
        return kept

    def _choices(self, given: Any) -> OptionsForm:
        form = OptionsForm(given)
        offered = {*self.importer.options, *(["drafts"] if self.is_editor else [])}
        form.fields = {name: field for name, field in form.fields.items() if name in offered}
        return form

    def _import(self, token: str, choices: Choices) -> Iterator[int]:
        # Read again, since the button may have been pressed twice.
        kept = self._kept(token)
        if not kept or kept.result:
            return
        plan = make_plan(self.importer.planner, kept.upload, choices, self.author)
        if plan.errors:
            raise StoppedError(f"The file has errors. The first is: {plan.findings()[0].message}")
        yield from apply_all(plan.changes, self.author)
        kept.finish(Result.of(plan))

    def _publish(self, name: str, result: Result) -> Iterator[int]:
        changes = publications(result.top_level, f"Imported from {name}.")
        yield from apply_all(changes, self.author)
