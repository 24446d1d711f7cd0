"""Reading a form in which a curator was shown a mask in place of a hidden name."""

from collections.abc import Iterator
from typing import Any

from sources.records.documents import Document, document_of
from sources.records.masking import WITHHELD, mask_for
from sources.records.record import Record


def unmasked(record: Record, values: Document) -> Document:
    """A text that comes back as it was shown is the stored one. One that was edited is as typed."""
    if not any(WITHHELD in text for text in _texts(values)):
        return values
    mask, stored = mask_for(is_editor=False), document_of(record)

    def as_shown(text: str) -> str:
        return " ".join(mask(text).split())

    def restored(value: Any, originals: list[str]) -> Any:
        if isinstance(value, dict):
            return {name: restored(item, originals) for name, item in value.items()}
        if isinstance(value, list):
            return [restored(item, originals) for item in value]
        if isinstance(value, str) and WITHHELD in value:
            shown = as_shown(value)
            for place, original in enumerate(originals):
                if as_shown(original) == shown:
                    return originals.pop(place)
        return value

    return {name: restored(value, list(_texts(stored.get(name)))) for name, value in values.items()}


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
