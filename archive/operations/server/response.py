"""Sending a WSGI response through ASGI."""

import asyncio
from wsgiref.util import FileWrapper

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, HTTPResponseStartEvent

CHUNK_SIZE = 256 * 1024


class Response:
    def __init__(self, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        self._receive, self._send = receive, send
        self._head: HTTPResponseStartEvent | None = None
        self._disconnect: asyncio.Task[None] | None = None

    def start(self, status: str, headers: list[tuple[str, str]]) -> None:
        """WSGI's `start_response`, as Django calls it."""
        self._head = {
            "type": "http.response.start",
            "status": int(status[:3]),
            "headers": [(name.encode(), text.strip().encode("latin-1")) for name, text in headers],
            "trailers": False,
        }

    async def write(self, chunk: bytes) -> bool:
        """Send a part of the body, and return whether the client is still connected."""
        self._disconnect = self._disconnect or asyncio.create_task(self._wait_for_disconnect())
        await self._send_body(chunk, more_body=True)
        return not self._disconnect.done()

    async def write_file(self, file: FileWrapper) -> None:
        while chunk := await asyncio.to_thread(file.filelike.read, CHUNK_SIZE):
            if not await self.write(chunk):
                break

    async def finish(self, chunk: bytes = b"") -> None:
        await self._send_body(chunk, more_body=False)

    async def _wait_for_disconnect(self) -> None:
        """Wait for `http.disconnect`, which ASGI also sends when the response is complete."""
        while (await self._receive())["type"] != "http.disconnect":
            pass

    async def _send_body(self, chunk: bytes, more_body: bool) -> None:
        if self._head:
            await self._send(self._head)
            self._head = None
        await self._send({"type": "http.response.body", "body": chunk, "more_body": more_body})
