"""Releases at the desk. They are for editors: the reasons for a flag can confirm a hidden name."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.core.files.storage import default_storage
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from archive.models.releases import Release
from archive.publishing.cldf.dataset import claims_by_review
from archive.publishing.releases import lifecycle
from archive.publishing.releases.concerns import concerns_of, digest_of, flagged
from sources.desk.editing.generic import DeskView
from sources.desk.editing.model_admin import describe_error

CONFIRMATION = "pull"
MAX_SHOWN = 100


class EditorRequiredMixin(DeskView):
    for_editors = "look after releases"

    def attempt(self, action: Callable[[], Release], done: str) -> HttpResponse:
        try:
            release = action()
        except ValidationError as error:
            messages.error(self.request, describe_error(error, "Nothing was done"))
            return self.render_to_response(self.get_context_data(), status=400)
        except OSError as error:
            messages.error(self.request, f"The storage failed: {error.strerror or error}.")
            return self.render_to_response(self.get_context_data(), status=503)
        messages.success(self.request, f"{release} {done}.")
        return redirect("desk-release", release.number)


class ReleaseListView(EditorRequiredMixin):
    template_name = "desk/releases.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        releases = list(Release.objects.all())
        return super().get_context_data(
            releases=releases,
            flagged=flagged(releases),
            number=lifecycle.next_number(),
            reviews=claims_by_review(),
        )

    def post(self, request: HttpRequest) -> HttpResponse:
        return self.attempt(self._freeze, "is frozen")

    def _freeze(self) -> Release:
        typed = self.request.POST
        try:
            number = int(typed.get("number", ""))
        except ValueError:
            raise BadRequest("number must be that of the next release.") from None
        site = self.request.build_absolute_uri("/")
        return lifecycle.freeze(number, typed.get("doi", ""), site, self.author)


class ReleaseDetailView(EditorRequiredMixin):
    template_name = "desk/release.html"

    @cached_property
    def release(self) -> Release:
        return get_object_or_404(Release, number=self.kwargs["number"])

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        context = super().get_context_data(confirmation=CONFIRMATION)
        release = self.release
        concerns = concerns_of([release])[release.pk]
        return context | {
            "release": release,
            "concerns": sorted(concerns, key=lambda each: not each.is_open)[:MAX_SHOWN],
            "more": max(len(concerns) - MAX_SHOWN, 0),
            "is_flagged": any(each.is_open for each in concerns),
            "seen": digest_of(concerns),
            "is_stored": default_storage.exists(release.stored_as),
        }

    def post(self, request: HttpRequest, number: int) -> HttpResponse:
        actions = {
            "doi": (self._give_doi, "has its DOI"),
            "keep": (self._keep, "is public again"),
            "pull": (self._pull, "is pulled, and its file is destroyed"),
        }
        if request.POST.get("do") not in actions:
            raise BadRequest(f"do must be one of {', '.join(actions)}.")
        return self.attempt(*actions[request.POST["do"]])

    def _give_doi(self) -> Release:
        lifecycle.give_doi(self.release, self.request.POST.get("doi", ""), self.author)
        return self.release

    def _keep(self) -> Release:
        lifecycle.keep(self.release, self.request.POST.get("seen", ""), self.author)
        return self.release

    def _pull(self) -> Release:
        if self.request.POST.get("confirmation", "").strip().lower() != CONFIRMATION:
            raise ValidationError(f"Type “{CONFIRMATION}” to confirm it.")
        lifecycle.pull(self.release, self.author)
        return self.release
