"""Receiving a whole request, within the limit on its body, before any thread is given to it."""

import asyncio
import io
import sys
from collections.abc import AsyncIterator
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from urllib.parse import unquote
from wsgiref.types import WSGIEnvironment
from wsgiref.util import FileWrapper

from asgiref.typing import ASGIReceiveCallable, HTTPScope

from archive.database.outages import DiskFullError, is_disk_full

BYTES_IN_MEMORY = 512 * 1024
SECONDS_OF_SILENCE = 120


class BodyTooLongError(Exception):
    pass


class BodyCutShortError(Exception):
    """The client disconnected, or timed out."""


class LostBody(io.RawIOBase):
    """Stands for a body that the disk had no room for, so that Django gives its own 507."""

    def readinto(self, buffer: object) -> int:
        raise DiskFullError


def wsgi_environ(scope: HTTPScope) -> WSGIEnvironment:
    """The WSGI environ of an ASGI scope. Its body is empty until `receive_body` is called."""
    name, port = scope["server"] or ("", 0)
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote(scope["raw_path"].decode("latin-1"), "latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": name,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(),
        "wsgi.errors": sys.stderr,
        "wsgi.file_wrapper": FileWrapper,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for header, raw in scope["headers"]:
        # Otherwise a client's X_Forwarded_For would pass for the proxy's X-Forwarded-For.
        if b"_" in header:
            continue
        key, value = header.decode().upper().replace("-", "_"), raw.decode("latin-1")
        if key in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            environ[key] = value
        else:
            key = f"HTTP_{key}"
            environ[key] = f"{environ[key]}, {value}" if key in environ else value
    return environ


async def body_chunks(receive: ASGIReceiveCallable) -> AsyncIterator[bytes]:
    while True:
        try:
            async with asyncio.timeout(SECONDS_OF_SILENCE):
                message = await receive()
        except TimeoutError:
            raise BodyCutShortError from None
        if message["type"] != "http.request":
            raise BodyCutShortError
        yield message["body"]
        if not message["more_body"]:
            return


async def receive_body(environ: WSGIEnvironment, receive: ASGIReceiveCallable, limit: int) -> None:
    """Add the body and its length to `environ`. Always call `close_body` afterwards."""
    if "CONTENT_LENGTH" not in environ and "HTTP_TRANSFER_ENCODING" not in environ:
        return
    body = environ["wsgi.input"] = SpooledTemporaryFile(BYTES_IN_MEMORY)  # noqa: SIM115
    length = 0
    async for chunk in body_chunks(receive):
        length += len(chunk)
        if length >= limit:
            raise BodyTooLongError
        # A lost body is still read to its end, since a browser reads no response till then.
        if body.closed:
            continue
        try:
            body.write(chunk)
            body.flush()
        except OSError as error:
            if not is_disk_full(error):
                raise
            close_body(environ)
            environ["wsgi.input"] = LostBody()
    if not body.closed:
        body.seek(0)
    environ["CONTENT_LENGTH"] = str(length)


def close_body(environ: WSGIEnvironment) -> None:
    # Closing tries once more to write what is buffered.
    with suppress(OSError):
        environ["wsgi.input"].close()
