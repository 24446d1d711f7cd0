"""The views of an import: the upload, the preview and the result."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from django.contrib import messages
from django.core.exceptions import RequestDataTooBig
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.decorators import method_decorator
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.generic import View

from sources.desk.editing.generic import CuratorRequiredMixin
from sources.desk.editing.kinds import not_withdrawn
from sources.desk.imports.forms import OptionsForm, UploadForm
from sources.desk.imports.plans import Outcome, Plan, Planner, make_plan
from sources.desk.imports.progress import stream_progress
from sources.desk.imports.publishing import fetch_records, publication_changes
from sources.desk.imports.saving.writing import ImportAbortedError, apply_all, run_atomically
from sources.desk.imports.stash import ImportResult, StashedImport
from sources.desk.imports.uploads import MAX_BYTES, ImportOptions, too_large_message
from sources.records.record import Record, Status

PAGE_SIZE = 100
#: How long a request waits for another import to end. It occupies one of the server's threads.
WAIT_SECONDS = 5
#: The bytes allowed in a request for the form's other fields.
_FORM_OVERHEAD = 1_100_000


@dataclass(frozen=True)
class Importer:
    """One kind of import. `name` is its URL name, and `options` its fields of `OptionsForm`.

    If a file adds to one record of an `owner_model`, the route has that record's `key`, and
    `owner_route` is the URL name of its page at the desk.
    """

    name: str
    title: str
    template: str
    planner: Planner
    options: tuple[str, ...]
    owner_model: type[Record] | None = None
    owner_route: str = ""

    def urls(self, route: str) -> list[URLPattern]:
        return [
            path(route, ImportUploadView.as_view(importer=self), name=self.name),
            path(
                f"{route}<slug:token>/",
                ImportPreviewView.as_view(importer=self),
                name=f"{self.name}-file",
            ),
        ]


class BaseImportView(CuratorRequiredMixin, View):
    importer: Importer = None  # type: ignore[assignment]

    @cached_property
    def owner(self) -> Record | None:
        model = self.importer.owner_model
        return get_object_or_404(not_withdrawn(model), key=self.kwargs["key"]) if model else None

    @property
    def start_url(self) -> str:
        """The URL of the upload form. A file is stashed under it, and so stays with its owner."""
        return reverse(self.importer.name, args=[self.owner.key] if self.owner else [])

    def render(self, template: str, status: int = 200, **context: object) -> HttpResponse:
        context |= {"importer": self.importer, "start_url": self.start_url}
        if owner := self.owner:
            owner_url = reverse(self.importer.owner_route, args=[owner.key])
            context |= {"owner": owner, "owner_url": owner_url}
        return render(self.request, template, context, status=status)


# The CSRF check reads the whole body, so it is put off until the size has been checked.
@method_decorator(csrf_exempt, name="dispatch")
class ImportUploadView(BaseImportView):
    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        return self.render(self.importer.template, form=UploadForm())

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        length = request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length) > MAX_BYTES + _FORM_OVERHEAD:
            return self._too_large(too_large_message("That"))
        try:
            form = UploadForm(request.POST, request.FILES)
        except RequestDataTooBig:
            return self._too_large("That is too much to paste. Save it as a file, and choose that.")
        return self._stash_upload(request, form)

    def _too_large(self, message: str) -> HttpResponse:
        return self.render(self.importer.template, 413, form=UploadForm(), refusal=message)

    @method_decorator(csrf_protect)
    def _stash_upload(self, request: HttpRequest, form: UploadForm) -> HttpResponse:
        if form.is_valid():
            token = StashedImport.create(request, self.start_url, form.get_upload())
            return redirect(f"{self.importer.name}-file", *self.kwargs.values(), token)
        return self.render(self.importer.template, form=form)


class ImportPreviewView(BaseImportView):
    """Previews the import, and runs it on POST. Afterwards the same URL shows the result."""

    def get(self, request: HttpRequest, token: str, **kwargs: Any) -> HttpResponse:
        if not (stashed := self._get_stashed(token)):
            return redirect(self.start_url)
        if result := stashed.result:
            return self._render_result(stashed.name, result)
        form = self._get_options_form(request.GET)
        plan = self._make_plan(stashed, form.get_options())
        shown = request.GET.get("show", "")
        rows = [row for row in plan.rows if row.outcome == shown or shown not in list(Outcome)]
        return self.render(
            "desk/import/preview.html",
            name=stashed.name,
            plan=plan,
            form=form,
            shown=shown,
            findings=Paginator(plan.findings(), PAGE_SIZE).get_page(request.GET.get("problems")),
            page_obj=Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page")),
        )

    def post(self, request: HttpRequest, token: str, **kwargs: Any) -> HttpResponseBase:
        if not (stashed := self._get_stashed(token)):
            return redirect(self.start_url)
        if stashed.result and "publish" in request.POST:
            work = partial(self._publish, stashed.name, stashed.result)
            doing = "Publishing" if self.is_editor else "Writing the proposals"
        elif stashed.result:
            return redirect(request.path)
        else:
            work = partial(self._import, token, self._get_options_form(request.POST).get_options())
            doing = "Importing"
        context = {"importer": self.importer, "doing": doing, "back": request.get_full_path()}
        steps = run_atomically(work, WAIT_SECONDS)
        return stream_progress(request, steps, context | {"next": request.path})

    def _render_result(self, name: str, result: ImportResult) -> HttpResponse:
        page = Paginator(result.top_level, PAGE_SIZE).get_page(self.request.GET.get("page"))
        records = list(fetch_records(list(page)))
        return self.render(
            "desk/import/done.html",
            name=name,
            result=result,
            page_obj=page,
            records=[(record, record._meta.verbose_name) for record in records],
            drafts=any(record.status == Status.DRAFT for record in records),
            unasked=bool(publication_changes(result.top_level, "")),
            is_editor=self.is_editor,
        )

    def _get_stashed(self, token: str) -> StashedImport | None:
        stashed = StashedImport.find(self.request, self.start_url, token)
        if not stashed:
            messages.warning(self.request, "That file is no longer kept. Choose it again.")
        return stashed

    def _get_options_form(self, data: QueryDict) -> OptionsForm:
        form = OptionsForm(data)
        offered = {*self.importer.options, *(["drafts"] if self.is_editor else [])}
        form.fields = {name: field for name, field in form.fields.items() if name in offered}
        return form

    def _make_plan(self, stashed: StashedImport, choices: ImportOptions) -> Plan:
        choices = replace(choices, owner=self.owner.slug if self.owner else "")
        return make_plan(self.importer.planner, stashed.upload, choices, self.author)

    def _import(self, token: str, choices: ImportOptions) -> Iterator[int]:
        # Read again, since the button may have been pressed twice.
        stashed = self._get_stashed(token)
        if not stashed or stashed.result:
            return
        plan = self._make_plan(stashed, choices)
        if plan.errors:
            raise ImportAbortedError(
                f"The file has errors. The first is: {plan.findings()[0].message}"
            )
        yield from apply_all(plan.changes, self.author, plan.lines)
        stashed.finish(plan)

    def _publish(self, name: str, result: ImportResult) -> Iterator[int]:
        changes = publication_changes(result.top_level, f"Imported from {name}.")
        yield from apply_all(changes, self.author)
