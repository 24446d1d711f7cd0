"""An ASGI application that runs a WSGI one in a few threads, and waits for clients outside them.

Under granian's WSGI interface, a slow upload or a paused recording would each hold a thread.
Django's ASGI handler would open a database connection for each request, and read a file whole
before sending it. asgiref's `WsgiToAsgi` waits for a slow reader in the application's thread.
"""

import asyncio
import json
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import cast
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment
from wsgiref.util import FileWrapper

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, HTTPScope

from archive.logs import path_to_log
from archive.operations.limits import bodies
from archive.operations.server import request
from archive.operations.server.response import Response

THREADS = 8
SECONDS_TO_DRAIN = 5

logger = logging.getLogger(__name__)


class WSGIAdapter:
    def __init__(self, application: WSGIApplication) -> None:
        self._application = application
        self._threads = ThreadPoolExecutor(THREADS)

    async def __call__(
        self, scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        environ, response = request.wsgi_environ(scope), Response(receive, send)
        limit = bodies.max_body_bytes(scope["path"], environ.get("HTTP_COOKIE", ""))
        if int(environ.get("CONTENT_LENGTH", 0)) >= limit:
            await _refuse_long_body(scope, limit, response)
            # Reading would send 100 Continue, and so invite the body.
            if "HTTP_EXPECT" not in environ:
                await _drain(receive)
            return
        try:
            await request.receive_body(environ, receive, limit)
            await self._respond(environ, response)
        except request.BodyTooLongError:
            await _refuse_long_body(scope, limit, response)
            await _drain(receive)
        except request.BodyCutShortError:
            response.start("400 Bad Request", [("Connection", "close")])
            await response.finish()
        except Exception:
            # granian would log the error's message, which may quote a record.
            logger.exception("%s %s failed", scope["method"], path_to_log(scope["path"]))
        finally:
            request.close_body(environ)

    async def _respond(self, environ: WSGIEnvironment, response: Response) -> None:
        loop = asyncio.get_running_loop()
        rest = await loop.run_in_executor(self._threads, self._run, environ, response, loop)
        if not isinstance(rest, FileWrapper):
            await response.finish(rest)
            return
        try:
            if environ["REQUEST_METHOD"] != "HEAD":
                await response.write_file(rest)
            await response.finish()
        finally:
            await asyncio.to_thread(rest.close)

    def _run(
        self, environ: WSGIEnvironment, response: Response, loop: asyncio.AbstractEventLoop
    ) -> bytes | FileWrapper:
        """Call the application in one of the threads, and return what is left to send."""
        chunks = self._application(environ, cast(StartResponse, response.start))
        if isinstance(chunks, FileWrapper):
            return chunks
        try:
            if not getattr(chunks, "streaming", False):
                return b"".join(chunks)
            # A StreamingHttpResponse keeps its thread, since it may have a transaction open.
            for chunk in chunks:
                if not asyncio.run_coroutine_threadsafe(response.write(chunk), loop).result():
                    break
            return b""
        finally:
            if hasattr(chunks, "close"):
                chunks.close()


async def _refuse_long_body(scope: HTTPScope, limit: int, response: Response) -> None:
    path = scope["path"]
    logger.warning("%s %s 413: over %s bytes", scope["method"], path_to_log(path), limit)
    message = "The body is too long for this address."
    if path.startswith(bodies.DESK_PATH) and limit == bodies.DEFAULT_LIMIT:
        message = "Sign in before you send a file."
    if path == bodies.API_FILES_PATH and limit == bodies.DEFAULT_LIMIT:
        message = "For a file this long, GET this address with your token, and send its cookie too."
    content_type, body = "text/plain; charset=utf-8", f"{message}\n"
    if path.startswith("/api/"):
        content_type, body = "application/json", json.dumps({"detail": message})
    headers = [("Content-Type", content_type), ("Connection", "close")]
    response.start("413 Content Too Large", headers)
    await response.finish(body.encode())


async def _drain(receive: ASGIReceiveCallable) -> None:
    """Discard the rest of a refused body, for a few seconds at most.

    Closing at once would reset the connection, and nginx would never read the response.
    """
    with suppress(request.BodyCutShortError, TimeoutError):
        async with asyncio.timeout(SECONDS_TO_DRAIN):
            async for _ in request.body_chunks(receive):
                pass
