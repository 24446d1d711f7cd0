"""Sending a file's bytes to whoever may see it at this moment."""

import logging

from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.cache import get_conditional_response
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from sources.files import storage
from sources.files.access import find_for
from sources.files.ranges import Window, wanted
from sources.models import Attachment
from sources.records.addresses import GoneError, MovedError
from sources.records.roles import EDITOR, role_of
from sources.records.views import moved_address

#: A browser asks again each time, and runs nothing, whatever else the bytes could be taken for.
GUARDS = {
    "Cache-Control": "private, no-cache",
    "Content-Security-Policy": "sandbox; default-src 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

logger = logging.getLogger(__name__)


@require_safe
def serve(
    request: HttpRequest, slug: str, ending: str = "", rendition: str = ""
) -> HttpResponseBase:
    """The original, by its `ending`, or a picture's `rendition`."""
    try:
        file = find_for(request.user, Attachment, slug)
    except MovedError as moved:
        return redirect(moved_address(request, moved))
    except GoneError:
        raise Http404 from None
    if rendition and file.is_picture:
        return _send(request, file, rendition, "image/jpeg", f"{slug}-{rendition}.jpg")
    # A picture's original can tell where it was taken.
    is_barred = file.is_picture and role_of(request.user) != EDITOR
    if file.format is None or ending != file.format.ending or is_barred:
        raise Http404
    return _send(request, file, storage.ORIGINAL, file.media_type, f"{slug}.{ending}")


def _send(
    request: HttpRequest, file: Attachment, version: str, media_type: str, name: str
) -> HttpResponseBase:
    etag = f'"{version}-{file.checksum}"'
    response = get_conditional_response(request, etag) or _bytes(request, file, version, etag)
    if response.status_code in (200, 206):
        response["Content-Type"] = media_type
        is_download = version == storage.ORIGINAL
        response["Content-Disposition"] = str(content_disposition_header(is_download, name))
    for header, value in {**GUARDS, "ETag": etag, "Accept-Ranges": "bytes"}.items():
        response[header] = value
    return response


def _bytes(request: HttpRequest, file: Attachment, version: str, etag: str) -> HttpResponseBase:
    try:
        stored = storage.opened(file.checksum, version)
        size = stored.size
    except FileNotFoundError:
        logger.error("The file %s is missing from storage. Run the audit command.", file.checksum)
        raise Http404 from None
    if request.method == "HEAD":
        stored.close()
        return HttpResponse(headers={"Content-Length": size})
    is_current = request.headers.get("If-Range", etag) == etag
    part = wanted(request.headers.get("Range", ""), size) if is_current else None
    if part is None:
        return FileResponse(Window(stored, range(size)))
    if not part:
        stored.close()
        return HttpResponse(status=416, headers={"Content-Range": f"bytes */{size}"})
    place = {"Content-Range": f"bytes {part.start}-{part[-1]}/{size}"}
    return FileResponse(Window(stored, part), status=206, headers=place)
