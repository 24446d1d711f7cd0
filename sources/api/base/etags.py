"""One ETag for both of its uses.

`If-None-Match` compares the whole, which changes with anything in the reply. `If-Match` compares
only the record's own state, so a change to a linked record refuses nobody's edit.
"""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from django.utils.http import parse_etags

from sources.api.base.errors import StaleError, UnconditionalError
from sources.records.record import Record


@dataclass(frozen=True)
class Tag:
    """`sight` stands for how much of the record was in view, and `content` for the reply."""

    state: str
    sight: str = ""
    content: str = ""

    @classmethod
    def of(cls, record: Record, shown: Any, in_view: Any = None) -> "Tag":
        state = state_of(record)
        return cls(state, _digest([state, in_view], 8), _digest(shown, 16))

    def __str__(self) -> str:
        return f'"{self.state}.{self.sight}.{self.content}"'


def state_of(record: Record) -> str:
    """A draft's slug can pass to another record, so the version alone would not do."""
    return f"{record.version}-{_digest([record.label(), record.key, record.version], 8)}"


def matched(header: str | None, record: Record) -> Tag:
    """The tag in an `If-Match` that is of the record as it stands."""
    if not header:
        raise UnconditionalError
    tags, state = parse_etags(header), state_of(record)
    if tags == ["*"]:
        return Tag(state)
    for tag in tags:
        # A proxy that compresses the reply marks its tag as weak.
        parts = tag.removeprefix("W/").strip('"').split(".")
        if parts[0] == state and len(parts) == 3:
            return Tag(*parts)
    if not tags:
        raise StaleError("If-Match takes the ETag as it was sent, with its quotation marks.")
    raise StaleError(
        f"This is not the record's ETag: it is now at version {record.version}. Read it again."
    )


def _digest(value: Any, length: int) -> str:
    return sha256(json.dumps(value).encode()).hexdigest()[:length]
