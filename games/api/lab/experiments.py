"""The API for the lab's experiments."""

from django.core.exceptions import BadRequest, ValidationError
from django.db.models import Q, QuerySet
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework import exceptions, status
from rest_framework.decorators import action
from rest_framework.renderers import BaseRenderer, JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from games.api.lab import serializers
from games.lab.findings.latest import latest_choices
from games.lab.findings.report import report, spreadsheet, summary
from games.lab.forms import FORMS_BY_KIND, JOB, QUICK, ComparisonForm
from games.lab.jobs import queue
from games.models import Experiment, ExperimentKind, Variant
from games.models.experiment import KEY
from sources.api.base import filters
from sources.api.base.parameters import BooleanParameter, Parameter, RecordParameter
from sources.api.base.renderers import CSVRenderer, csv_response
from sources.api.base.views import BaseViewSet, Data


class BaseExperimentViewSet(BaseViewSet):
    serializer_class = serializers.ExperimentSerializer

    def get_report_response(self, experiment: Experiment) -> Response:
        if self.requested_format != "csv":
            return Response(self.get_urls(experiment) | report(experiment))
        if not experiment.is_finished:
            raise BadRequest("This experiment has not finished, so it has no figures.")
        return csv_response(f"{experiment.kind}-{experiment.key}", spreadsheet(experiment))

    def get_urls(self, experiment: Experiment) -> dict[str, str | None]:
        if experiment.pk is None:
            return {"url": None, "page": None}
        return {
            "url": reverse("api:lab-experiments-detail", [experiment.key], request=self.request),
            "page": self.request.build_absolute_uri(experiment.get_absolute_url()),
        }


class QuickComparisonViewSet(BaseExperimentViewSet):
    """Two sets of rules on the same deals, for about a second. Nothing is stored."""

    pagination_class = None
    # The lab's form validates the values.
    query_parameters = dict.fromkeys(serializers.ComparisonQuerySerializer().fields, Parameter())

    @extend_schema(parameters=[serializers.ComparisonQuerySerializer])
    def list(self, request: Request) -> Response:
        data = {name: self.query[name] for name in self.query_parameters}
        return self.get_report_response(ComparisonForm.design(data, QUICK).run_quickly())


class ChoicesViewSet(BaseExperimentViewSet):
    """Which of a variant's choices matter: the best stored result, or else a quick estimate."""

    pagination_class = None
    query_parameters = {
        "variant": RecordParameter(Variant, required=True),
        "quick": BooleanParameter(
            help_text="A quick estimate from today's claims, whatever is stored."
        ),
    }

    def list(self, request: Request) -> Response:
        variant = Variant.objects.get(pk=self.query["variant"].pk)
        latest = latest_choices(variant, bool(self.query["quick"]))
        return self.get_report_response(latest.shown)


class ExperimentFilterSet(filters.FilterSet):
    variant = filters.RecordFilter(model=Variant, method="filter_side", help_text="On either side.")

    class Meta:
        model = Experiment
        fields = ["variant", "kind", "state"]

    def filter_side(
        self, queryset: QuerySet[Experiment], name: str, variant: Variant
    ) -> QuerySet[Experiment]:
        return queryset.filter(Q(variant=variant) | Q(against=variant))


class ExperimentViewSet(BaseExperimentViewSet):
    """Stored experiments, the newest first. Each is a job until it has finished."""

    filterset_class = ExperimentFilterSet
    restricted_actions = ("create", "cancel")
    lookup_field = "digest"
    lookup_value_regex = KEY

    def get_renderers(self) -> list[BaseRenderer]:
        return [JSONRenderer(), CSVRenderer()] if self.action == "retrieve" else [JSONRenderer()]

    def get_queryset(self) -> QuerySet[Experiment]:
        return Experiment.objects.linked()

    def get_object(self) -> Experiment:
        if (experiment := self.get_queryset().filter(key=self.kwargs["digest"]).first()) is None:
            raise exceptions.NotFound("There is no such experiment.")
        return experiment

    def serialize(self, objects: list[Experiment]) -> list[Data]:
        return [self.get_urls(experiment) | summary(experiment) for experiment in objects]

    @extend_schema(responses=serializers.ExperimentSummarySerializer)
    def list(self, request: Request) -> Response:
        return self.get_list_response(self.filter_queryset(self.get_queryset().defer("sums")))

    def retrieve(self, request: Request, digest: str) -> Response:
        return self.get_report_response(self.get_object())

    @extend_schema(
        request=serializers.ExperimentRequestSerializer,
        responses={
            200: OpenApiResponse(serializers.ExperimentSerializer, "It is done."),
            202: OpenApiResponse(serializers.ExperimentSerializer, "It is begun."),
        },
    )
    def create(self, request: Request) -> Response:
        """Start a job. An equal request is given the same experiment, finished or not."""
        body = request.data if request.stream else {}
        kind = body.pop("kind", None) if isinstance(body, dict) else None
        kind = ExperimentKind.COMPARISON if kind is None else kind
        if kind not in ExperimentKind.values:
            raise ValidationError({"kind": f"This must be {' or '.join(ExperimentKind.values)}."})
        experiment = queue.start(FORMS_BY_KIND[kind].design(body, JOB), request.user)
        response = self.get_report_response(experiment)
        response["Location"] = response.data["url"]
        if not experiment.is_finished:
            response.status_code = status.HTTP_202_ACCEPTED
        return response

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, digest: str) -> Response:
        """Stop a job that you started. Requested again, it goes on from where it was."""
        queue.cancel(experiment := self.get_object(), request.user)
        return self.get_report_response(experiment)
