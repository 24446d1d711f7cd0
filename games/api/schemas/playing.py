"""What `play/` and `evaluate/` take and give, as the schema tells it."""

from games.engine.bots import BOTS
from games.engine.record import FORMAT, MOST_MOVES, SEED_LIMIT
from games.engine.registry import ENGINES
from sources.api.base.schemas import (
    ANYTHING,
    FLAG,
    TEXT,
    WHOLE,
    Shape,
    list_of,
    map_of,
    meaning,
    object_of,
    or_null,
    word_of,
)


def _request(always: dict[str, Shape], perhaps: dict[str, Shape]) -> Shape:
    """A field that is null counts as left out."""
    return object_of(always, {name: or_null(shape) for name, shape in perhaps.items()})


_CARD = TEXT | {"pattern": "^[A2-9TJQK][SHDC]$"}
_BOT = word_of(BOTS)
_CAUSES = meaning(list_of(TEXT), "Parameters, by slug.")
RULES = meaning(map_of(ANYTHING), "A map from parameter to value.")
_START = {
    "hands": list_of(or_null(list_of(_CARD))),
    "stock": meaning(list_of(_CARD), "Top card first."),
    "turned": _CARD,
    "scores": list_of(WHOLE),
}
_RECORD = {
    "format": WHOLE | {"enum": [FORMAT]},
    "variant": TEXT,
    "engine": word_of(ENGINES),
    "rules": RULES,
    "players": WHOLE | {"minimum": 1},
    "seed": WHOLE | {"minimum": 0, "maximum": SEED_LIMIT - 1},
    "start": _request({}, _START),
    "moves": list_of(TEXT) | {"maxItems": MOST_MOVES},
}
_SITTING = {
    "seat": {"anyOf": [WHOLE | {"minimum": 0}, word_of(["all"])]},
    "bots": {"anyOf": [_BOT, map_of(_BOT)]},
}

TO_PLAY = _request({}, _RECORD | _SITTING) | {"examples": [{"seed": 7, "bots": "random"}]}
RECORD = object_of(_RECORD | {"start": or_null(_RECORD["start"])})
PLAYED = object_of(
    {
        "record": RECORD,
        "stopped": word_of(["turn", "finished", "limit"]),
        "finished": FLAG,
        "to_move": or_null(WHOLE),
        "legal": list_of(TEXT),
        "hands": meaning(list_of(or_null(list_of(_CARD))), "Null for a hidden hand."),
        "table": meaning(map_of(ANYTHING), "What lies open, by engine."),
        "scores": list_of(WHOLE),
        "deals": list_of(object_of({"points": list_of(WHOLE)})),
        "log": list_of(object_of({"text": TEXT, "rules": _CAUSES})),
    }
)
TO_EVALUATE = _request({"cards": list_of(_CARD)}, {"rules": RULES}) | {
    "examples": [{"cards": ["JS", "QS", "4S", "2S"]}]
}
EVALUATED = object_of(
    {"label": TEXT, "measures": map_of({"type": ["integer", "boolean"]}), "rules": _CAUSES}
)
