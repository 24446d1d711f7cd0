"""A page that is sent piece by piece as long work goes on, and so needs no script."""

from collections.abc import Generator, Iterator
from contextlib import closing
from typing import Any

from django.http import HttpRequest, StreamingHttpResponse
from django.template.loader import render_to_string

from sources.desk.imports.saving.writing import StoppedError

_GAP = "<!-- progress -->"


def stream_progress(
    request: HttpRequest, work: Generator[int, None, None], context: dict[str, Any]
) -> StreamingHttpResponse:
    """If the reader goes away, the server closes the stream, and with it `work`."""
    head, _, foot = render_to_string("desk/import/progress.html", context, request).partition(_GAP)

    def pieces() -> Iterator[str]:
        yield head
        failure = ""
        try:
            with closing(work):
                for percent in work:
                    yield render_to_string("desk/import/step.html", {"percent": percent})
        except StoppedError as error:
            failure = str(error)
        yield render_to_string("desk/import/end.html", {**context, "failure": failure}) + foot

    # The header asks nginx not to hold the pieces back.
    return StreamingHttpResponse(pieces(), headers={"X-Accel-Buffering": "no"})
