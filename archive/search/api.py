"""The API for search."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from archive.models import SearchEntry
from archive.search.documents import BY_KIND
from archive.search.results import Hit, Search
from sources.api.base.pagination import Pagination
from sources.api.base.parameters import ChoiceParameter, Parameter
from sources.api.base.serializers import get_api_url
from sources.api.base.views import BaseViewSet, Data


class HitSerializer(serializers.Serializer[Hit]):
    kind = serializers.CharField(source="record.collection", help_text="The record's collection.")
    slug = serializers.CharField(source="record.slug")
    title = serializers.CharField(source="record")
    url = serializers.SerializerMethodField()
    page = serializers.SerializerMethodField(help_text="Its URL on the site.")
    caution = serializers.CharField(
        source="record.caution", help_text="A word that must go with its title."
    )
    snippet = serializers.SerializerMethodField()

    def get_url(self, hit: Hit) -> str:
        return get_api_url(hit.record, self.context["request"])

    def get_page(self, hit: Hit) -> str:
        return str(self.context["request"].build_absolute_uri(hit.record.get_absolute_url()))

    def get_snippet(self, hit: Hit) -> str:
        return "".join(text for text, _ in hit.snippet)


class SearchPagination(Pagination):
    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        page = super().get_paginated_response_schema(schema)
        description = "What was found instead, if nothing matched."
        page["properties"]["near_miss"] = {"type": "string", "description": description}
        return page


class SearchViewSet(BaseViewSet):
    """Public records by their words, the best first. Case and diacritics do not matter."""

    serializer_class = HitSerializer
    pagination_class = SearchPagination
    query_parameters = {
        "q": Parameter(allow_blank=True, help_text="The words to find."),
        "kind": ChoiceParameter(BY_KIND, help_text="Only in this collection."),
    }

    def serialize(self, objects: list[SearchEntry]) -> list[Data]:
        return super().serialize(self.search.hits(objects))

    def list(self, request: Request) -> Response:
        self.search = Search(self.query["q"] or "")
        response = self.get_list_response(self.search.entries(self.query["kind"] or ""))
        if self.search.corrected and self.requested_format == "json":
            response.data["near_miss"] = self.search.query.phrase
        return response
