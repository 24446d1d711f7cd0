"""The engines of format 1 that are now of the tricks family."""

from typing import Any

from games.engine.core.spelling import Spelling
from games.engine.formats.format_1 import FIFTY_TWO_CARDS, Conversion, FirstEngine

CONVERSIONS: list[Conversion] = [
    ("partnerships", "one-against-two", "partnerships", "declarer-against-rest"),
    ("manille", "black-two-red-seven", "manille", {"black": "2", "red": "7"}),
    ("manille", "black-seven-red-two", "manille", {"black": "7", "red": "2"}),
    (
        "suit-order",
        "spades-hearts-diamonds-clubs",
        "suit-order",
        ["spades", "hearts", "diamonds", "clubs"],
    ),
    ("solo-contract", "most-points", "solo-contract", {"goal": "most-points"}),
    ("solo-contract", "thirty-six-points", "solo-contract", {"goal": "points", "number": 36}),
    ("solo-contract", "seven-tricks", "solo-contract", {"goal": "tricks", "number": 7}),
    ("hombre-wins", "most-tricks", "solo-contract", {"goal": "most-tricks"}),
    ("exchange-order", "hombre-first", "exchange-order", "declarer-first"),
    ("vole-declared", "never", "vole-declared", {"announced": False}),
    (
        "vole-declared",
        "before-fifth-trick",
        "vole-declared",
        {"announced": True, "before-trick": 5},
    ),
    ("matador-count", "each-of-three", "matador-count", "each-one"),
    ("deal-score", "one-or-kot", "deal-score", "for-winning"),
]

_IMPLIED: dict[str, Any] = FIFTY_TWO_CARDS | {"pack-copies": 1}
_DESCRIBED: dict[str, Any] = {
    "first-dealer": "anyone",
    "trick-play": "one-card-each",
    "trick-winner": "highest-trump-or-suit-led",
    "next-lead": "trick-winner",
}
_NO_DECLARER: dict[str, Any] = {
    "dealer-sits-out": False,
    "auction": "none",
    "proposal": "none",
    "exchange": "none",
}
_POINTS: dict[str, Any] = {
    "what-counts": "card-points",
    "trump-lead": "free",
    "unbroken-suit": "none",
    "first-trick-points": True,
    "last-trick-points": 0,
    "marriage-points": 0,
    "leftover-points": "nobody",
    "tied-deal": "no-score",
    "match-end": "target-score",
}
_PAIRS: dict[str, Any] = {
    "partners-sit": "facing",
    "turned-card": "dealer-keeps",
    "played-for": "points",
}

_MANILHA = FirstEngine(
    "tricks",
    Spelling(
        "Manilha and Bisca",
        "A move is a card: its rank (A 2 3 4 5 6 7 8 9 T J Q K), then its suit (S H D C).",
    ),
    _IMPLIED
    | _NO_DECLARER
    | _POINTS
    | {
        "score-aim": "highest",
        "duties-while-drawing": True,
        "stock-closing": False,
        "deal-limit": 5000,
    },
    _DESCRIBED | _PAIRS | {"counting": "after-the-deal"},
)

_SOLO = FirstEngine(
    "tricks",
    Spelling(
        "Solo",
        'The moves are "pass", "request clubs", "request diamonds", "request hearts", '
        '"request spades", and a card, as in KH.',
        moves={
            "bid solo S": "request spades",
            "bid solo H": "request hearts",
            "bid solo D": "request diamonds",
            "bid solo C": "request clubs",
        },
        keys={
            "calls": "requests",
            "declarer": "solo",
            "declarer_tricks": "solo_tricks",
            "last_played_trick": "last_trick",
        },
        values={"phase": {"bidding": "requesting", "play": "playing"}},
    ),
    _IMPLIED
    | _POINTS
    | {
        "contracts": [{"name": "solo", "rank": 1}],
        "bid-held": False,
        "exchange": "none",
        "gano": False,
    },
    _DESCRIBED
    | {"request-needs": "own-judgement", "counting": "after-the-deal", "played-for": "points"},
)

