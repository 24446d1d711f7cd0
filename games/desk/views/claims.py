"""Adding, changing, adopting and removing a variant's claims."""

from functools import cached_property
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.decorators import method_decorator

from games.desk.forms.claims import ClaimForm
from games.desk.forms.stand_ins import StandInForm
from games.desk.progress import unplayable_reason
from games.desk.views.base import (
    ActionView,
    RecordFormView,
    VariantMixin,
    question_url,
    workbench_url,
)
from games.desk.wording import describe_limits
from games.models import Basis, Claim, Kind, Parameter, Variant
from games.rules.rulebook import DraftRulebook
from sources.desk.editing.confirmation import confirm_warnings
from sources.reading.query_parameters import get_query_text
from sources.records.changes.apply import ConflictError, apply_change
from sources.records.documents import Document
from sources.records.history import Revision
from sources.records.record import Status


class ClaimUpdateView(RecordFormView[ClaimForm]):
    model = Claim
    template_name = "desk/claim.html"

    @cached_property
    def claim(self) -> Claim:
        """The stored claim or, for a POST after its deletion, an unsaved one to bring it back."""
        key = self.kwargs["key"]
        if claim := Claim.objects.filter(key=key).first():
            return claim
        revision = Revision.objects.filter(
            kind=Claim.label(), key=key, document__isnull=False
        ).first()
        if not (revision and revision.document and self.request.method == "POST"):
            raise Http404
        document = revision.document
        return Claim(
            variant=get_object_or_404(Variant, key=document["variant"]),
            parameter=get_object_or_404(Parameter, key=document["parameter"]),
            borrowed_from=Claim.objects.filter(key=document["borrowed_from"]).first(),
            stands_in_for=Claim.objects.filter(key=document.get("stands_in_for")).first(),
        )

    @property
    def next_url(self) -> str:
        """Where to go on to, if the curator is going through the open questions in turn."""
        if self.request.GET.get("then") != "next":
            return ""
        after = {"after": self.claim.parameter.slug}
        return reverse("desk-variant-next", args=[self.claim.variant.key], query=after)

    def get_form_class(self) -> type[ClaimForm]:
        return StandInForm if self.claim.stands_in_for else ClaimForm

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"claim": self.claim}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(**kwargs)
        claim, declared = self.claim, context["form"].declared
        others = claim.variant.claims.filter(parameter=claim.parameter).exclude(key=claim.key)
        conventional = DraftRulebook(claim.variant, ()).convention_answers
        return context | {
            "claim": claim,
            "variant": claim.variant,
            "parameter": claim.parameter,
            "others": others.exclude(status=Status.WITHDRAWN),
            "limits": declared and describe_limits(claim.parameter, declared),
            "back": workbench_url(claim.variant, claim),
            "conventional": not claim.pk and conventional.get(claim.parameter.slug),
        }

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # Report a conflict before any error, since the other user's change may be its cause.
        form, current = self.get_form(), self.claim.version
        form.is_valid()
        seen = form.cleaned_data.get("version", current)
        if seen == current or "key" not in form.cleaned_data:
            return super().post(request, *args, **kwargs)
        form.errors.clear()
        return self.form_conflict(form, ConflictError(seen, current))

    def save(self, form: ClaimForm) -> HttpResponse:
        claim = self.claim
        values = form.values | ({} if claim.pk else self.get_creation_values(form))
        adopted = claim.variant.claims.filter(parameter=claim.parameter, adopted=True)
        rows = list(adopted.exclude(key=claim.key).exclude(row=""))
        outcome = apply_change(form.make_change(Claim, values).with_drafts(), self.author)
        if not isinstance(outcome, Claim):
            self.report(outcome, "")
            return redirect(self.next_url or workbench_url(claim.variant))
        sentences = [f"The claim on {claim.parameter.name.lower()} is saved.", *form.notes]
        sentences += [f"It takes the place of: {row.gloss}" for row in rows if row not in adopted]
        self.report(outcome, " ".join([*sentences, unplayable_reason(outcome)]).strip())
        back = self.next_url or workbench_url(claim.variant, claim)
        if self.next_url and claim.parameter.kind == Kind.TABLE:
            back = question_url(claim.variant, claim.parameter)
        if form.will_cite:
            url = reverse("desk-cite", args=[Claim.label(), outcome.key], query={"next": back})
            return redirect(url)
        return redirect(back)

    def get_creation_values(self, form: ClaimForm) -> Document:
        """Return a new claim's extra values. On a published variant it is a draft until cited."""
        variant, adopted = self.claim.variant, form.cleaned_data["adopted"]
        values: Document = {"variant": variant.key, "parameter": self.claim.parameter.key}
        if not variant.ever_published:
            return values | {"adopted": adopted}
        if form.will_cite:
            form.notes.append("It is a draft rival for now: adopt it once it is cited.")
            return values
        return values | {"adopted": adopted, "status": Status.PUBLISHED.value}


class ClaimCreateView(VariantMixin, ClaimUpdateView):
    """`?rival-of=KEY` starts from a row's values, and `?stands-in-for=KEY` makes a stand-in."""

    @cached_property
    def claim(self) -> Claim:
        parameter = get_object_or_404(Parameter, key=self.kwargs["question"])
        claim = Claim(variant=self.variant, parameter=parameter, basis=Basis.EDITORIAL)
        standing = self.variant.claims.filter(parameter=parameter).exclude(status=Status.WITHDRAWN)
        if key := get_query_text(self.request, "stands-in-for"):
            claim.stands_in_for = get_object_or_404(standing, key=key, stands_in_for=None)
            claim.adopted = True
        elif key := get_query_text(self.request, "rival-of"):
            row = get_object_or_404(standing, key=key)
            claim.value, claim.row = row.value, row.row
        else:
            claim.adopted = parameter.kind == Kind.TABLE or not standing.filter(adopted=True)
        return claim


class ClaimActionView(ActionView):
    @method_decorator(confirm_warnings)
    def post(self, request: HttpRequest, key: str) -> HttpResponse:
        claim = get_object_or_404(Claim, key=key)
        values, message = self.get_action(claim)
        is_done = self.apply(self.make_change(claim, values, message), message)
        is_settled = is_done and (self.is_editor or not claim.variant.ever_published)
        return redirect(workbench_url(claim.variant, claim if is_settled else None))

    def get_action(self, claim: Claim) -> tuple[Document | None, str]:
        """Return the values of the change, and its message."""
        raise NotImplementedError


class ClaimAdoptView(ClaimActionView):
    def get_action(self, claim: Claim) -> tuple[Document | None, str]:
        shown = {"status": Status.PUBLISHED.value} if claim.variant.ever_published else {}
        return {"adopted": True, **shown}, f"Adopted: {claim.statement}"


class ClaimSetAsideView(ClaimActionView):
    """A row can be kept on record and left out of play, with no rival in its place."""

    def get_action(self, claim: Claim) -> tuple[Document | None, str]:
        return {"adopted": False}, f"Set aside: {claim.statement}"


class ClaimPublishView(ClaimActionView):
    def get_action(self, claim: Claim) -> tuple[Document | None, str]:
        return {"status": Status.PUBLISHED.value}, f"Published: {claim.statement}"


class ClaimRemoveView(ClaimActionView):
    def get_action(self, claim: Claim) -> tuple[Document | None, str]:
        if not claim.ever_published:
            return None, f"Removed: {claim.statement}"
        return {"status": Status.WITHDRAWN.value, "adopted": False}, f"Withdrawn: {claim.statement}"
