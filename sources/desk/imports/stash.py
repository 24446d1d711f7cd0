"""An uploaded file between its preview and its import, and afterwards the import's result."""

from base64 import b64decode, b64encode
from dataclasses import asdict, dataclass

from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

from sources.desk.editing.stash import open_stash, stash
from sources.desk.imports.plans import Plan, RecordRef
from sources.desk.imports.uploads import Upload

STASH_HOURS = 24


@dataclass(frozen=True)
class ImportResult:
    counts: dict[str, int]
    top_level: list[RecordRef]


class StashedImport:
    def __init__(self, store: SessionStore) -> None:
        self._store = store
        self.name: str = store["name"]

    @staticmethod
    def create(request: HttpRequest, start_url: str, upload: Upload) -> str:
        """Stash the upload, and return its token."""
        data = b64encode(upload.data).decode()
        return stash(request, start_url, STASH_HOURS, name=upload.name, data=data)

    @classmethod
    def find(cls, request: HttpRequest, start_url: str, token: str) -> "StashedImport | None":
        store = open_stash(request, start_url, token)
        return None if store is None else cls(store)

    @property
    def upload(self) -> Upload:
        return Upload(self.name, b64decode(self._store["data"]))

    @property
    def result(self) -> ImportResult | None:
        return ImportResult(**self._store["result"]) if "result" in self._store else None

    def finish(self, plan: Plan) -> None:
        """Replace the file with the result of its plan."""
        del self._store["data"]
        self._store["result"] = asdict(ImportResult(plan.counts, plan.top_level))
        self._store.save()
