"""`search/` in the API."""

from typing import Any

from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from archive.search.documents import BY_KIND
from archive.search.results import Hit, Search
from sources.api.base.pagination import PAGING
from sources.api.base.parameters import Filter
from sources.api.base.schemas import TEXT, meaning, word_of
from sources.api.base.serializers import address_of, site_of
from sources.api.base.views import Endpoint


class HitSerializer(serializers.Serializer[Any]):
    kind = serializers.CharField(help_text="The record's collection.")
    slug = serializers.CharField()
    title = serializers.CharField()
    url = serializers.CharField()
    page = serializers.CharField(help_text="Its address on the site.")
    caution = serializers.CharField(help_text="A word that must go with its title.")
    snippet = serializers.CharField()


class Searches(Endpoint):
    """Public records by their words, the best first. Case and diacritics do not matter."""

    serializer_class = HitSerializer
    asks = (
        Filter("q", "The words to find.", TEXT, may_be_empty=True),
        Filter("kind", "Only in this collection.", word_of(BY_KIND)),
        *PAGING,
    )
    beside_results = {"near_miss": meaning(TEXT, "What was found instead, if nothing matched.")}

    def _shown(self, hit: Hit) -> dict[str, str]:
        return {
            "kind": hit.record.collection,
            "slug": hit.record.slug,
            "title": str(hit.record),
            "url": address_of(hit.record, self.request),
            "page": site_of(self.request) + hit.record.get_absolute_url(),
            "caution": hit.record.caution,
            "snippet": "".join(run for run, _ in hit.snippet),
        }

    def list(self, request: Request) -> HttpResponse:
        kind, search = self.asked("kind").word(BY_KIND), Search(self.asked("q").text)
        entries = search.entries(kind)
        reply = self.listing(entries, lambda page: [*map(self._shown, search.hits(page))])
        if search.corrected and isinstance(reply, Response):
            reply.data["near_miss"] = search.query.phrase
        return reply