_HOMBRE = FirstEngine(
    "tricks",
    Spelling(
        "Hombre",
        'The moves are "pass", "take" and "stand"; "trump S" (or H, D, C); "discard 4H" and '
        '"draw"; a card, as in "KH"; "gano" and "vole".',
        moves={"bid take": "take", "bid stand": "stand", "ask": "gano", "announce": "vole"},
        keys={
            "bidder": "hombre",
            "asked_cards": "ganos",
            "announced": "vole_declared",
            "chief_trumps": "matadors",
            "all_tricks": "vole",
        },
        values={"outcome": {"beaten": "codille", "drawn": "repuesto"}},
    ),
    _IMPLIED
    | {
        "dealer-sits-out": False,
        "what-counts": "tricks",
        "deal-score": "pot",
        "contracts": [
            {"name": "take", "rank": 1, "exchanges": True},
            {"name": "stand", "rank": 2, "exchanges": False},
        ],
        "request-overcall": "not-by-suit",
        "request-again": False,
        "top-trumps": [
            {"place": 1, "which": "card", "card": "AS"},
            {"place": 2, "which": "rank-by-colour"},
            {"place": 3, "which": "card", "card": "AC"},
            {"place": 4, "which": "trump-rank", "rank": "A"},
        ],
        "chief-trumps": 3,
        "exchange": "stock",
        "trump-lead": "free",
        "drawing": False,
        "sweep-takes-pot": True,
        "sweep-and-premium": True,
        "match-end": "rounds",
    },
    _DESCRIBED
    | {
        "matadors": "spadille-manille-basto",
        "red-trump-ace": "fourth",
        "hombre-contracts": "take-or-stand",
        "trumps-named": "before-exchange",
        "exchange-size": "any-number",
        "exchange-seen": False,
        "draw-from": "top",
        "stock-out": "exchange-stops",
        "gano-binds": False,
        "counting": "after-the-deal",
        "codille-tie": "pot-stays",
        "last-pot": "shared",
        "odd-chips": "rounded-down",
        "played-for": "counters",
    },
)

_TRUP = FirstEngine(
    "tricks",
    Spelling(
        "Main trup",
        'The moves are a card (its rank, then its suit, as in "KH"), "kiler" and "kot".',
        moves={"stop": "kiler", "continue": "kot"},
        keys={"playing_on": "kot"},
        values={
            "phase": {"deciding": "asking", "play": "playing"},
            "ending": {
                "stopped": "kiler",
                "played-out": "last-trick",
                "all-taken": "kot",
                "all-missed": "kot-balik",
            },
        },
    ),
    _IMPLIED
    | _NO_DECLARER
    | {
        "what-counts": "tricks",
        "trump-lead": "free",
        "must-cover": False,
        "deal-won-by": "most-tricks",
        "win-score": 1,
        "match-end": "target-score",
        "deal-limit": 5000,
    },
    _DESCRIBED
    | _PAIRS
    | {
        "trump-lead-name": "sudi-or-jaru",
        "kot-asked-when": "at-once",
        "kiler": "ends-the-deal",
        "kot-balik": "any-trick-lost",
    },
)

_SAKOPONG = FirstEngine(
    "tricks",
    Spelling(
        "Main sakopong",
        'A move is a card: its rank, then its suit, as in "KH". '
        "One that does not follow suit goes face down.",
        keys={"outcome": "ending"},
        values={"ending": {"drawn": "sri"}},
    ),
    _IMPLIED
    | _NO_DECLARER
    | {
        "what-counts": "tricks",
        "deal-score": "pot",
        "out-of-chips": "on-account",
        "must-cover": False,
        "pot-unwon": "returned",
        "match-end": "rounds",
    },
    _DESCRIBED
    | {
        "trick-winner": "highest-of-suit-led",
        "face-down-card-shown": False,
        "settlement": "pool",
        "played-for": "counters",
    },
)

ENGINES: dict[str, FirstEngine] = {
    "manilha": _MANILHA,
    "solo": _SOLO,
    "hombre": _HOMBRE,
    "trup": _TRUP,
    "sakopong": _SAKOPONG,
}
