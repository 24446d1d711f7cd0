"""Edits through the API, after which a server can reuse no response."""

import json
from itertools import count

from benchmarks.site.archives import manage
from benchmarks.site.servers import Request, Server

RECORD = "/api/v1/regions/perak/"


class Editor:
    def __init__(self, server: Server, environment: dict[str, str]) -> None:
        said = manage(environment, "add_user", "benchmark", "--role", "editor", "--token")
        self._headers = {"Authorization": f"Token {said.split()[-1]}", "If-Match": "*"}
        self._server = server
        self._note = json.loads(server.send(Request(RECORD))[0])["note"]
        self._numbers = count()

    def edit(self) -> None:
        """It adds a number to a note, so that a search for a word finds what it did before."""
        note = f"{self._note} {next(self._numbers)}".strip()
        self._server.send(
            Request(
                RECORD,
                lambda text: json.loads(text)["note"] == note,
                json.dumps({"note": note}),
                "application/json",
                self._headers,
                "PATCH",
            )
        )
