"""The desk's pages for adding a file to a source, a pack or a term, and for opening it."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect

from sources.desk.editing.generic import CuratorRequiredMixin, DeskView
from sources.desk.editing.kinds import get_model_or_404
from sources.desk.editing.model_admin import refusal_words
from sources.desk.files.upload_form import ACCESS, UploadForm
from sources.fieldwork.files.uploads import attach, tidying
from sources.media.formats import FAMILIES, MOST_PIXELS, names_in
from sources.models import Attachment, Source
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.history import Proposal


class UploadView(DeskView):
    """The script asks for JSON, so that a refusal does not lose the file that was chosen."""

    template_name = "desk/upload.html"

    def owner(self) -> Any:
        model = get_model_or_404(self.kwargs["kind"])
        if model is not Source and "files" not in (each.name for each in model._meta.many_to_many):
            raise Http404
        return get_object_or_404(model, key=self.kwargs["key"])

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        owner = self.owner()
        return super().get_context_data(
            **{"form": UploadForm(owner), **context},
            owner=owner,
            families=[(family, names_in(family)) for family in FAMILIES],
            megapixels=MOST_PIXELS // 1_000_000,
        )

    def post(self, request: HttpRequest, kind: str, key: str) -> HttpResponse:
        form = UploadForm(self.owner(), request.POST, request.FILES)
        is_script = request.headers.get("Accept") == "application/json"
        if form.is_valid():
            try:
                with tidying():
                    form.cleaned_data["file"].store()
                    address = self._keep(form).get_absolute_url()
                return JsonResponse({"next": address}) if is_script else redirect(address)
            except (ValidationError, ConflictError) as error:
                form.add_error(None, refusal_words(error))
        faults = [*form.non_field_errors()]
        faults += [f"{field.label}: {fault}" for field in form for fault in field.errors]
        if is_script:
            return JsonResponse({"faults": faults}, status=400)
        return self.render_to_response(self.get_context_data(form=form, faults=faults), status=400)

    def _keep(self, form: UploadForm) -> Attachment:
        with transaction.atomic():
            outcomes: list[Any] = [attach(form.cleaned_data["file"], form.values(), self.author)]
            file: Attachment = Attachment.objects.get(key=outcomes[0].key)
            if not isinstance(owner := self.owner(), Source):
                keys = sorted([*owner.files.values_list("key", flat=True), file.key])
                outcomes.append(apply_change(Change.to(owner, {"files": keys}), self.author))
        waits = any(isinstance(outcome, Proposal) for outcome in outcomes)
        news = " Showing it waits for an editor, in the queue." if waits else ""
        messages.success(self.request, f"The file is kept.{news}")
        return file


class FileAccessView(CuratorRequiredMixin):
    """Open a file to visitors, or take it back, in one step."""

    def post(self, request: HttpRequest, key: str) -> HttpResponse:
        file = get_object_or_404(Attachment, key=key)
        access = request.POST.get("access", "")
        if access not in ACCESS:
            raise BadRequest(f"access must be one of {', '.join(ACCESS)}.")
        values = ACCESS[access] if access == "public" else {"rights": "restricted"}
        try:
            if request.POST.get("seen") != str(file.version):
                raise ValidationError("Someone has changed this file meanwhile. Look again.")
            self.report(apply_change(Change.to(file, values), self.author), "That is changed.")
        except (ValidationError, ConflictError) as error:
            messages.error(request, refusal_words(error))
        return redirect(file)
