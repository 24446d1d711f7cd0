"""Uploading a file to a source, a pack or a term, and changing who may see it."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.generic import View

from sources.desk.editing.generic import CuratorRequiredMixin, DeskFormView
from sources.desk.editing.kinds import get_model_or_404
from sources.desk.editing.model_admin import describe_error
from sources.desk.files.upload_form import ACCESS, UploadForm
from sources.fieldwork.files.uploads import attach, cleanup_on_rollback
from sources.media.formats import FAMILIES, MAX_PIXELS, names_in
from sources.models import Attachment, Source
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.documents import document_of
from sources.records.history import Proposal
from sources.records.record import Record


class UploadView(DeskFormView[UploadForm]):
    """JavaScript asks for JSON, so that an error does not clear the file input."""

    template_name = "desk/upload.html"
    form_class = UploadForm

    @property
    def wants_json(self) -> bool:
        return self.request.headers.get("Accept") == "application/json"

    def get_owner(self) -> Record:
        model = get_model_or_404(self.kwargs["kind"])
        if model is not Source and "files" not in (each.name for each in model._meta.many_to_many):
            raise Http404
        return get_object_or_404(model, key=self.kwargs["key"])

    def get_form_kwargs(self) -> dict[str, Any]:
        return {"owner": self.get_owner(), **super().get_form_kwargs()}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            owner=self.get_owner(),
            families=[(family, names_in(family)) for family in FAMILIES],
            megapixels=MAX_PIXELS // 1_000_000,
            **kwargs,
        )

    def form_valid(self, form: UploadForm) -> HttpResponse:
        try:
            with cleanup_on_rollback():
                form.cleaned_data["file"].store()
                url = self._save(form).get_absolute_url()
        except (ValidationError, ConflictError) as error:
            form.add_error(None, describe_error(error))
            return self.form_invalid(form)
        return JsonResponse({"next": url}) if self.wants_json else redirect(url)

    def form_invalid(self, form: UploadForm) -> HttpResponse:
        errors = [*form.non_field_errors()]
        errors += [f"{field.label}: {error}" for field in form for error in field.errors]
        if self.wants_json:
            return JsonResponse({"faults": errors}, status=400)
        return self.render_to_response(self.get_context_data(form=form, faults=errors), status=400)

    def _save(self, form: UploadForm) -> Attachment:
        with transaction.atomic():
            outcomes: list[Record | Proposal] = [
                attach(form.cleaned_data["file"], form.get_document(), self.author)
            ]
            file = Attachment.objects.get(key=outcomes[0].key)
            if not isinstance(owner := self.get_owner(), Source):
                keys = sorted([*document_of(owner)["files"], file.key])
                outcomes.append(apply_change(Change.to(owner, {"files": keys}), self.author))
        is_proposed = any(isinstance(outcome, Proposal) for outcome in outcomes)
        note = " Showing it waits for an editor, in the queue." if is_proposed else ""
        messages.success(self.request, f"The file is kept.{note}")
        return file


class FileAccessView(CuratorRequiredMixin, View):
    """Opens a file to visitors, or restricts it, in one step."""

    def post(self, request: HttpRequest, key: str) -> HttpResponse:
        file = get_object_or_404(Attachment, key=key)
        access = request.POST.get("access", "")
        if access not in ACCESS:
            raise BadRequest(f"access must be one of {', '.join(ACCESS)}.")
        values = ACCESS[access] if access == "public" else {"rights": "restricted"}
        try:
            self.check_version(file.version, "this file")
            self.report(apply_change(Change.to(file, values), self.author), "That is changed.")
        except (ValidationError, ConflictError) as error:
            messages.error(request, describe_error(error))
        return redirect(file)
