"""What the lab's experiments take and give, as the schema tells it."""

from games.api.schemas.playing import RULES
from games.engine.record import SEED_LIMIT
from games.lab import requests
from games.lab.findings.comparison import HIGHER, LOWER, NO_DIFFERENCE
from games.lab.findings.report import TRIED_SHARES
from games.lab.trials.comparison import UNITS
from games.models import ExperimentKind, Progress
from sources.api.base.parameters import Filter
from sources.api.base.schemas import (
    A_SLUG,
    ANYTHING,
    FLAG,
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


def _between(least: int, most: int) -> Shape:
    return WHOLE | {"minimum": least, "maximum": most}


_ASKED = {
    "variant": ("The first side.", A_SLUG),
    "against": ("The second side; the same variant if it is left out.", A_SLUG),
    "reading": ("A claim whose value the second side plays.", A_SLUG),
    "rules": ("Values for the first side.", RULES),
    "against_rules": ("Values for the second side.", RULES),
    "unit": ("What a trial is.", word_of(UNITS)),
    "count": ("How many trials.", _between(requests.FEWEST_TRIALS, requests.MOST_TRIALS)),
    "players": ("", _between(1, 100)),
    "seed": ("", _between(0, SEED_LIMIT - 1)),
    "bots": ("", word_of(requests.BOTS)),
    "simulations": (
        "For a search.",
        _between(requests.FEWEST_SIMULATIONS, requests.MOST_SIMULATIONS),
    ),
    "independent": ("The second side has deals of its own.", FLAG),
}
TO_COMPARE = tuple(
    Filter(name, f"{words} As JSON.", TEXT)
    if shape is RULES
    else Filter(name, words, shape, required=name == "variant")
    for name, (words, shape) in _ASKED.items()
)
TO_START = object_of(
    {"variant": A_SLUG},
    {name: or_null(meaning(shape, words)) for name, (words, shape) in list(_ASKED.items())[1:]}
    | {
        "kind": or_null(meaning(word_of(ExperimentKind.values), "A comparison by default.")),
        "alternatives": or_null(
            meaning(list_of(list_of(ANYTHING)), "For choices: pairs of a parameter and a value.")
        ),
    },
) | {"examples": [{"variant": "manilha-macao", "against": "manila-malacca", "count": 1000}]}

_ESTIMATE = meaning(
    object_of({"value": NUMBER, "low": NUMBER, "high": NUMBER}), "With its 95% interval."
)
_COMPARED = object_of(
    {
        "measures": list_of(
            object_of(
                {"name": TEXT, "label": TEXT, "is_share": FLAG}
                | dict.fromkeys(("first", "second", "difference"), _ESTIMATE)
                | {"finding": word_of([NO_DIFFERENCE, HIGHER, LOWER])}
            )
        ),
        "changes": list_of(object_of({"name": TEXT, "label": TEXT, "share": _ESTIMATE})),
        "rules": list_of(
            object_of(
                {
                    "parameter": TEXT,
                    "first": ANYTHING,
                    "second": ANYTHING,
                    "in_play": or_null(_ESTIMATE),
                }
            )
        ),
        "notes": list_of(TEXT),
    }
)
_TRIED = object_of(
    {"value": ANYTHING, "claim": or_null(TEXT)} | dict.fromkeys(TRIED_SHARES, or_null(_ESTIMATE))
)
_RANKING = object_of(
    {
        "stale": meaning(or_null(TEXT), "Why it no longer speaks for the variant."),
        "ranked": list_of(
            object_of(
                {"parameter": TEXT, "value": ANYTHING, "alternatives": list_of(_TRIED)}
                | dict.fromkeys(("claim", "why"), or_null(TEXT))
            )
        ),
        "not_measured": list_of(
            object_of(dict.fromkeys(("parameter", "claim", "why", "reason"), TEXT))
        ),
    }
)
_SUMMARY = {
    **dict.fromkeys(("url", "page"), meaning(or_null(TEXT), "Null if it is not stored.")),
    **dict.fromkeys(("key", "title", "variant", "against", "fault", "engine_version"), TEXT),
    **dict.fromkeys(("done", "count", "players", "seed", "simulations"), WHOLE),
    "kind": word_of(ExperimentKind.values),
    "reconstructions": list_of(TEXT),
    "state": word_of(Progress.values),
    "unit": word_of(UNITS),
    "bots": word_of(requests.BOTS),
    "independent": FLAG,
}
SUMMARY = object_of(_SUMMARY)
REPORT = object_of(
    _SUMMARY
    | {
        "sides": list_of(object_of({"engine": TEXT, "rules": RULES})),
        "command": meaning(TEXT, "It repeats the experiment exactly."),
        "caveat": TEXT,
        "result": {"anyOf": [_COMPARED, _RANKING, {"type": "null"}]},
    }
)
