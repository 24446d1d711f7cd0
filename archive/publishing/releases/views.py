"""The page of downloads, and each release's page and file."""

import logging
from typing import IO

from django.core.files.storage import default_storage
from django.http import FileResponse, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from archive.error_views import error_response
from archive.models.releases import Release
from archive.publishing.cldf.catalogue import has_public_testimony
from archive.publishing.cldf.dataset import claims_by_review, fingerprint, scratch_folder, zipped
from archive.publishing.cldf.download import BusyError, write_for_download
from archive.publishing.cldf.edition import LICENCE, Edition
from archive.publishing.cldf.metadata import TABLES
from archive.publishing.json_ld.datasets import describe_dataset, describe_release
from archive.publishing.releases.concerns import flagged
from archive.publishing.releases.lifecycle import edition_of
from sources.bibliography.downloads import DOWNLOADS
from sources.bibliography.tags import meta_tags
from sources.fieldwork.files.storage import checksum_of
from sources.reading.citations import download
from sources.reading.query_parameters import get_query_choice
from sources.records.roles import EDITOR, role_of

logger = logging.getLogger(__name__)


@require_safe
def data_page(request: HttpRequest) -> HttpResponse:
    releases = list(Release.objects.all())
    held_back = flagged(releases)
    offered = [each for each in releases if not each.pulled_at and each.pk not in held_back]
    site = request.build_absolute_uri("/")
    now = Edition(fingerprint="…", has_testimony=has_public_testimony())
    context = {
        "now": now,
        "releases": releases,
        "flagged": held_back,
        "latest": offered[0] if offered else None,
        "edition": edition_of(offered[0], site) if offered else now,
        "reviews": claims_by_review(),
        "tables": TABLES,
        "licence": LICENCE,
        "described": describe_dataset(offered, site, now),
    }
    return render(request, "data/index.html", context)


@require_safe
def current_dataset(request: HttpRequest) -> HttpResponseBase:
    """Build the dataset for each request, since a stored copy could outlive a withdrawal."""
    with scratch_folder() as folder:
        try:
            write_for_download(folder)
        except BusyError:
            words = "The dataset is being made for someone else. Try again in a minute."
            return error_response(request, 429, words, retry_after=60, note="an export is running")
        name, dataset = f"vaza-cldf-{fingerprint(folder)}.zip", zipped(folder)
    return _zip(dataset, name, checksum_of(dataset))


@require_safe
def release_page(request: HttpRequest, number: int) -> HttpResponse:
    release = get_object_or_404(Release, number=number)
    if ending := get_query_choice(request, "format", DOWNLOADS):
        item = edition_of(release, request.build_absolute_uri("/")).item()
        return download([item], f"vaza-release-{number}", ending)
    status = 410 if release.pulled_at else 200
    return _page(request, release, status, is_flagged=bool(flagged([release])))


@require_safe
def release_file(request: HttpRequest, number: int) -> HttpResponseBase:
    release = get_object_or_404(Release, number=number)
    is_flagged = bool(flagged([release]))
    # Asked afresh, since pulling a release also takes away its flag.
    release.refresh_from_db(fields=["pulled_at"])
    if release.pulled_at:
        return _page(request, release, 410)
    if is_flagged and role_of(request.user) != EDITOR:
        return _page(request, release, 403, is_flagged=True)
    try:
        dataset = default_storage.open(release.stored_as)
    except OSError:
        logger.error("%s is missing from storage. Restore it from a backup.", release)
        return _page(request, release, 503, is_lost=True)
    response = _zip(dataset, f"vaza-cldf-release-{number}.zip", release.checksum)
    if is_flagged:
        response["Cache-Control"] = "private, no-store"
    return response


def _page(request: HttpRequest, release: Release, status: int, **state: bool) -> HttpResponse:
    site = request.build_absolute_uri("/")
    edition = edition_of(release, site)
    is_offered = not release.pulled_at and not any(state.values())
    context = {
        "release": release,
        "edition": edition,
        "is_offered": is_offered,
        "reviews": release.counts["reviews"],
        "licence": LICENCE,
        "downloads": DOWNLOADS,
        "meta_tags": meta_tags(edition.item()),
        "described": describe_release(release, site, is_offered),
    }
    return render(request, "data/release.html", context | state, status=status)


def _zip(dataset: IO[bytes], name: str, checksum: str) -> FileResponse:
    dataset.seek(0)
    return FileResponse(
        dataset,
        as_attachment=True,
        filename=name,
        content_type="application/zip",
        headers={"ETag": f'"{checksum}"'},
    )
