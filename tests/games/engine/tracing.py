"""Traces: what the ten engines of game record format 1 did, at every step of many matches.

`traces/ENGINE.json.gz` was recorded at the release c4c753a and is never made again. It has each
shipped variant as adopted, under each rival reading, in seeded mixes of values, and in positions
that chance seldom reaches. Half are played at random and half by the rollout policy. A trace is a
game record and a short digest of `observed` before each move and after the last. `shape` lists the
keys that `table` had then, so that a key may be added but none changed.
"""

import gzip
import json
from functools import cache
from hashlib import sha256
from pathlib import Path

FOLDER = Path(__file__).with_name("traces")
ONLOOKER = -2
DIGEST = 4


@cache
def recorded(engine):
    return json.loads(gzip.decompress((FOLDER / f"{engine}.json.gz").read_bytes()))


def within(shape, value):
    if isinstance(value, dict):
        return {key: within(shape[key], each) for key, each in value.items() if key in shape}
    return [within(shape, each) for each in value] if isinstance(value, list) else value


def observed(match, shape):
    """The position with all hands open, and from one seat, which changes with each move."""
    seats = ONLOOKER, len(match.moves) % match.state.players
    return [
        {**position, "table": within(shape, position["table"])}
        for position in map(match.position, seats)
    ]


def digest(value):
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:DIGEST]
