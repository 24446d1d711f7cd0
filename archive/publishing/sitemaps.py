"""The sitemap and robots.txt."""

from django.contrib.sitemaps import Sitemap, views
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from archive.models.releases import Release
from sources.records.record import Record, record_models

#: The protocol allows 50,000, which would be slow to make.
MAX_URLS_PER_FILE = 10_000
STATIC_ROUTES = ("home", "research", "contribute", "method", "data", "questions", "map", "timeline")


class RecordSitemap(Sitemap[str]):
    """One model's public records. It has no `lastmod`: hiding another record can change a page."""

    def __init__(self, model: type[Record]) -> None:
        self.model, self.limit = model, MAX_URLS_PER_FILE

    def items(self) -> QuerySet[Record, str]:
        return self.model.objects.public().order_by("slug").values_list("slug", flat=True)

    def location(self, item: str) -> str:
        return reverse(f"{self.model.collection}-detail", args=[item])


class StaticSitemap(Sitemap[str]):
    def items(self) -> list[str]:
        lists = (f"{model.collection}-list" for model in record_models() if model.collection)
        releases = Release.objects.filter(pulled_at=None)
        return [
            *map(reverse, (*STATIC_ROUTES, *lists)),
            *(each.get_absolute_url() for each in releases),
        ]

    def location(self, item: str) -> str:
        return item


def _sections() -> dict[str, Sitemap[str]]:
    by_model = {
        model.collection: RecordSitemap(model) for model in record_models() if model.collection
    }
    return {"pages": StaticSitemap(), **by_model}


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    """Serve one file for a small archive, and an index of files for a large one."""
    sections = _sections()
    sizes = {name: each.paginator.count for name, each in sections.items()}
    if sum(sizes.values()) <= MAX_URLS_PER_FILE:
        return views.sitemap(request, sections)
    non_empty = {name: each for name, each in sections.items() if sizes[name]}
    return views.index(request, non_empty, sitemap_url_name="sitemap-section")


@require_safe
def sitemap_section(request: HttpRequest, section: str) -> HttpResponse:
    return views.sitemap(request, _sections(), section)


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    context = {"sitemap": request.build_absolute_uri(reverse("sitemap"))}
    return render(request, "archive/robots.txt", context, "text/plain; charset=utf-8")
