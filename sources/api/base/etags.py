"""A record's ETag, which serves both `If-None-Match` and `If-Match`.

`If-None-Match` compares the whole tag, which changes with anything in the response. `If-Match`
compares only the record's own state, so that a change to a related record refuses nobody's edit.
"""

import json
from dataclasses import dataclass
from hashlib import sha256

from django.utils.http import parse_etags

from sources.api.base.exceptions import PreconditionFailed, PreconditionRequired
from sources.records.record import Record


@dataclass(frozen=True)
class ETag:
    """Digests of the record's version, of how much of it was visible, and of the response."""

    state: str
    visibility: str = ""
    content: str = ""

    @classmethod
    def of(cls, record: Record, data: object, visible: object = None) -> "ETag":
        state = _state(record)
        return cls(state, _digest([state, visible], 8), _digest(data, 16))

    def __str__(self) -> str:
        return f'"{self.state}.{self.visibility}.{self.content}"'


def check_if_match(header: str | None, record: Record) -> ETag:
    """Return the tag in the header that matches the record's state, or raise a 412 or a 428."""
    if not header:
        raise PreconditionRequired
    tags, state = parse_etags(header), _state(record)
    if tags == ["*"]:
        return ETag(state)
    for tag in tags:
        # Compression marks a response's tag as weak.
        parts = tag.removeprefix("W/").strip('"').split(".")
        if parts[0] == state and len(parts) == 3:
            return ETag(*parts)
    if not tags:
        raise PreconditionFailed(
            "If-Match takes the ETag as it was sent, with its quotation marks."
        )
    raise PreconditionFailed(
        f"This is not the record's ETag: it is now at version {record.version}. Read it again."
    )


def _state(record: Record) -> str:
    """A draft's slug can pass to another record, so the version alone would not do."""
    return f"{record.version}-{_digest([record.label(), record.key, record.version], 8)}"


def _digest(value: object, length: int) -> str:
    return sha256(json.dumps(value).encode()).hexdigest()[:length]
