"""The engines of format 1 that are now of the melds family."""

from typing import Any

from games.engine.core.spelling import Spelling
from games.engine.formats.format_1 import FIFTY_TWO_CARDS, Conversion, FirstEngine

_TWO_RUNS = {"shape": 3, "runs": [4, 3]}
_FROM_ACE_AND_FIVE = _TWO_RUNS | {"lowest": ["A", "5"]}

CONVERSIONS: list[Conversion] = [
    ("winning-hands", "four-shapes", "winning-hands", "listed-shapes"),
    ("trio-run-ranks", "ace-to-four", "trio-run-ranks", "from-the-ace"),
    ("ace-to-seven", "run-of-seven", "ace-to-seven", "one-run"),
    ("two-runs", "ace-to-seven", "winning-shapes/3", _FROM_ACE_AND_FIVE),
    ("two-runs", "second-run-mixed", "winning-shapes/3", _FROM_ACE_AND_FIVE | {"mixed": [2]}),
    ("two-runs", "any-ranks", "winning-shapes/3", _TWO_RUNS),
    ("second-pack", 2, "pack-copies", 2),
    *(
        ("second-pack", players, "pack-copies", {"with-players": {"2": 1, str(players): 2}})
        for players in range(3, 7)
    ),
]

_IMPLIED: dict[str, Any] = FIFTY_TWO_CARDS | {
    "dealer-sits-out": False,
    "discard-starter": False,
    "deal-value": "losers-cards",
}
_DESCRIBED = {"first-dealer": "anyone", "draw-from": "top"}

ENGINES: dict[str, FirstEngine] = {
    "conquim": FirstEngine(
        "melds",
        Spelling(
            "Conquim",
            'The moves are "draw", "take" and "discard CARD" (as in "discard 4H").',
            keys={"cost": "senes"},
        ),
        implied=_IMPLIED
        | {
            "pack-copies": 1,
            "winning-shapes": [
                {"shape": 1, "sets": [4, 3]},
                {"shape": 2, "sets": [3], "runs": [4]},
                {"shape": 4, "runs": [7]},
            ],
            "void-stake": 0,
            "match-end": "rounds",
            "local-names": [
                {"thing": "coin", "word": "sene"},
                {"thing": "large-coin", "word": "pataca"},
            ],
        },
        described=_DESCRIBED | {"played-for": "money"},
    ),
    "rami": FirstEngine(
        "melds",
        Spelling(
            "Rami",
            'The moves are "draw", "take", "take NUMBER", "meld CARDS" (as in "meld 4H 5H 6H"), '
            '"add CARD GROUP" (as in "add 7H 1") and "discard CARD".',
        ),
        implied=_IMPLIED
        | {
            "set-suits": "different-suits",
            "largest-set": 4,
            "laying-limit": "any",
            "match-end": "elimination",
        },
        described=_DESCRIBED
        | {
            "opening-groups": True,
            "opening-time": "in-own-turn",
            "all-eliminated": "lowest-wins",
            "played-for": "points",
        },
    ),
}
