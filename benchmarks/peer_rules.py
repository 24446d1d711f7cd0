"""Three of OpenSpiel's games, with its default parameters, as answers for the family `tricks`."""

from typing import Any

from games.engine.core.questions.common import FULL_FRENCH_PACK

_COMMON: dict[str, Any] = {
    "pack": "french",
    "pack-cards": FULL_FRENCH_PACK,
    "pack-copies": 1,
    "removed-ranks": [],
    "removed-cards": [],
    "dealer-sits-out": False,
    "partnerships": "none",
    "top-ranks": list("AKQJ"),
    "lower-ranks": "by-number",
    "next-dealer": "next-player",
    "deal-packet": 1,
    "play-direction": "left",
    "deal-direction": "left",
    "follow-suit": "always",
    "must-cover": False,
    "deal-score": "payments",
    "match-end": "rounds",
    "match-rounds": 1,
}

_FOR_TRICKS_WITH_TRUMPS: dict[str, Any] = {
    "what-counts": "tricks",
    "score-aim": "highest",
    "trump-card": "turned-from-stock",
    "exchange": "none",
    "lead": "after-dealer",
    "trump-lead": "free",
    "must-trump": False,
    "kot": "no-choice",
}

#: OpenSpiel draws the direction of passing by chance.
HEARTS: dict[str, Any] = {
    **_COMMON,
    "players": 4,
    "hand-size": 13,
    "auction": "none",
    "trump-card": "none",
    "proposal": "none",
    "exchange": "passing",
    "cards-passed": 3,
    "passed-to": [1, 3, 2, 0],
    "lead": "holder-of-card",
    "opening-card": ["2C"],
    "unbroken-suit": "hearts",
    "breaking-cards": ["QS"],
    "first-trick-points": False,
    "what-counts": "card-points",
    "score-aim": "lowest",
    "card-points": {},
    "extra-card-points": [
        {"which": "suit", "suit": "hearts", "points": 1},
        {"which": "card", "card": "QS", "points": 13},
    ],
    "trick-bonus": 0,
    "last-trick-points": 0,
    "marriage-points": 0,
    "going-out-points": 0,
    "payments": [
        {"name": "points", "who": "each-player", "unless": ["all-points"]}
        | {"does": "scores", "amount": 1, "per": "points"},
        {"name": "moon", "who": "each-player", "if": ["all-points"]}
        | {"does": "opponents-score", "amount": 26},
    ],
}

_MAKERS_SCORE: dict[str, Any] = {"who": "declaring-side", "does": "scores"}
EUCHRE: dict[str, Any] = {
    **_COMMON,
    **_FOR_TRICKS_WITH_TRUMPS,
    "players": 4,
    "partnerships": "two-pairs",
    "removed-ranks": list("2345678"),
    "hand-size": 5,
    "turned-trump": "dealer-takes",
    "top-trumps": [
        {"place": 1, "which": "trump-rank", "rank": "J"},
        {"place": 2, "which": "colour-rank", "rank": "J"},
    ],
    "auction": "contracts",
    "contracts": [
        {"name": "order", "rank": 1},
        {"name": "make", "rank": 1, "round": 2, "trumps": "named-in-bid", "barred-suit": "turned"},
    ],
    "solo-contract": {"goal": "tricks", "number": 3},
    "first-turn": "after-dealer",
    "request-overcall": "not-by-suit",
    "all-pass": "last-must-bid",
    "going-alone": "after-exchange",
    "matador-privilege": False,
    "gano": False,
    "payments": [
        _MAKERS_SCORE | {"name": "point", "amount": 1, "if": ["made"], "unless": ["all-tricks"]},
        _MAKERS_SCORE | {"name": "march", "amount": 2, "if": ["all-tricks"], "unless": ["alone"]},
        _MAKERS_SCORE | {"name": "lone-march", "amount": 4, "if": ["all-tricks", "alone"]},
        {"name": "euchre", "who": "opponents", "does": "scores", "amount": 2, "if": ["failed"]},
    ],
}

#: OpenSpiel seats three, and draws the size of the hands by chance.
OH_HELL: dict[str, Any] = {
    **_COMMON,
    **_FOR_TRICKS_WITH_TRUMPS,
    "players": [3, 7],
    "hand-size": 7,
    "turned-trump": "set-aside",
    "auction": "tricks-each",
    "bids-may-add-up": False,
    "drawing": False,
    "payments": [
        {"name": "tricks", "who": "each-player", "does": "scores", "amount": 1, "per": "tricks"},
        {"name": "exact", "who": "each-player", "does": "scores", "amount": 10, "if": ["made"]},
    ],
}
