"""The API for the lab's checks on the sources."""

from rest_framework import exceptions
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from games.api.lab.serializers import CheckSerializer
from games.lab.checks.report import Report, reports
from sources.api.base.views import BaseViewSet, Data
from sources.records.record import SLUG


class CheckViewSet(BaseViewSet):
    """Questions about the sources, each answered by running today's claims."""

    serializer_class = CheckSerializer
    list_renderer_classes = [JSONRenderer]
    lookup_field = "name"
    lookup_value_regex = SLUG

    def serialize(self, objects: list[Report]) -> list[Data]:
        return [
            {
                "url": reverse("api:lab-checks-detail", [report.check.name], request=self.request),
                "page": self.request.build_absolute_uri(report.get_absolute_url()),
                **report.as_json(),
            }
            for report in objects
        ]

    def list(self, request: Request) -> Response:
        return self.get_list_response(reports())

    def retrieve(self, request: Request, name: str) -> Response:
        if not (found := reports(name)):
            raise exceptions.NotFound("There is no such check.")
        return Response(self.serialize(found)[0])
