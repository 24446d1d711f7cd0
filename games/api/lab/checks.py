"""The lab's checks on the sources in the API."""

from typing import Any

from django.http import HttpResponse
from rest_framework import exceptions
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from games.api.schemas.playing import RECORD
from games.lab.checks.report import Report, reports
from sources.api.base.pagination import PAGING
from sources.api.base.parameters import Filter
from sources.api.base.schemas import TEXT, WHOLE, list_of, map_of, meaning, object_of, or_null
from sources.api.base.views import Endpoint
from sources.records.record import SLUG


class Checks(Endpoint):
    """Questions about the sources, each answered by running today's claims."""

    lookup_field = "name"
    lookup_value_regex = SLUG
    gives = object_of(
        {
            **dict.fromkeys(("url", "page", "slug", "question", "variant", "review"), TEXT),
            "answer": or_null(TEXT),
            "refusal": meaning(or_null(TEXT), "Why there is no answer."),
            "reasoning": list_of(TEXT),
            "figures": map_of(WHOLE),
            "headings": list_of(TEXT),
            "rows": list_of(object_of({"claims": list_of(TEXT), "cells": list_of(TEXT)})),
            "claims": meaning(list_of(TEXT), "The adopted claims that it rests on."),
            "game": meaning(or_null(RECORD), "A deal that shows it."),
        }
    )

    def formats(self) -> tuple[str, ...]:
        return ("json",)

    def filters_taken(self) -> list[Filter]:
        return [*(PAGING if self.action == "list" else ()), *super().filters_taken()]

    def list(self, request: Request) -> HttpResponse:
        return self.listing(reports(), lambda page: [self._shown(each) for each in page])

    def retrieve(self, request: Request, name: str) -> HttpResponse:
        if not (found := reports(name)):
            raise exceptions.NotFound("There is no such check.")
        return Response(self._shown(found[0]))

    def _shown(self, report: Report) -> dict[str, Any]:
        return {
            "url": reverse("api:lab-checks-detail", [report.check.name], request=self.request),
            "page": self.request.build_absolute_uri(report.get_absolute_url()),
            **report.as_json(),
        }
