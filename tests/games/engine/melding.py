"""Answers for games of melds that are described in print, written apart from the corpus."""

from games.engine.core.questions.common import FULL_FRENCH_PACK
from games.engine.core.start import Start
from games.engine.match import Match
from games.engine.record import GameRecord
from games.engine.registry import ENGINES

ENGINE = ENGINES["melds"]
PIPS = {rank: place for place, rank in enumerate("A23456789TJQK", 1)}
CHEKI = {
    "suits": list("SHD"),
    "ranks": list("A23456789"),
    "extra": 3,
    "copies": 1,
    "faces": "cheki",
}
_TABLE = {
    "partnerships": "none",
    "dealer-sits-out": False,
    "pack": "french",
    "pack-cards": FULL_FRENCH_PACK,
    "removed-ranks": [],
    "removed-cards": [],
    "pack-copies": 1,
    "deal-packet": 1,
    "play-direction": "left",
    "deal-direction": "left",
    "next-dealer": "next-player",
    "first-turn": "after-dealer",
    "draw-and-discard": "draw-first",
    "taking-discards": "top-card",
    "turn-limit": 200,
    "unwon-deal": "void",
    "loser-points": "paid-to-winner",
    "point-stake": 1,
    "void-stake": 0,
    "match-end": "rounds",
    "match-rounds": 1,
}

#: Foster 1914, pp. 689 to 691, with splashes.
RUM = _TABLE | {
    "players": [2, 6],
    "hand-size": {"with-players": {2: 10, 3: 7, 4: 6}},
    "discard-starter": True,
    "stock-out": "turned-over",
    "winning-hands": "all-in-groups",
    "going-out": "last-card-gone",
    "meld-groups": "sets-and-runs",
    "largest-set": 4,
    "shortest-run": 3,
    "ace-in-runs": "low-or-high",
    "courts-in-runs": "jack-queen-king",
    "laying-limit": "one-or-all",
    "adding-to-groups": "any-group",
    "closed-win": "nothing-opened",
    "closed-win-double": True,
    "deal-value": "losers-cards",
    "loose-cards": "all-in-hand",
    "card-points": PIPS,
}
#: Pages 692 and 693. He gives the joker no value.
DOUBLE_PACK_RUM = RUM | {
    "pack-cards": FULL_FRENCH_PACK | {"extra": 1},
    "pack-copies": 2,
    "hand-size": 10,
    "suitless-cards": "wild",
    "wild-in-runs": "moved-once",
    "set-suits": "any-suits",
    "largest-set": 7,
    "laying-limit": "any",
    "closed-win-double": False,
    "marked-cards": {},
}
#: Pages 691 and 692.
POKER_RUM = RUM | {
    "hand-size": 10,
    "pack-copies": {"with-players": {2: 1, 4: 2}},
    "winning-hands": "few-loose",
    "set-suits": "any-suits",
    "largest-set": 6,
    "card-points": PIPS | {"A": 11, "J": 10, "Q": 10, "K": 10},
    "showdown-limit": 15,
    "laying-off": False,
    "showdown-count": "difference",
    "showdown-tie": "shared",
    "undercut-times": 2,
    "undercut-penalty": 0,
}
POKER_GIN = POKER_RUM | {
    "showdown-limit": 10,
    "laying-off": True,
    "undercut-times": 1,
    "undercut-penalty": 10,
}
#: Pollard, Ways to Play. 9S, X1 and X3 are the red-stamped cards.
BALIK_SATU = _TABLE | {
    "players": [2, 6],
    "pack-cards": CHEKI,
    "pack-copies": {"with-players": {2: 4, 3: 5, 4: 6, 5: 7, 6: 8}},
    "hand-size": 14,
    "deal-packet": 7,
    "discard-starter": False,
    "stock-out": "deal-void",
    "winning-hands": "all-in-groups",
    "going-out": "with-drawn-card",
    "meld-groups": "sets",
    "suitless-cards": "with-aces",
    "set-suits": "any-suits",
    "largest-set": 3,
    "identical-sets": 1,
    "dealt-complete": "wins-double",
    "winning-discard": False,
    "exposing-sets": False,
    "waiting-call": True,
    "deal-value": "winners-hand",
    "win-points": [
        {"for": "identical-set", "points": 1},
        {"for": "marked-set", "points": 2},
        {"for": "identical-claimed", "points": 5},
        {"for": "identical-drawn", "points": 10},
    ],
    "score-cards": 1,
    "score-card-counts": True,
    "score-card-improves": True,
    "score-cards-for": "every-win",
    "voiding-ranks": ["A"],
    "card-points": {rank: PIPS[rank] for rank in "A23456789"},
    "marked-cards": {"9S": 10, "X3": 11, "X1": 12},
}
CHOT = BALIK_SATU | {
    "players": 4,
    "partnerships": "two-pairs",
    "win-points": [
        {"for": "win", "points": 1},
        {"for": "identical-set", "points": 1},
        {"for": "identical-claimed", "points": 0, "times": 10},
        {"for": "identical-drawn", "points": 0, "times": 10},
    ],
    "score-cards": 15,
    "score-card-counts": False,
    "voiding-ranks": [],
    "loser-points": "credited-to-winner",
}
#: Two games to twenty, for 2,000 cents each and ten cents a point.
IN_GAMES = {
    "match-end": "games",
    "game-ends-at": 20,
    "match-games": 2,
    "game-stake": 2000,
    "margin-stake": 10,
    "deal-limit": 9,
}
CHAQUI = BALIK_SATU | {
    "exposing-sets": True,
    "win-points": [{"for": "identical-set", "points": 5}],
    "score-cards": 15,
    "score-card-counts": False,
    "score-cards-for": "last-pair",
    "voiding-ranks": [],
}
DESCRIBED = {
    "rum": RUM,
    "double-pack-rum": DOUBLE_PACK_RUM,
    "poker-rum": POKER_RUM,
    "poker-gin": POKER_GIN,
    "balik-satu": BALIK_SATU,
    "chot": CHOT,
    "chaqui": CHAQUI,
}


def game(answers, hands, stock="", moves="", seed=1):
    """Hands and stock are written with spaces, and moves with commas."""
    start = {"hands": [hand and hand.split() for hand in hands], "stock": stock.split()}
    values, moves = ENGINE.read_values(answers), tuple(filter(None, moves.split(", ")))
    return Match(GameRecord("", "melds", values, len(hands), seed, Start.from_json(start), moves))


def legal(match):
    return match.position(match.state.to_move)["legal"]


def groups(match):
    return [" ".join(group["cards"]) for group in match.position(0)["table"]["groups"]]
