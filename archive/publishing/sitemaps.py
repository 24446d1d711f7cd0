"""The sitemap and robots.txt."""

from typing import Any

from django.contrib.sitemaps import Sitemap, views
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from archive.models.releases import Release
from sources.records.record import Record, record_kinds

#: The protocol allows 50,000, which would be slow to make.
MOST_IN_A_FILE = 10_000
PAGES = ("home", "method", "data", "questions", "map", "timeline")


class Records(Sitemap[Any]):
    """It gives no dates: a page also changes when something that it shows is hidden."""

    def __init__(self, model: type[Record]) -> None:
        self.model, self.limit = model, MOST_IN_A_FILE

    def items(self) -> Any:
        return self.model.objects.public().order_by("slug").values_list("slug", flat=True)

    def location(self, item: str) -> str:
        return reverse(f"{self.model.collection}-detail", args=[item])


class Pages(Sitemap[Any]):
    def items(self) -> list[str]:
        lists = (f"{model.collection}-list" for model in record_kinds() if model.collection)
        releases = Release.objects.filter(pulled_at=None)
        return [*map(reverse, (*PAGES, *lists)), *(each.get_absolute_url() for each in releases)]

    def location(self, item: str) -> str:
        return item


def _sections() -> dict[str, Any]:
    kinds = {model.collection: Records(model) for model in record_kinds() if model.collection}
    return {"pages": Pages(), **kinds}


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    """One file for a small archive, and an index of files for a large one."""
    sections = _sections()
    sizes = {name: each.paginator.count for name, each in sections.items()}
    if sum(sizes.values()) <= MOST_IN_A_FILE:
        return views.sitemap(request, sections)
    filled = {name: each for name, each in sections.items() if sizes[name]}
    return views.index(request, filled, sitemap_url_name="sitemap-section")


@require_safe
def sitemap_section(request: HttpRequest, section: str) -> HttpResponse:
    return views.sitemap(request, _sections(), section)


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    context = {"sitemap": request.build_absolute_uri(reverse("sitemap"))}
    return render(request, "archive/robots.txt", context, "text/plain; charset=utf-8")
