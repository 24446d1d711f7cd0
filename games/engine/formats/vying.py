"""The engines of format 1 that are now of the vying family."""

from games.engine.core.spelling import Spelling
from games.engine.formats.format_1 import FIFTY_TWO_CARDS, Conversion, FirstEngine

_PAIR = {"name": "pair", "place": 1, "cards": 2, "ranks": "equal"}
_GILON = {"name": "gilon", "place": 1, "cards": 3, "ranks": "equal"}

CONVERSIONS: list[Conversion] = [
    ("contest-order", "piccolo-then-punto", "contest-order", ["combination", "suit-count"]),
    ("piccolo", "highest-pair", "combinations/pair", _PAIR),
    ("gilon", "as-pair", "combinations/gilon", _GILON),
    ("piccolo-shown", "pair-only", "piccolo-shown", "combination-only"),
    ("punto-over-limit", "best-two", "suit-cards-counted", 2),
]
#: These two were one parameter, the first, so a claim's versions and relations may span both.
SPLIT = ("punto-over-limit", "suit-cards-counted")

_GILE_CALLS = {
    "throw-in": "passemo",
    "claim combination": "piccolo",
    "claim suit-count": "punto",
    "rest": "resto",
    "rest barter": "resto baratto",
}
_GILE_SUMS = {"wager": "vada", "barter": "baratto"}
_GILE_WORDS = {
    "combination": "piccolo",
    "suit-count": "punto",
    "throw-in": "passemo",
    "contest": "un altro",
    "give-way": "buono",
    "wager": "vada",
    "barter": "baratto",
    "rest": "resto",
    "challenge": "accuso",
}

ENGINES: dict[str, FirstEngine] = {
    "gile": FirstEngine(
        "vying",
        Spelling(
            "Gile alla Greca",
            'The moves are "passemo", "show", "play", "piccolo", "punto", "contest", "pass", '
            '"vada 10", "baratto 10", "resto", "resto baratto", "challenge", "accept".',
            moves=_GILE_CALLS | _GILE_SUMS,
            keys={
                "combination": "piccolo",
                "suit_count": "punto",
                "has_combination": "has_pair",
                "rest": "resto",
            },
            values={
                "phase": {"throw-in": "passemo"},
                "contest": {"combination": "piccolo", "suit-count": "punto"},
                "calls": _GILE_CALLS
                | {
                    f"{general} {points}": f"{written} {points}"
                    for general, written in _GILE_SUMS.items()
                    for points in range(1, 101)
                },
            },
        ),
        implied={
            **FIFTY_TWO_CARDS,
            "pack-cards": FIFTY_TWO_CARDS["pack-cards"] | {"faces": "italian"},
            "dealt-face-up": 0,
            "exchange-before-betting": False,
            "wild-cards": [],
            "suit-cards-counted": 3,
            # For a game that counted only the best two cards, which never exceed the limit.
            "punto-over-limit": "best-within",
            "rest-answered": False,
            "rest-cancels-wager": True,
            "match-end": "target-score",
            "local-names": [{"thing": thing, "word": word} for thing, word in _GILE_WORDS.items()],
        },
        described={
            "partners-sit": "facing",
            "choosing-partners": "six-cards",
            "partner-draw-undecided": "draw-on",
            "lower-ranks": "by-number",
            "first-dealer": "by-cut",
            "cut-for-deal": "highest-deals",
            "table-agreement": "in-turn",
            "contest-answer": "opponents-in-turn",
            "contest-unclaimed": "nothing-scored",
            "vada": True,
            "baratto-offered": "in-place-of-vada",
            "stock-out": "reshuffle",
            "challenger-gains": "the-wager",
            "played-for": "points",
        },
    )
}
