"""An informant's consent: recording it, withdrawing it, and erasing their details."""

from functools import cached_property
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied, ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from sources.consent.erasing import Erasure
from sources.consent.mentions import Watch
from sources.consent.standing import standing_consents
from sources.consent.withdrawing import withdraw
from sources.desk.base import DeskView
from sources.fieldwork.forms import ALLOWS, ConsentForm, ShownForm
from sources.models import ConsentRecord, Informant
from sources.models.consent import USES
from sources.records.adding import key_for_adding
from sources.records.admin import refusal_words
from sources.records.changes import Change, ConflictError, apply_change
from sources.records.documents import differences
from sources.records.filters import chosen_page
from sources.records.record import Status, new_key

CONFIRMATION = "erase"


class InformantsPage(DeskView):
    template_name = "desk/fieldwork/informants.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        page = chosen_page(self.request, Paginator(Informant.objects.all(), 200))
        standing = standing_consents(list(page))
        return super().get_context_data(
            page_obj=page, rows=[(each, standing.get(each.pk)) for each in page]
        )


class AboutInformant(DeskView):
    @cached_property
    def informant(self) -> Informant:
        return get_object_or_404(Informant, key=self.kwargs["key"])


class ConsentPage(AboutInformant):
    template_name = "desk/fieldwork/consent.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        informant = self.informant
        shown = {"shown": informant.consent, "pseudonym": informant.pseudonym}
        standing = standing_consents([informant]).get(informant.pk)
        return super().get_context_data(
            informant=informant,
            standing=standing,
            new_key=new_key(),
            allowed={use: ALLOWS[use] for use in USES if standing and use in standing.uses},
            consents=informant.consents.order_by("-given_on", "-id"),
            mentions=list(Watch([informant]).in_archive()) if self.is_editor else (),
            **{"consent_form": ConsentForm(), "shown_form": ShownForm(initial=shown), **context},
        )

    def post(self, request: HttpRequest, key: str) -> HttpResponse:
        actions = {"record": self._record, "withdraw": self._withdraw, "show": self._show_as}
        if request.POST.get("do") not in actions:
            raise BadRequest(f"do must be one of {', '.join(actions)}.")
        self.typed: dict[str, Any] = {}
        try:
            actions[request.POST["do"]]()
        except (ValidationError, ConflictError) as error:
            messages.error(request, refusal_words(error))
            self.informant.refresh_from_db()
            return self.render_to_response(self.get_context_data(**self.typed), status=400)
        return redirect("desk-consent", key)

    def _valid(self, name: str, form: Any) -> Any:
        self.typed[name] = form
        if not form.is_valid():
            raise ValidationError("Nothing was saved: see below.")
        return form

    def _record(self) -> None:
        form = self._valid("consent_form", ConsentForm(self.request.POST))
        values = form.consent(self.informant) | {"status": Status.PUBLISHED.value}
        standing = standing_consents([self.informant]).get(self.informant.pk)
        if standing and standing.given_on > values["given_on"]:
            messages.warning(self.request, "A later consent is on record, and still stands.")
        if standing and not differences(standing, values):
            messages.info(self.request, "This consent is on record already.")
            return
        key = key_for_adding(ConsentRecord, self.request.POST.get("key", ""), values)
        change = Change(ConsentRecord, key, 0, values).with_drafts()
        self.report(apply_change(change, self.author), "The consent is recorded.")

    def _withdraw(self) -> None:
        asked = self.request.POST.get("use", "")
        if asked not in (*USES, "all"):
            raise BadRequest("Name the use that is withdrawn.")
        withdraw(self.informant, set(USES) if asked == "all" else {asked}, self.author, self.reason)
        messages.success(self.request, "It is withdrawn. Visitors no longer see what needed it.")

    def _show_as(self) -> None:
        if not self.is_editor:
            raise PermissionDenied("Only an editor can change how someone is shown.")
        given = self._valid("shown_form", ShownForm(self.request.POST)).cleaned_data
        values = {"consent": given["shown"], "pseudonym": given["pseudonym"]}
        self.report(apply_change(Change.to(self.informant, values), self.author), "It is saved.")


class ErasePage(AboutInformant):
    template_name = "desk/fieldwork/erase.html"
    for_editors = "erase a person’s details"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(
            informant=self.informant, erasure=Erasure(self.informant), confirmation=CONFIRMATION
        )

    def post(self, request: HttpRequest, key: str) -> HttpResponse:
        watch = Watch([self.informant], even_if_named=True)
        try:
            if request.POST.get("confirmation", "").strip().lower() != CONFIRMATION:
                raise ValidationError(f"Type “{CONFIRMATION}” to confirm it.")
            Erasure(self.informant).carry_out(
                self.author, **{name: name in request.POST for name in ("testimony", "mentions")}
            )
        except (ValidationError, ConflictError) as error:
            messages.error(request, refusal_words(error, "Nothing was erased"))
            return redirect("desk-erase", key)
        # Shown once, and never as a message, which would be stored.
        context = {"informant": self.informant, "left": list(watch.in_archive()), "done": True}
        return self.render_to_response(context)
