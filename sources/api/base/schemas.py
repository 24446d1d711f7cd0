"""Short ways to write JSON Schema, for what no model describes."""

from collections.abc import Iterable
from typing import Any

from sources.records.record import SLUG

Shape = dict[str, Any]

ANYTHING: Shape = {"type": ["string", "number", "boolean", "array", "object", "null"]}
FLAG: Shape = {"type": "boolean"}
NUMBER: Shape = {"type": "number"}
TEXT: Shape = {"type": "string"}
WHOLE: Shape = {"type": "integer"}
A_SLUG: Shape = {"type": "string", "pattern": f"^{SLUG}$"}


def word_of(words: Iterable[str]) -> Shape:
    return {"type": "string", "enum": list(words)}


def list_of(item: Shape) -> Shape:
    return {"type": "array", "items": item}


def map_of(value: Shape) -> Shape:
    return {"type": "object", "additionalProperties": value}


def or_null(shape: Shape) -> Shape:
    return {"anyOf": [shape, {"type": "null"}]}


def object_of(always: dict[str, Shape], perhaps: dict[str, Shape] | None = None) -> Shape:
    shape = {"type": "object", "properties": always | (perhaps or {})}
    return shape | ({"required": list(always)} if always else {}) | {"additionalProperties": False}


def meaning(shape: Shape, words: str) -> Shape:
    return shape | {"description": words}
