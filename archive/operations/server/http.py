"""waitress, made to refuse a long body before it reads it, and to answer when the disk is full."""

import io
import json
import logging
import sys
import time
from contextlib import suppress
from copy import copy
from typing import Any

from waitress import wasyncore
from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server
from waitress.utilities import RequestEntityTooLarge

from archive.database.outages import DiskFullError, data_folder_is_full, is_disk_full
from archive.logs import path_to_log
from archive.operations.limits import bodies

SECONDS_TO_DRAIN = 5
ADJUSTMENTS: dict[str, Any] = {
    "threads": 8,
    # A browser keeps up to six connections open, and waitress would stop accepting at 100.
    "connection_limit": 400,
    "asyncore_use_poll": True,
    "recv_bytes": 256 * 1024,
    # `behind_proxy` judges them.
    "clear_untrusted_proxy_headers": False,
}

logger = logging.getLogger(__name__)


class TooLong(RequestEntityTooLarge):
    def __init__(self, path: str, most: int) -> None:
        self.path, self.most = path, most

    def to_response(self, ident: str | None = None) -> Any:
        status, words = f"{self.code} {self.reason}", "The body is too long for this address."
        if self.path.startswith("/api/"):
            body = json.dumps({"detail": words})
            return status, [("Content-Type", "application/json")], body.encode()
        if self.path.startswith(bodies.DESK) and self.most == bodies.ORDINARY:
            words = "Sign in before you send a file."
        return status, [("Content-Type", "text/plain; charset=utf-8")], f"{words}\n".encode()


class LostBody(io.RawIOBase):
    def readinto(self, buffer: object) -> int:
        raise DiskFullError


class BodyBuffer(OverflowableBuffer):
    """On a full disk it discards the body, to its end, since a browser reads no reply till then."""

    _length = 0
    _is_lost = False

    def __len__(self) -> int:
        return self._length

    def append(self, s: bytes) -> None:
        self._length += len(s)
        if self._is_lost:
            return
        try:
            super().append(s)
        except OSError as error:
            if not is_disk_full(error):
                raise
            self._is_lost = True
            self.close()

    def getfile(self) -> Any:
        return LostBody() if self._is_lost else super().getfile()

    def close(self) -> None:
        # Closing tries once more to write what is buffered.
        with suppress(OSError):
            super().close()


class Parser(HTTPRequestParser):
    path: str

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            self.body_rcv.buf = BodyBuffer(self.adj.inbuf_overflow)
            self.adj = copy(self.adj)
            cookies = self.headers.get("COOKIE", "")
            self.adj.max_request_body_size = bodies.most_bytes(self.path, cookies)

    def received(self, data: bytes) -> int:
        consumed = super().received(data)
        if type(self.error) is RequestEntityTooLarge:
            most = self.adj.max_request_body_size
            self.error = TooLong(self.path, most)
            # Or waitress would invite the body that it has just refused.
            self.expect_continue = False
            logger.warning("%s %s 413: over %s bytes", self.command, path_to_log(self.path), most)
        return consumed


class Drain(wasyncore.dispatcher):
    """Discards for a moment what still comes of a refused body.

    Closing at once would reset the line, and a sender such as nginx would never read the refusal.
    """

    def __init__(self, line: Any, sockets: Any) -> None:
        super().__init__(line, sockets)
        self._until = time.monotonic() + SECONDS_TO_DRAIN

    def readable(self) -> bool:
        if is_over := time.monotonic() > self._until:
            self.close()
        return not is_over

    def writable(self) -> bool:
        return False

    def handle_read(self) -> None:
        self.recv(ADJUSTMENTS["recv_bytes"])

    def handle_close(self) -> None:
        self.close()


class Channel(HTTPChannel):
    parser_class = Parser
    _map: Any
    _has_refused = False

    def __init__(self, server: Any, sock: Any, addr: Any, adj: Any, map: Any = None) -> None:
        if data_folder_is_full():
            # A long reply would otherwise wait for its reader in a temporary file.
            adj = copy(adj)
            adj.outbuf_overflow = sys.maxsize
        super().__init__(server, sock, addr, adj, map)

    def service(self) -> None:
        self._has_refused = isinstance(self.requests[0].error, TooLong)
        super().service()

    def handle_close(self) -> None:
        if self._has_refused and self.socket:
            with suppress(OSError):
                Drain(self.socket.dup(), self._map)
        super().handle_close()


def listen(application: Any, host: str, port: int) -> Any:
    sockets: dict[int, Any] = {}
    server = create_server(application, sockets, host=host, port=port, **ADJUSTMENTS)
    for each in sockets.values():
        if isinstance(each, BaseWSGIServer):
            each.channel_class = Channel
    return server
