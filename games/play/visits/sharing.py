"""Encoding and decoding a game record for a link, a form or a file."""

import base64
import json
import zlib
from typing import Any

from django.conf import settings

from games.engine.core.errors import InvalidRecordError
from sources.records.untrusted.json_text import read_json

#: The version of a link's format. Links in every format that was ever released must still open.
FORMAT_PREFIX = "1."
#: Web servers commonly refuse a URL of more than about 8,000 characters.
MAX_LINK_LENGTH = 6000


def compact(record: dict[str, Any]) -> str:
    return json.dumps(record, separators=(",", ":"))


def packed(record: dict[str, Any]) -> str:
    """A record for a URL: JSON, compressed by zlib, in URL-safe base 64. Empty if too long."""
    text = base64.urlsafe_b64encode(zlib.compress(compact(record).encode())).decode().rstrip("=")
    return FORMAT_PREFIX + text if len(text) <= MAX_LINK_LENGTH else ""


def unpacked(text: str) -> dict[str, Any]:
    damaged = InvalidRecordError("This link is damaged or cut short, so its game cannot be opened.")
    if not text.startswith(FORMAT_PREFIX):
        raise damaged
    stream, limit = zlib.decompressobj(), settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    try:
        data = stream.decompress(
            base64.urlsafe_b64decode(text.removeprefix(FORMAT_PREFIX) + "=="), limit + 1
        )
    except (ValueError, zlib.error):
        raise damaged from None
    check_size(len(data))
    if not stream.eof:
        raise damaged
    return read_record(data)


def read_record(text: str | bytes) -> dict[str, Any]:
    """Parse a game record, or a saved response of `play/` that contains one."""
    try:
        data = read_json(text)
    except ValueError as error:
        raise InvalidRecordError(f"The game record cannot be read: {error}") from None
    record = data.get("record", data) if isinstance(data, dict) else data
    if not isinstance(record, dict):
        raise InvalidRecordError("The game record must be a JSON object.")
    return record


def check_size(size: int) -> None:
    if size > (limit := settings.DATA_UPLOAD_MAX_MEMORY_SIZE):
        raise InvalidRecordError(
            f"That is too large for a game record: the limit is {limit:,} bytes."
        )
