"""An HTTP client for one simulated user, which records each request's time and status."""

import json
from collections import Counter
from dataclasses import dataclass, field
from email.message import Message
from http.client import HTTPConnection, HTTPException
from http.cookies import SimpleCookie
from time import perf_counter
from typing import Any
from urllib.parse import urlencode

from benchmarks.site.servers import HOST, WrongResponseError

API = "/api/v1"


@dataclass(frozen=True)
class Response:
    status: int
    headers: Message
    text: str

    def json(self) -> Any:
        return json.loads(self.text)


@dataclass
class Client:
    """A client that rotates between `ports`, and sends `ip_address` as a proxy would."""

    ports: list[int]
    ip_address: str
    token: str = ""
    timeout: int = 60
    #: The seconds that each request took, with its method and path.
    times: list[tuple[float, str]] = field(default_factory=list)
    statuses: Counter[int] = field(default_factory=Counter)
    _cookies: SimpleCookie = field(default_factory=SimpleCookie)

    def __post_init__(self) -> None:
        self._connections = [
            HTTPConnection(HOST, port, timeout=self.timeout) for port in self.ports
        ]

    def get(self, path: str) -> Response:
        return self._request("GET", path, None, {}, (200,))

    def send(
        self, method: str, path: str, body: object, *expected: int, etag: str = ""
    ) -> Response:
        headers = {"If-Match": etag} if etag else {}
        return self._request(method, path, json.dumps(body), headers, expected)

    def submit(self, path: str, fields: dict[str, str], *expected: int) -> Response:
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        if "csrftoken" in self._cookies:
            headers["X-CSRFToken"] = self._cookies["csrftoken"].value
        return self._request("POST", path, urlencode(fields), headers, expected)

    def _request(
        self,
        method: str,
        path: str,
        body: str | None,
        headers: dict[str, str],
        expected: tuple[int, ...],
    ) -> Response:
        headers["X-Forwarded-For"] = self.ip_address
        headers["Cookie"] = "; ".join(f"{c.key}={c.coded_value}" for c in self._cookies.values())
        if self.token and path.startswith(API):
            headers["Authorization"] = f"Token {self.token}"
        self._connections.append(connection := self._connections.pop(0))
        began = perf_counter()
        try:
            connection.request(method, path, body, headers)
            raw = connection.getresponse()
            response = Response(raw.status, raw.headers, raw.read().decode())
        except (OSError, HTTPException) as error:
            connection.close()
            raise WrongResponseError(f"{method} {path} got no response: {error!r}") from None
        self.times.append((perf_counter() - began, f"{method} {path}"))
        self.statuses[response.status] += 1
        for cookie in response.headers.get_all("Set-Cookie", []):
            self._cookies.load(cookie)
        if response.status not in expected:
            raise WrongResponseError(
                f"{method} {path} gave a {response.status}: {response.text[:200]!r}"
            )
        return response
