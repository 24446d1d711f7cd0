"""The engines of format 1 that are now of the banking family."""

from typing import Any

from games.engine.core.spelling import Spelling
from games.engine.formats.format_1 import FIFTY_TWO_CARDS, Conversion, FirstEngine


def _near(name: str, *short_by: int) -> dict[str, Any]:
    return {"name": name, "standing": "by-pips", "made": "at-any-time", "short-by": [*short_by]}


def _keel(name: str, word: str, first: str, second: str) -> dict[str, Any]:
    cards = {"first-card": list(first), "second-card": list(second)}
    return {"name": name, "word": word, "standing": "by-pips", "made": "as-dealt", **cards}


def _words(words: dict[str, str]) -> list[dict[str, str]]:
    return [{"thing": thing, "word": word} for thing, word in words.items()]


CONVERSIONS: list[Conversion] = [
    ("ace-values", "one-or-eleven", "ace-values", [1, 11]),
    ("ace-values", "one-ten-or-eleven", "ace-values", [1, 10, 11]),
    ("several-aces", "all-free", "several-aces", {"rule": "all-free"}),
    ("several-aces", "two-count-one", "several-aces", {"rule": "all-count-low", "from": 2}),
    ("several-aces", "three-count-one", "several-aces", {"rule": "all-count-low", "from": 3}),
    ("several-aces", "second-counts-one", "several-aces", {"rule": "later-count-low", "from": 2}),
    ("several-aces", "third-counts-one", "several-aces", {"rule": "later-count-low", "from": 3}),
    ("lowest-stand", "any-total", "lowest-stand", {"rule": "any-total"}),
    ("lowest-stand", "blit-kechil", "lowest-stand", {"rule": "near-target", "within": 5}),
    ("blit", "kechil-and-besar", "named-hands/blit-kechil", _near("blit-kechil", 3, 4, 5)),
    ("masok-daun", "beats-masok-mata", "masok-daun", "beats-target"),
    ("all-mati", "stand-off", "both-out", "stand-off"),
    ("stake-order", "ekor-not-less", "stake-order", "second-not-less"),
    ("stake-order", "kapala-greater", "stake-order", "first-greater"),
    ("player-wins", "kapala", "player-wins", "first-stake"),
    ("terus", "named-hands", "terus", {"hands": "named"}),
    ("terus", "nine-or-better", "terus", {"hands": "from-count", "count": 9}),
    ("terus", "eight-or-better", "terus", {"hands": "from-count", "count": 8}),
]

_BOTH = FIFTY_TWO_CARDS | {
    "pack-copies": 1,
    "players-hands": "one-each",
    "unwon-stakes": "taken-back",
    "match-end": "rounds",
}
_DESCRIBED = {"first-dealer": "anyone", "showdown": "in-turn", "played-for": "counters"}

_DAUN_TIGA = FirstEngine(
    "banking",
    Spelling(
        "Daun tiga ’lei",
        'The moves are "stake KAPALA EKOR" (as in "stake 2 3"), "podul 2", "show", "buta".',
        moves={"bet": "podul", "throw": "buta"},
        keys={"first": "kapala", "second": "ekor", "sweeps": "terus"},
    ),
    implied=_BOTH
    | {
        "dealer-sits-out": False,
        "play-direction": "right",
        "hand-drawing": "none",
        "stake-choice": "chosen",
        "hands-concealed": True,
        "pool-winnings": "second-if-sweeping",
        "local-names": _words(
            {
                "first-stake": "kapala",
                "second-stake": "ekor",
                "single-stake": "podul",
                "out": "buta",
                "sweeping": "tĕrus",
            }
        ),
    },
    described=_DESCRIBED | {"ekor-lost": "to-terus", "single-stake-settled": "as-kapala"},
)

_CHABUT = FirstEngine(
    "banking",
    Spelling(
        "Main chabut",
        'The moves are "draw", "pass" and "show".',
        moves={"stand": "pass"},
        keys={"over": "mati", "at_target": "masok_mata", "full_hand": "masok_daun"},
        values={"status": {"playing": "drawing", "out": "mati"}},
    ),
    implied=_BOTH
    | {
        "hand-drawing": "to-a-limit",
        "stake-choice": "fixed",
        "named-hands": [
            _near("blit-besar", 1, 2),
            _keel("court-and-ace", "lunas nikah", "JQK", "A"),
            _keel("two-aces", "kachang di-rendang di-tugalkan", "A", "A"),
            _keel("two-threes", "lunas dua jalor", "3", "3"),
            _keel("court-and-four", "lunas sa-glabat (so called in Selangor)", "JQK", "4"),
            _keel("ace-and-two", "ace and two (thought the best keel in Selangor)", "A", "2"),
        ],
        "local-names": _words(
            {
                "dealt-cards": "keel",
                "early-show": "buka daun",
                "at-target": "masok mata",
                "full-hand": "masok daun",
                "over-target": "mati",
            }
        ),
    },
    described=_DESCRIBED
    | {
        "named-keels": True,
        "first-turn": "after-dealer",
        "masok-mata": "exact-target",
        "masok-declared": "at-showdown",
        "mati": "over-target",
        "early-showing": "in-turn",
        "winning-total": "nearest-target",
        "equal-masok": "as-other-ties",
    },
    naming=("named-hands",),
)

ENGINES: dict[str, FirstEngine] = {"daun-tiga": _DAUN_TIGA, "chabut": _CHABUT}
