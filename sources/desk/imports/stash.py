"""A file between its preview and its import, and afterwards what came of it.

It is a row of the sessions table under a key of its own, so any web process can carry on, it
expires, and it does not weigh on the user's other requests.
"""

from base64 import b64decode, b64encode
from dataclasses import asdict, dataclass

from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore

from sources.desk.imports.plans import Plan, RecordRef
from sources.desk.imports.uploads import Upload

KEPT_FOR = 24 * 60 * 60


@dataclass(frozen=True)
class Result:
    counts: dict[str, int]
    top_level: list[RecordRef]

    @classmethod
    def of(cls, plan: Plan) -> "Result":
        return cls(plan.counts, plan.top_level)


class StashedImport:
    """`kind` is the name of the page that took it."""

    def __init__(self, store: SessionStore) -> None:
        self._store = store
        self.name: str = store["name"]

    @classmethod
    def find(cls, token: str, kind: str, user: User | None) -> "StashedImport | None":
        store = SessionStore(token)
        return cls(store) if user and store.get("import") == [kind, user.pk] else None

    @staticmethod
    def keep(upload: Upload, kind: str, user: User | None) -> str:
        """Returns the token by which it is found again."""
        SessionStore.clear_expired()
        store = SessionStore()
        store.update({"import": [kind, user and user.pk], "name": upload.name})
        store["data"] = b64encode(upload.data).decode()
        store.set_expiry(KEPT_FOR)
        store.create()
        return str(store.session_key)

    @property
    def upload(self) -> Upload:
        return Upload(self.name, b64decode(self._store["data"]))

    @property
    def result(self) -> Result | None:
        return Result(**self._store["result"]) if "result" in self._store else None

    def finish(self, result: Result) -> None:
        del self._store["data"]
        self._store["result"] = asdict(result)
        self._store.save()
