"""The replies and headers that many operations share, as the schema tells them."""

from typing import Any

from sources.api.base.schemas import (
    NUMBER,
    TEXT,
    WHOLE,
    Shape,
    list_of,
    meaning,
    object_of,
    or_null,
    word_of,
)

ETAG = {"ETag": {"schema": TEXT, "required": True}}
WARNING = {"Vaza-Warning": meaning({"schema": TEXT}, "A hidden name may now be in public prose.")}
IF_MATCH = meaning(
    {"name": "If-Match", "in": "header", "required": True, "schema": TEXT},
    "The record's ETag, with its quotation marks.",
)
IF_NONE_MATCH = meaning(
    {"name": "If-None-Match", "in": "header", "schema": TEXT}, "The ETag of a reply that you hold."
)
MEANINGS = {
    301: "A former slug. `Location` has the present address.",
    304: "The reply that you hold is still true.",
    308: "A former slug. Send the same request to `Location`.",
    400: "Something in the query or the body is not known, or is not valid.",
    401: "The token is not valid, or one is needed.",
    403: "The token's owner may not do this.",
    404: "There is no such record or page.",
    410: "It was public, and has been withdrawn or deleted.",
    412: "The record has changed since that ETag was read.",
    413: "The body is too long to be read at all.",
    428: "There is no `If-Match` header.",
    429: "Your address is over a limit. Try again after `Retry-After` seconds.",
    503: "The database is busy. Try again after `Retry-After` seconds.",
}


def reply(words: str, content: dict[str, Shape], headers: dict[str, Any]) -> dict[str, Any]:
    parts = {"content": {name: {"schema": content[name]} for name in content}, "headers": headers}
    return {"description": words} | {name: part for name, part in parts.items() if part}


def shared(code: int, error: Shape) -> dict[str, Any]:
    content = {} if code == 304 else {"application/json": error}
    header = {301: "Location", 308: "Location", 429: "Retry-After", 503: "Retry-After"}.get(code)
    headers = {header: {"schema": TEXT, "required": True}} if header else {}
    return reply(MEANINGS[code], content, headers)


def page_of(item: Shape, beside: dict[str, Shape]) -> Shape:
    link = or_null(TEXT)
    page = {"count": WHOLE, "next": link, "previous": link, "results": list_of(item)}
    return object_of(page, beside)


def features_of(item: Shape) -> Shape:
    pair = meaning(list_of(NUMBER) | {"minItems": 2, "maxItems": 2}, "Longitude, then latitude.")
    feature = {
        "type": word_of(["Feature"]),
        "id": TEXT,
        "geometry": or_null(object_of({"type": word_of(["Point"]), "coordinates": pair})),
        "properties": item,
        "located_at": meaning(or_null(TEXT), "The region whose coordinates these are."),
    }
    features = list_of(object_of(feature))
    return object_of({"type": word_of(["FeatureCollection"]), "features": features})
