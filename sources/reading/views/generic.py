"""The list view and the detail view that every kind of record extends."""

from collections.abc import Iterator
from functools import cache
from typing import Any, ClassVar

from django.core.exceptions import BadRequest
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import URLPattern, re_path, reverse
from django.views.generic import DetailView, ListView

from sources.bibliography.csl import Item
from sources.bibliography.downloads import DOWNLOADS
from sources.bibliography.styles import STYLES, reference
from sources.bibliography.tags import meta_tags
from sources.reading.citations import Entry, download
from sources.reading.pagination import LazyCountPaginator
from sources.reading.past_versions import as_it_stood, published_revisions
from sources.reading.query_parameters import get_query_choice, get_query_page, get_query_text
from sources.reading.spreadsheets.layouts import record_sheet
from sources.reading.spreadsheets.views import WorkbookMixin, part_sheets
from sources.reading.spreadsheets.workbook import Sheet
from sources.records.queries.backlinks import backlinks, public_referrers
from sources.records.record import SLUG, Record
from sources.records.roles import role_of
from sources.records.slugs import GoneError, MovedError, get_public_record, merged_at

#: What `ListView.paginate_queryset` returns.
Pagination = tuple[Paginator[Any], Page[Any], Any, bool]


class RecordListView(WorkbookMixin, ListView[Any]):
    model: type[Record]
    #: Every optional relation that the template shows, to be prefetched in the public scope.
    links: ClassVar[tuple[str, ...]] = ()
    introduction = ""
    paginator_class = LazyCountPaginator
    paginate_by: int | None = 200
    template_name = "records/list.html"

    def get_queryset(self) -> QuerySet[Any]:
        return self.model.objects.linked(*self.links)

    def get_sheets(self) -> Iterator[Sheet]:
        records = self.get_queryset()
        yield record_sheet(records)
        yield from part_sheets(records)

    def paginate_queryset(self, queryset: Any, page_size: int) -> Pagination:
        page = get_query_page(self.request, self.get_paginator(queryset, page_size))
        return page.paginator, page, page.object_list, page.has_other_pages()

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        heading = self.model._meta.verbose_name_plural
        return super().get_context_data(heading=heading, introduction=self.introduction, **context)


class RecordDetailView(WorkbookMixin, DetailView[Any]):
    """A public record. A former slug redirects, and `?version=` shows a past version."""

    model: type[Record]
    #: Every optional relation that the template shows, to be prefetched in the public scope.
    links: ClassVar[tuple[str, ...]] = ()
    #: Kinds of record that the page lists in its own way, and not among its backlinks.
    not_in_backlinks: ClassVar[tuple[type[Record], ...]] = ()

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            return super().dispatch(request, *args, **kwargs)
        except MovedError as moved:
            return redirect(
                moved_url(request, moved),
                permanent=True,
                preserve_request=request.method == "POST",
            )
        except GoneError:
            return render(request, "410.html", status=410)
        except Http404:
            unpublished = self.model.objects.exclude(pk__in=self.model.objects.public())
            if role_of(request.user) and (
                draft := unpublished.filter(slug=kwargs.get("slug", "")).first()
            ):
                return redirect("desk-record", draft.label(), draft.key)
            raise

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        version, moment = get_query_text(request, "version"), get_query_text(request, "as_of")
        if moment and not version:
            raise BadRequest("as_of needs a version.")
        if "version" not in request.GET:
            return super().get(request, *args, **kwargs)
        slug, queryset = kwargs["slug"], self.model.objects.linked()
        merger = merged_at(self.model, slug)
        record = (merger and queryset.filter(key=merger.into).first()) or get_public_record(
            queryset, slug
        )
        past = as_it_stood(record, version, moment, merger.key if merger else "")
        context = {"record": record, "past": past, "merged": bool(merger)}
        return render(request, "records/past.html", context)

    def get_csl_item(self, entry: Entry) -> Item:
        """Return the CSL item that a reference manager should save from this page."""
        return entry.item()

    def get_object(self, queryset: QuerySet[Any] | None = None) -> Any:
        return get_public_record(self.model.objects.linked(*self.links), self.kwargs["slug"])

    def get_backlink_targets(self) -> list[Record]:
        """Return the records whose backlinks the page lists."""
        return [self.object]

    def get_sheets(self) -> Iterator[Sheet]:
        """Yield the record's parts, all that refers to it, and then the record itself."""
        self.object = self.get_object()
        itself = self.model.objects.filter(pk=self.object.pk)
        yield from part_sheets(itself)
        referrers = public_referrers(self.get_backlink_targets())
        for records, is_against in sorted(referrers, key=self._sheet_order):
            if records.exists():
                title = str(records.model._meta.verbose_name_plural)
                yield record_sheet(records, f"{title} spoken against" if is_against else title)
        yield record_sheet(itself, f"this {self.model._meta.verbose_name}")

    def _sheet_order(self, referrers: tuple[QuerySet[Record], bool]) -> tuple[bool, bool, str]:
        """What the page lists in its own way comes first."""
        records, is_against = referrers
        return records.model not in self.not_in_backlinks, is_against, records.model.__name__

    def get_template_names(self) -> list[str]:
        meta = self.model._meta
        return [self.template_name or f"{meta.app_label}/{meta.model_name}.html"]

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        meta = self.model._meta
        entry = cache(lambda: Entry(self.object, self.request))
        return super().get_context_data(
            record=self.object,
            entry=entry,
            meta_tags=lambda: meta_tags(self.get_csl_item(entry())),
            styles=STYLES,
            downloads=DOWNLOADS,
            kind=meta.verbose_name,
            kinds=meta.verbose_name_plural,
            backlinks=lambda: backlinks(self.get_backlink_targets(), self.not_in_backlinks),
            earlier_versions=self._earlier_versions,
            edit_url=reverse(
                f"admin:{meta.app_label}_{meta.model_name}_change", args=[self.object.pk]
            ),
            **context,
        )

    def _earlier_versions(self) -> list[int]:
        if self.object.version == 1:
            return []
        earlier = published_revisions(self.object).filter(version__lt=self.object.version)
        return list(earlier.values_list("version", flat=True))


class CiteRecordView(RecordDetailView):
    """A record's reference in a chosen style, or with `format` as a file."""

    template_name = "records/cite.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        style = get_query_choice(request, "style", STYLES) or "apa"
        ending = get_query_choice(request, "format", DOWNLOADS)
        self.object = self.get_object()
        entry = Entry(self.object, request)
        item = entry.item()
        if ending:
            return download([item], self.object.slug, ending)
        if not entry.editors:
            item["author"] = [{"literal": entry.archive.partition(":")[0]}]
        context = self.get_context_data(style=style, reference=reference(item, style))
        return self.render_to_response(context)


def moved_url(request: HttpRequest, moved: MovedError) -> str:
    route = request.resolver_match
    assert route is not None
    return reverse(route.view_name, kwargs={**route.kwargs, "slug": moved.slug}, query=request.GET)


def record_urls(
    list_view: type[RecordListView], detail_view: type[RecordDetailView]
) -> list[URLPattern]:
    """Return the list, detail and citation URLs of a kind of record."""
    name = detail_view.model.collection
    return [
        re_path(rf"^{name}/$", list_view.as_view(), name=f"{name}-list"),
        re_path(rf"^{name}/(?P<slug>{SLUG})/$", detail_view.as_view(), name=f"{name}-detail"),
        re_path(
            rf"^{name}/(?P<slug>{SLUG})/cite/$",
            CiteRecordView.as_view(model=detail_view.model),
            name=f"{name}-cite",
        ),
    ]
