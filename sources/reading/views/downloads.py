"""Sending a file's bytes to whoever may see it at this moment."""

import logging
from collections.abc import Callable
from functools import wraps

from django.core.files.storage import default_storage
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.cache import get_conditional_response
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from sources.fieldwork.files import storage
from sources.fieldwork.files.access import get_visible_record
from sources.fieldwork.files.clips import clip_of, clips_for, moments
from sources.fieldwork.files.copies.making import has_original, make_if_quick
from sources.fieldwork.files.copies.stored import Copy
from sources.media.formats import FORMATS
from sources.models import Attachment, Passage
from sources.reading.ranges import Window, parse_range
from sources.reading.views.generic import moved_url
from sources.records.roles import EDITOR, role_of
from sources.records.slugs import GoneError, MovedError, get_public_record

View = Callable[..., HttpResponseBase]
#: A browser must revalidate each time, and run nothing, whatever it takes the bytes for.
FILE_HEADERS = {
    "Cache-Control": "private, no-cache",
    "Content-Security-Policy": "sandbox; default-src 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

logger = logging.getLogger(__name__)


def _redirects_former_slugs(view: View) -> View:
    @require_safe
    @wraps(view)
    def wrapped(request: HttpRequest, **kwargs: str) -> HttpResponseBase:
        try:
            return view(request, **kwargs)
        except MovedError as moved:
            return redirect(moved_url(request, moved))
        except GoneError:
            raise Http404 from None

    return wrapped


@_redirects_former_slugs
def serve(request: HttpRequest, slug: str, ending: str) -> HttpResponseBase:
    """Send the original to an editor, and its access copy to anyone else."""
    file = get_visible_record(request.user, Attachment, slug)
    if file.format is None or ending != file.format.extension:
        raise Http404
    if role_of(request.user) != EDITOR:
        return _send_copy(request, Copy.of(file), slug, is_download=True)
    name, etag = storage.name_of(file.checksum), f"{storage.ORIGINAL}-{file.checksum}"
    return _send(request, name, etag, file.media_type, slug, is_download=True)


@_redirects_former_slugs
def serve_copy(request: HttpRequest, slug: str, ending: str) -> HttpResponseBase:
    copy = Copy.of(get_visible_record(request.user, Attachment, slug))
    if copy is None or ending != copy.format.extension:
        raise Http404
    return _send_copy(request, copy, slug, is_download=True)


@_redirects_former_slugs
def serve_rendition(request: HttpRequest, slug: str, rendition: str) -> HttpResponseBase:
    file = get_visible_record(request.user, Attachment, slug)
    if not file.is_picture:
        raise Http404
    name, etag = storage.name_of(file.checksum, rendition), f"{rendition}-{file.checksum}"
    return _send(request, name, etag, "image/jpeg", f"{slug}-{rendition}")


@_redirects_former_slugs
def serve_clip(request: HttpRequest, slug: str, ending: str) -> HttpResponseBase:
    """Send a passage's clip. Whoever may have it as video may have its sound alone."""
    any_passage = role_of(request.user) and Passage.objects.filter(slug=slug).first()
    passage = any_passage or get_public_record(Passage.objects.public(), slug)
    clip = clips_for(moments().filter(pk=passage.pk), request.user).get(passage.pk)
    if clip is None or (ending == "mp4" and clip.kind != "video"):
        raise Http404
    copy = clip_of(clip.passage, "video" if ending == "mp4" else "sound")
    return _send_copy(request, copy, slug)


def _send_copy(
    request: HttpRequest, copy: Copy | None, stem: str, is_download: bool = False
) -> HttpResponseBase:
    if copy is None:
        raise Http404
    copy = make_if_quick(copy)
    if copy.checksum:
        return _send(request, copy.name, copy.checksum, copy.media_type, stem, is_download)
    if copy.failure or not has_original(copy):
        raise Http404
    message = "This is still being prepared. Try again in a minute.\n"
    headers = FILE_HEADERS | {"Retry-After": "60"}
    return HttpResponse(message, "text/plain; charset=utf-8", status=503, headers=headers)


def _send(
    request: HttpRequest,
    name: str,
    tag: str,
    media_type: str,
    stem: str,
    is_download: bool = False,
) -> HttpResponseBase:
    """Send the file that is stored as `name`, to be saved under a name that begins with `stem`."""
    etag = f'"{tag}"'
    response = get_conditional_response(request, etag) or _bytes(request, name, etag)
    if response.status_code in (200, 206):
        response["Content-Type"] = media_type
        saved_as = f"{stem}.{FORMATS[media_type].extension}"
        response["Content-Disposition"] = str(content_disposition_header(is_download, saved_as))
    for header, value in {**FILE_HEADERS, "ETag": etag, "Accept-Ranges": "bytes"}.items():
        response[header] = value
    return response


def _bytes(request: HttpRequest, name: str, etag: str) -> HttpResponseBase:
    try:
        stored = default_storage.open(name)
        size = stored.size
    except FileNotFoundError:
        logger.error("The file %s is missing from storage. Run the audit command.", name)
        raise Http404 from None
    if request.method == "HEAD":
        stored.close()
        return HttpResponse(headers={"Content-Length": size})
    is_current = request.headers.get("If-Range", etag) == etag
    part = parse_range(request.headers.get("Range", ""), size) if is_current else None
    if part is None:
        return FileResponse(Window(stored, range(size)))
    if not part:
        stored.close()
        return HttpResponse(status=416, headers={"Content-Range": f"bytes */{size}"})
    headers = {"Content-Range": f"bytes {part.start}-{part[-1]}/{size}"}
    return FileResponse(Window(stored, part), status=206, headers=headers)
