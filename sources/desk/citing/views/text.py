"""Attaching a text to a source, or replacing it, after a preview."""

from functools import cached_property
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from sources.desk.citing.saving import open_proposals
from sources.desk.citing.steps import FormState, is_public
from sources.desk.citing.upload import PASTED, EncodingForm, TextUpload
from sources.desk.citing.views.base import NextURLView
from sources.models import Source, SourceText
from sources.records.changes.apply import ConflictError, apply_change
from sources.records.documents import error_messages
from sources.records.record import Status
from sources.records.untrusted.text_files import MAX_BYTES, UnreadableError
from sources.texts.attaching import Fit, attachment, publication
from sources.texts.quotations import Copy


class AttachTextView(NextURLView):
    template_name = "desk/text.html"

    @cached_property
    def source(self) -> Source:
        return get_object_or_404(Source, key=self.kwargs["key"])

    @property
    def text(self) -> SourceText | None:
        return SourceText.objects.filter(source=self.source).first()

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._render()

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        state, upload = FormState(request.POST), None
        try:
            if state.text("do") == "publish":
                return self._publish(state)
            ticket = state.text("ticket")
            upload = (
                TextUpload.from_stash(request, self.source, ticket)
                if ticket
                else TextUpload.from_request(request, self.source)
            )
            return self._preview_or_attach(upload, state)
        except (UnreadableError, ConflictError) as error:
            return self._render([str(error)], upload=upload)
        except ValidationError as error:
            return self._render(error_messages(error), upload=upload)

    def _preview_or_attach(self, upload: TextUpload, state: FormState) -> HttpResponse:
        file = upload.read(state.text("encoding"))
        fit = Fit.of(self.source, file.text)
        preview: dict[str, Any] = {"upload": upload, "file": file, "fit": fit}
        if state.text("do") != "attach" or state.text("encoding") != state.text("previewed"):
            return self._render(**preview)
        with transaction.atomic():
            change = attachment(self.source, file.text, fit, self.author)
            text = self.text
            if text and text.content != file.text and text.version != state.number("version"):
                error = (
                    "Someone attached another copy meanwhile. Look again at what yours would do."
                )
                return self._render([error], **preview)
            if fit.is_doubtful and not state.text("regardless"):
                return self._render(
                    ["Tick the box if you mean to attach it all the same."], **preview
                )
            outcome = apply_change(change, self.author)
            self.report(outcome, f"The text is attached. {fit}")
            if isinstance(outcome, SourceText) and outcome.status == Status.DRAFT:
                self._propose_publication(outcome)
        return redirect(self.get_next_url() or self.request.path)

    def _propose_publication(self, text: SourceText) -> None:
        """Propose to publish a draft text, if visitors could then read it."""
        if self.source.is_open and is_public(self.source):
            apply_change(publication(text), self.author)
            messages.info(self.request, "Visitors will see its words once an editor accepts it.")

    def _publish(self, state: FormState) -> HttpResponse:
        with transaction.atomic():
            text = self.text
            if text is None:
                raise ValidationError("There is no text to publish.")
            if text.status != Status.PUBLISHED and text.version != state.number("version"):
                raise ValidationError("Someone attached another copy meanwhile. Look at it first.")
            self.report(apply_change(publication(text), self.author), "The text is published.")
        return redirect(self.request.get_full_path())

    def _render(self, errors: list[str] | None = None, **preview: object) -> HttpResponse:
        text, data = self.text, self.request.POST.dict()
        anchored = self.source.passages.exclude(anchor="")
        return self.render(
            400 if errors else 200,
            source=self.source,
            source_is_public=is_public(self.source),
            text=text,
            anchored=anchored.count(),
            not_found=anchored.filter(excerpt__isnull=True),
            misquoted=text and Copy(self.source, text.content).lacking(self.source.passages.all()),
            waiting=text
            and open_proposals(SourceText, text.key).filter(version=text.version).count(),
            encoding=EncodingForm(initial={"encoding": data.get("encoding", "")}),
            given=data,
            most_bytes=MAX_BYTES,
            most_megabytes=MAX_BYTES // 1_000_000,
            pasted_name=PASTED,
            faults=errors,
            back=self.get_success_url(self.source),
            **preview,
        )
