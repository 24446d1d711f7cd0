"""A progress page that is streamed while long work runs, and so needs no JavaScript."""

from collections.abc import Generator, Iterator
from contextlib import closing
from typing import Any

from django.http import HttpRequest, StreamingHttpResponse
from django.template.loader import render_to_string

from sources.desk.imports.saving.writing import ImportAbortedError

_PLACEHOLDER = "<!-- progress -->"


def stream_progress(
    request: HttpRequest, work: Generator[int, None, None], context: dict[str, Any]
) -> StreamingHttpResponse:
    """Stream the work's percentages. If the client disconnects, the server closes `work`."""
    head, _, foot = render_to_string("desk/import/progress.html", context, request).partition(
        _PLACEHOLDER
    )

    def chunks() -> Iterator[str]:
        yield head
        failure = ""
        try:
            with closing(work):
                for percent in work:
                    yield render_to_string("desk/import/step.html", {"percent": percent})
        except ImportAbortedError as error:
            failure = str(error)
        yield render_to_string("desk/import/end.html", {**context, "failure": failure}) + foot

    # The header asks nginx not to buffer the response.
    return StreamingHttpResponse(chunks(), headers={"X-Accel-Buffering": "no"})
