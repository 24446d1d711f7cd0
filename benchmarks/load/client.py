"""One person's connection to the site, which notes how each request went."""

import json
from collections import Counter
from dataclasses import dataclass, field
from email.message import Message
from http.client import HTTPConnection, HTTPException
from http.cookies import SimpleCookie
from time import perf_counter
from typing import Any
from urllib.parse import urlencode

from benchmarks.site.servers import HOST, WrongReplyError

API = "/api/v1"


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Message
    text: str

    def json(self) -> Any:
        return json.loads(self.text)


@dataclass
class Client:
    """It takes the web processes in turn, and names its own address, as a proxy would."""

    ports: list[int]
    address: str
    token: str = ""
    timeout: int = 60
    #: The seconds that each request took, and what it asked for.
    times: list[tuple[float, str]] = field(default_factory=list)
    statuses: Counter[int] = field(default_factory=Counter)
    _cookies: SimpleCookie = field(default_factory=SimpleCookie)

    def __post_init__(self) -> None:
        self._connections = [
            HTTPConnection(HOST, port, timeout=self.timeout) for port in self.ports
        ]

    def get(self, path: str) -> Reply:
        return self._ask("GET", path, None, {}, (200,))

    def send(self, method: str, path: str, body: Any, *expected: int, etag: str = "") -> Reply:
        headers = {"If-Match": etag} if etag else {}
        return self._ask(method, path, json.dumps(body), headers, expected)

    def submit(self, path: str, fields: dict[str, Any], *expected: int) -> Reply:
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        if "csrftoken" in self._cookies:
            headers["X-CSRFToken"] = self._cookies["csrftoken"].value
        return self._ask("POST", path, urlencode(fields), headers, expected)

    def _ask(
        self, method: str, path: str, body: Any, headers: dict[str, str], expected: tuple[int, ...]
    ) -> Reply:
        headers["X-Forwarded-For"] = self.address
        headers["Cookie"] = "; ".join(f"{c.key}={c.coded_value}" for c in self._cookies.values())
        if self.token and path.startswith(API):
            headers["Authorization"] = f"Token {self.token}"
        self._connections.append(connection := self._connections.pop(0))
        began = perf_counter()
        try:
            connection.request(method, path, body, headers)
            answer = connection.getresponse()
            reply = Reply(answer.status, answer.headers, answer.read().decode())
        except (OSError, HTTPException) as error:
            connection.close()
            raise WrongReplyError(f"{method} {path} got no reply: {error!r}") from None
        self.times.append((perf_counter() - began, f"{method} {path}"))
        self.statuses[reply.status] += 1
        for cookie in reply.headers.get_all("Set-Cookie", []):
            self._cookies.load(cookie)
        if reply.status not in expected:
            raise WrongReplyError(f"{method} {path} gave a {reply.status}: {reply.text[:200]!r}")
        return reply
