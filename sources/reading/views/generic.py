"""The list view and the detail view that every kind of record extends."""

from collections.abc import Iterator
from functools import cache
from typing import Any, ClassVar

from django.core.exceptions import BadRequest
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.template.response import TemplateResponse
from django.urls import URLPattern, re_path, reverse
from django.views.generic import DetailView, ListView

from sources.bibliography.csl import Item
from sources.bibliography.downloads import DOWNLOADS
from sources.bibliography.styles import STYLES, reference
from sources.bibliography.tags import meta_tags
from sources.reading.citations import Entry, download
from sources.reading.pagination import LazyCountPaginator
from sources.reading.past.versions import Past, published_revisions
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
#: What may follow a link in a sentence, and be copied with it.
AFTER_A_LINK = ".,;:!?)]}>'\"’”»…。，、；）」 \xa0\r\n"


class RecordListView(WorkbookMixin, ListView[Any]):
    model: type[Record]
    #: Every optional relation that the template shows, to be prefetched in the public scope.
    links: ClassVar[tuple[str, ...]] = ()
    introduction = ""
    paginator_class = LazyCountPaginator
    paginate_by: int | None = 200
    template_name = "records/list.html"
    #: Whether the desk has a form that adds such a record.
    has_add_form = False

    def add_url(self) -> str:
        return reverse("desk-add", args=[self.model.collection]) if self.has_add_form else ""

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
    #: Whether it can show a past version. If not, it redirects to the record's page, which can.
    shows_past = False
    past: Past | None = None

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
        self.past = self._get_past()
        if not self.past:
            return self.respond()
        if not self.shows_past:
            return redirect(f"{self.past.path}?{self._pinned().urlencode()}")
        self.kwargs["slug"] = self.past.record.slug
        with self.past.in_view():
            response = self.respond()
            return response.render() if isinstance(response, TemplateResponse) else response

    def respond(self) -> HttpResponse:
        """Respond to a GET. For a past version, this runs with its rows in place of today's."""
        return super().get(self.request)

    def _pinned(self) -> QueryDict:
        """The parameters that name a version, less any punctuation that was copied with them."""
        pinned = QueryDict(mutable=True)
        for name in ("version", "as_of"):
            if value := get_query_text(self.request, name).rstrip(AFTER_A_LINK):
                pinned[name] = value
        return pinned

    def _get_past(self) -> Past | None:
        pinned = self._pinned()
        if "as_of" in pinned and "version" not in pinned:
            raise BadRequest("as_of needs a version.")
        if "version" not in self.request.GET:
            return None
        slug, queryset = self.kwargs["slug"], self.model.objects.public()
        merger = merged_at(self.model, slug)
        record = (merger and queryset.filter(key=merger.into).first()) or get_public_record(
            queryset, slug
        )
        merged = (merger.key, slug) if merger else None
        return Past(record, pinned.get("version", ""), pinned.get("as_of", ""), merged)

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
        entry = cache(lambda: Entry(self.object, self.request, self.past))
        return super().get_context_data(
            record=self.object,
            entry=entry,
            past=self.past,
            pinned=self._pinned(),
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
        if self.object.version == 1 or (self.past and self.past.is_merged):
            return []
        earlier = published_revisions(self.object).filter(version__lt=self.object.version)
        return list(earlier.values_list("version", flat=True))


class CiteRecordView(RecordDetailView):
    """A record's reference in a chosen style, or with `format` as a file."""

    template_name = "records/cite.html"
    shows_past = True

    def respond(self) -> HttpResponse:
        style = get_query_choice(self.request, "style", STYLES) or "apa"
        ending = get_query_choice(self.request, "format", DOWNLOADS)
        self.object = self.get_object()
        item = self.get_csl_item(Entry(self.object, self.request, self.past))
        if ending:
            return download([item], self.object.slug, ending)
        return self.render_to_response(self.get_context_data(reference=reference(item, style)))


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
        re_path(
            rf"^{name}/(?P<slug>{SLUG})/$",
            detail_view.as_view(shows_past=True),
            name=f"{name}-detail",
        ),
        re_path(
            rf"^{name}/(?P<slug>{SLUG})/cite/$",
            CiteRecordView.as_view(model=detail_view.model),
            name=f"{name}-cite",
        ),
    ]
