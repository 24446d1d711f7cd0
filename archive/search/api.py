"""The API for search."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from archive.search.results import KINDS, Entry, Hit, Search
from archive.search.text_matches import TextHit
from sources.api.base.pagination import Pagination
from sources.api.base.parameters import ChoiceParameter, Parameter
from sources.api.base.serializers import get_api_url
from sources.api.base.views import BaseViewSet, Data


class HitSerializer(serializers.Serializer[Hit | TextHit]):
    kind = serializers.CharField(
        source="collection",
        help_text="The record's collection, or `texts` for a source's attached copy.",
    )
    slug = serializers.CharField(source="record.slug")
    title = serializers.CharField()
    url = serializers.SerializerMethodField()
    page = serializers.SerializerMethodField(
        help_text="Its URL on the site, at the words if they are in a text."
    )
    caution = serializers.CharField(
        source="record.caution", help_text="A word that must go with its title."
    )
    snippet = serializers.SerializerMethodField()

    def get_url(self, hit: Hit | TextHit) -> str:
        return get_api_url(hit.record, self.context["request"])

    def get_page(self, hit: Hit | TextHit) -> str:
        return str(self.context["request"].build_absolute_uri(hit.url))

    def get_snippet(self, hit: Hit | TextHit) -> str:
        return str(hit.snippet)


class SearchPagination(Pagination):
    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        page = super().get_paginated_response_schema(schema)
        description = "What was found instead, if nothing matched."
        page["properties"]["near_miss"] = {"type": "string", "description": description}
        page["properties"]["near_misses"] = {
            "type": "array",
            "items": {"type": "string"},
            "description": "Close queries that find a record, if this one finds none.",
        }
        return page


class SearchViewSet(BaseViewSet):
    """Public records, books and transcripts by their words, the best first."""

    serializer_class = HitSerializer
    pagination_class = SearchPagination
    query_parameters = {
        "q": Parameter(allow_blank=True, help_text="The words to find."),
        "kind": ChoiceParameter(KINDS, help_text="Only in this collection."),
    }

    def serialize(self, objects: list[Entry]) -> list[Data]:
        return super().serialize(self.search.hits(objects))

    def list(self, request: Request) -> Response:
        self.search = Search(self.query["q"] or "")
        response = self.get_list_response(self.search.entries(self.query["kind"] or ""))
        if self.search.corrected and self.requested_format == "json":
            response.data["near_miss"] = self.search.query.written
        if self.search.near_misses and self.requested_format == "json":
            response.data["near_misses"] = [each.written for each in self.search.near_misses]
        return response
