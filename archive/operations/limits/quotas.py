"""The default rate limits, on requests that are costly or that guess at a secret."""

from typing import NamedTuple

MINUTE = 60


class Limit(NamedTuple):
    """At most `most` requests in `seconds`. `counts` names them in the error message."""

    most: int
    seconds: int
    counts: str


LIMITS = {
    "play": Limit(1800, MINUTE, "moves and hints"),
    "lab": Limit(120, MINUTE, "quick runs of the lab"),
    "export": Limit(120, MINUTE, "Excel, CSV and GeoJSON files"),
    "dataset": Limit(120, 60 * MINUTE, "copies of the current dataset"),
    "download": Limit(1200, MINUTE, "downloads"),
    "write": Limit(600, MINUTE, "changes and forms"),
    "token": Limit(30, MINUTE, "tokens that are not valid"),
    "mail": Limit(10, 60 * MINUTE, "requests for a password link"),
    "password": Limit(5, 15 * MINUTE, "failed sign-ins under this name"),
    "sign-in": Limit(100, 15 * MINUTE, "failed sign-ins"),
}
