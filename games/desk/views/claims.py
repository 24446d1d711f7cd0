"""Adding, changing, adopting and removing a variant's claims."""

from functools import cached_property
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.decorators import method_decorator

from games.desk.forms.claims import ClaimForm
from games.desk.progress import unplayable
from games.desk.views.base import ActionView, RecordFormView, VariantMixin, workbench_url
from games.desk.wording import limits
from games.models import Basis, Claim, Parameter, Variant
from sources.desk.editing.confirmation import confirm_warnings
from sources.records.changes.apply import ConflictError, apply_change
from sources.records.documents import Document
from sources.records.history import Revision
from sources.records.record import Status


class ClaimUpdateView(RecordFormView):
    template_name = "desk/claim.html"

    @cached_property
    def record(self) -> Claim:
        """One that was removed while its form was open can be saved again from that form."""
        key = self.kwargs["key"]
        if claim := Claim.objects.filter(key=key).first():
            return claim
        past = Revision.objects.filter(kind=Claim.label(), key=key, document__isnull=False).first()
        if not (past and past.document and self.request.method == "POST"):
            raise Http404
        was = past.document
        return Claim(
            variant=get_object_or_404(Variant, key=was["variant"]),
            parameter=get_object_or_404(Parameter, key=was["parameter"]),
            borrowed_from=Claim.objects.filter(key=was["borrowed_from"]).first(),
        )

    def make_form(self, data: Any) -> ClaimForm:
        return ClaimForm(data, self.record)

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        claim, declared = self.record, context["form"].declared
        others = claim.variant.claims.filter(parameter=claim.parameter).exclude(key=claim.key)
        return super().get_context_data(
            claim=claim,
            variant=claim.variant,
            parameter=claim.parameter,
            others=others.exclude(status=Status.WITHDRAWN),
            limits=declared and limits(claim.parameter, declared),
            back=workbench_url(claim.variant, claim),
            **context,
        )

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # The notice comes first: it may be the other's change that makes this form invalid.
        form, current = self.make_form(request.POST), self.record.version
        form.is_valid()
        seen = form.cleaned_data.get("version", current)
        if seen == current or "key" not in form.cleaned_data:
            return super().post(request, *args, **kwargs)
        form.errors.clear()
        return self.show_conflict(form, ConflictError(seen, current))

    def save(self, form: ClaimForm) -> HttpResponse:
        was = self.record
        values = form.values | ({} if was.pk else self._as_new(form))
        outcome = apply_change(form.change_to(Claim, values).with_drafts(), self.author)
        said = [f"The claim on {was.parameter.name.lower()} is saved.", *form.notes]
        back = workbench_url(was.variant, was)
        if not isinstance(outcome, Claim):
            self.report(outcome, "")
            return redirect(workbench_url(was.variant))
        self.report(outcome, " ".join([*said, unplayable(outcome)]).strip())
        if form.will_cite:
            address = reverse("desk-cite", args=[Claim.label(), outcome.key], query={"next": back})
            return redirect(address)
        return redirect(back)

    def _as_new(self, form: ClaimForm) -> Document:
        """On a published variant, a claim that is yet to be cited waits as a draft rival."""
        variant, adopted = self.record.variant, form.cleaned_data["adopted"]
        values: Document = {"variant": variant.key, "parameter": self.record.parameter.key}
        if not variant.ever_published:
            return values | {"adopted": adopted}
        if form.will_cite:
            form.notes.append("It is a draft rival for now: adopt it once it is cited.")
            return values
        return values | {"adopted": adopted, "status": Status.PUBLISHED.value}


class ClaimCreateView(VariantMixin, ClaimUpdateView):
    @cached_property
    def record(self) -> Claim:
        parameter = get_object_or_404(Parameter, key=self.kwargs["question"])
        standing = self.variant.claims.exclude(status=Status.WITHDRAWN)
        is_first = not standing.filter(parameter=parameter, adopted=True).exists()
        return Claim(
            variant=self.variant, parameter=parameter, basis=Basis.EDITORIAL, adopted=is_first
        )


class ClaimActionView(ActionView):
    @method_decorator(confirm_warnings)
    def post(self, request: HttpRequest, key: str) -> HttpResponse:
        claim = get_object_or_404(Claim, key=key)
        values, done = self.asked(claim)
        is_done = self.press(self.seen(claim, values, done), done)
        is_settled = is_done and (self.is_editor or not claim.variant.ever_published)
        return redirect(workbench_url(claim.variant, claim if is_settled else None))

    def asked(self, claim: Claim) -> tuple[Document | None, str]:
        """The change, and the words for it."""
        raise NotImplementedError


class ClaimAdoptView(ClaimActionView):
    def asked(self, claim: Claim) -> tuple[Document | None, str]:
        shown = {"status": Status.PUBLISHED.value} if claim.variant.ever_published else {}
        return {"adopted": True, **shown}, f"Adopted: {claim.statement}"


class ClaimPublishView(ClaimActionView):
    def asked(self, claim: Claim) -> tuple[Document | None, str]:
        return {"status": Status.PUBLISHED.value}, f"Published: {claim.statement}"


class ClaimRemoveView(ClaimActionView):
    def asked(self, claim: Claim) -> tuple[Document | None, str]:
        if not claim.ever_published:
            return None, f"Removed: {claim.statement}"
        return {"status": Status.WITHDRAWN.value, "adopted": False}, f"Withdrawn: {claim.statement}"
