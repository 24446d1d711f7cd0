"""An informant's consents: recording them, and withdrawing them."""

from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from sources.desk.editing.generic import DeskListView, DeskView
from sources.desk.editing.model_admin import describe_error
from sources.desk.fieldwork.forms import NO_INTERVIEW_LABEL, DisplayNameForm, OccasionConsentForm
from sources.fieldwork.consent.standing import Consents, occasions_of
from sources.fieldwork.consent.withdrawals import withdraw, withdraw_from
from sources.fieldwork.masking.mentions import MentionFinder
from sources.models import ConsentRecord, Informant, Source
from sources.models.consent import USES
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.changes.idempotency import key_for_adding
from sources.records.documents import changed_values
from sources.records.record import Status, new_key

FormT = TypeVar("FormT", bound=forms.Form)
#: The form value for consent outside any interview. It cannot clash: no key has an underscore.
NO_INTERVIEW = "no_interview"


class InformantListView(DeskListView[Informant]):
    model = Informant
    template_name = "desk/fieldwork/informants.html"
    paginate_by = 200

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data()
        informants = list(context["page_obj"])
        consents = Consents(informants)
        context["rows"] = [(informant, consents.of(informant)) for informant in informants]
        return context


class BaseInformantView(DeskView):
    @cached_property
    def informant(self) -> Informant:
        return get_object_or_404(Informant, key=self.kwargs["key"])


class ConsentView(BaseInformantView):
    template_name = "desk/fieldwork/consent.html"

    @cached_property
    def occasions(self) -> dict[str, Source | None]:
        return {**{each.key: each for each in occasions_of(self.informant)}, NO_INTERVIEW: None}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        informant, consents = self.informant, Consents([self.informant])
        standing = [
            (key, source, consents.at(informant, source)) for key, source in self.occasions.items()
        ]
        shown = {name: getattr(informant, name) for name in ("pseudonym", "other_names")}
        unbound_forms = {
            "consent_form": OccasionConsentForm(self.occasions),
            "shown_form": DisplayNameForm(initial=shown | {"shown": informant.consent}),
        }
        return super().get_context_data(
            informant=informant,
            standing=[
                (key, source, consent, [use for use in USES if consent and use in consent.uses])
                for key, source, consent in standing
                if source or consent
            ],
            outside=NO_INTERVIEW_LABEL,
            new_key=new_key(),
            allowed=[
                use for use in USES if any(use in each.uses for each in consents.of(informant))
            ],
            consents=informant.consents.order_by("-given_on", "-id"),
            mentions=list(MentionFinder([informant]).in_archive()) if self.is_editor else (),
            **unbound_forms | kwargs,
        )

    def post(self, request: HttpRequest, key: str) -> HttpResponse:
        actions = {
            "record": self._record_consent,
            "withdraw": self._withdraw_consent,
            "show": self._set_display_name,
        }
        if request.POST.get("do") not in actions:
            raise BadRequest(f"do must be one of {', '.join(actions)}.")
        self.bound_forms: dict[str, forms.Form] = {}
        try:
            actions[request.POST["do"]]()
        except (ValidationError, ConflictError) as error:
            messages.error(request, describe_error(error))
            self.informant.refresh_from_db()
            return self.render_to_response(self.get_context_data(**self.bound_forms), status=400)
        return redirect("desk-consent", key)

    def _validate(self, name: str, form: FormT) -> FormT:
        self.bound_forms[name] = form
        if not form.is_valid():
            raise ValidationError("Nothing was saved: see below.")
        return form

    def _record_consent(self) -> None:
        form = self._validate(
            "consent_form", OccasionConsentForm(self.occasions, self.request.POST)
        )
        values = form.get_document(self.informant, form.source) | {"status": Status.PUBLISHED.value}
        standing = Consents([self.informant]).at(self.informant, form.source)
        if standing and standing.given_on > values["given_on"]:
            messages.warning(self.request, "A later consent is on record, and still stands.")
        if standing and standing.uses == standing.granted and not changed_values(standing, values):
            messages.info(self.request, "This consent is on record already.")
            return
        key = key_for_adding(ConsentRecord, self.request.POST.get("key", ""), values)
        change = Change(ConsentRecord, key, 0, values).with_drafts()
        self.report(apply_change(change, self.author), "The consent is recorded.")

    def _withdraw_consent(self) -> None:
        use, occasion = self.request.POST.get("use", ""), self.request.POST.get("occasion")
        if use not in (*USES, "all"):
            raise BadRequest("Name the use that is withdrawn.")
        uses = set(USES) if use == "all" else {use}
        if occasion is None:
            withdraw(self.informant, uses, self.author)
        elif occasion in self.occasions:
            withdraw_from(self.occasions[occasion], self.informant, uses, self.author)
        else:
            raise BadRequest("They have no part in that occasion.")
        messages.success(self.request, "It is withdrawn. Visitors no longer see what needed it.")

    def _set_display_name(self) -> None:
        if not self.is_editor:
            raise PermissionDenied("Only an editor can change how someone is shown.")
        data = self._validate("shown_form", DisplayNameForm(self.request.POST)).cleaned_data
        values = {
            "consent": data["shown"],
            "pseudonym": data["pseudonym"],
            "other_names": data["other_names"],
        }
        seen = self.request.POST.get("seen", "")
        base = int(seen) if seen.isdecimal() and len(seen) < 10 else None
        change = replace(Change.to(self.informant, values), base=base)
        self.report(apply_change(change, self.author), "It is saved.")
