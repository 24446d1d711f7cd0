"""The lab's experiments in the API."""

from typing import Any

from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpResponse
from rest_framework import exceptions, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from games.api.lab import schemas as shapes
from games.lab.findings.latest import latest_choices
from games.lab.findings.report import report, spreadsheet, summary
from games.lab.jobs import queue
from games.lab.requests import ASKINGS, JOB, QUICK, ComparisonAsking
from games.models import Experiment, ExperimentKind, Progress, Variant
from games.models.experiment import KEY
from sources.api.base.downloads import csv_reply
from sources.api.base.pagination import PAGING
from sources.api.base.parameters import Filter
from sources.api.base.schemas import A_SLUG, FLAG, word_of
from sources.api.base.views import Endpoint


class Reporting(Endpoint):
    pagination_class: Any = None
    gives = shapes.REPORT

    def reply(self, experiment: Experiment, **how: Any) -> HttpResponse:
        if self.format != "csv":
            return Response(self.addresses(experiment) | report(experiment), **how)
        if not experiment.is_finished:
            raise BadRequest("This experiment has not finished, so it has no figures.")
        return csv_reply(f"{experiment.kind}-{experiment.key}", spreadsheet(experiment))

    def addresses(self, experiment: Experiment) -> dict[str, str | None]:
        if experiment.pk is None:
            return {"url": None, "page": None}
        return {
            "url": reverse("api:lab-experiments-detail", [experiment.key], request=self.request),
            "page": self.request.build_absolute_uri(experiment.get_absolute_url()),
        }


class QuickComparison(Reporting):
    """Two sets of rules on the same deals, for about a second. Nothing is stored."""

    asks = shapes.TO_COMPARE

    def list(self, request: Request) -> HttpResponse:
        asked = {name: text for name, text in request.query_params.items() if name != "format"}
        return self.reply(ComparisonAsking.design(asked, QUICK).run_quickly())


class Choices(Reporting):
    """Which of a variant's choices matter: the best stored result, or else a quick estimate."""

    asks = (
        Filter("variant", "A slug, present or former.", A_SLUG, required=True),
        Filter("quick", "A quick estimate from today's claims, whatever is stored.", FLAG),
    )

    def list(self, request: Request) -> HttpResponse:
        variant = self.asked("variant").record(Variant)
        return self.reply(latest_choices(variant, self.asked("quick").flag()).shown)


class Experiments(Reporting):
    """Stored experiments, the newest first. Each is a job until it has finished."""

    pagination_class = Endpoint.pagination_class
    lookup_field = "digest"
    lookup_value_regex = KEY

    @property
    def gives(self) -> Any:  # type: ignore[override]
        return shapes.SUMMARY if self.action == "list" else shapes.REPORT

    @property
    def takes(self) -> Any:  # type: ignore[override]
        return shapes.TO_START if self.action == "create" else None

    def formats(self) -> tuple[str, ...]:
        return ("json", "csv") if self.action == "retrieve" else ("json",)

    def needs_token(self) -> bool:
        return self.action in ("create", "cancel")

    def filters_taken(self) -> list[Filter]:
        listing = [
            Filter("variant", "On either side.", A_SLUG),
            Filter("kind", "", word_of(ExperimentKind.values)),
            Filter("state", "", word_of(Progress.values)),
            *PAGING,
        ]
        return [*(listing if self.action == "list" else ()), *super().filters_taken()]

    def _stored(self, digest: str) -> Experiment:
        if (experiment := Experiment.objects.linked().filter(key=digest).first()) is None:
            raise exceptions.NotFound("There is no such experiment.")
        return experiment

    def retrieve(self, request: Request, digest: str) -> HttpResponse:
        return self.reply(self._stored(digest))

    def create(self, request: Request) -> HttpResponse:
        """Start a job. An equal request is given the same experiment, finished or not."""
        asked = request.data if request.stream else {}
        given = asked.pop("kind", None) if isinstance(asked, dict) else None
        kind = ExperimentKind.COMPARISON if given is None else given
        if kind not in ExperimentKind.values:
            raise ValidationError({"kind": f"This must be {' or '.join(ExperimentKind.values)}."})
        experiment = queue.start(ASKINGS[kind].design(asked, JOB), request.user)
        code = status.HTTP_200_OK if experiment.is_finished else status.HTTP_202_ACCEPTED
        where = {"Location": self.addresses(experiment)["url"]}
        return self.reply(experiment, status=code, headers=where)

    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, digest: str) -> HttpResponse:
        """Stop a job that you started. Asked for again, it goes on from where it was."""
        queue.cancel(experiment := self._stored(digest), request.user)
        return self.reply(experiment)

    def list(self, request: Request) -> HttpResponse:
        rows = Experiment.objects.linked().defer("sums")
        if self.asked("variant").text:
            variant = self.asked("variant").record(Variant)
            rows = rows.filter(variant=variant) | rows.filter(against=variant)
        for name, words in (("kind", ExperimentKind.values), ("state", Progress.values)):
            if word := self.asked(name).word(words):
                rows = rows.filter(**{name: word})
        return self.listing(rows, lambda page: [self.addresses(e) | summary(e) for e in page])
