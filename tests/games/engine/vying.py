"""Vying games said as answers, some of them not in the corpus. The pages are Foster's."""

from games.engine.match import Match
from games.engine.record import FORMAT, GameRecord
from games.engine.registry import ENGINES
from tests.games.engine.tables import adopted

VYING = ENGINES["vying"]
PIPS = {rank: int(rank) for rank in "23456789"} | dict.fromkeys("TJQK", 10) | {"A": 11}


def row(name, place, cards, ranks, **more):
    columns = {column.replace("_", "-"): value for column, value in more.items()}
    return {"name": name, "place": place, "cards": cards, "ranks": ranks, **columns}


_PLAIN = adopted("brag-foster") | {"wild-cards": [], "unmet-fee": 0, "local-names": []}

#: pp. 250-251, with the draw for the third pool.
THREE_STAKES = adopted("brag-foster") | {
    "contest-order": ["best-card", "combination", "total"],
    "unbet-contests": ["best-card", "total"],
    "contest-stake": 2,
    "blind": "none",
    "first-turn": "after-dealer",
    "dealt-face-up": 1,
    "favoured-cards": ["AD", "JC", "9D"],
    "opening-pass": "stays-in",
    "unopened-pool": "dealer-takes",
    "unmet-takes-pool": True,
    "unmet-fee": 0,
    "card-points": PIPS,
    "pip-target": 31,
    "total-draws": True,
    "total-draw-fee": 1,
    "total-over-target": "out",
    "ties": "first-wins",
}

BOUILLOTTE, AMBIGU = adopted("bouillotte-foster"), adopted("ambigu-foster")

#: The hands of pp. 213-215, with Brag's betting.
FIVE_CARDS = _PLAIN | {
    "hand-size": 5,
    "combinations": [
        row("straight-flush", 1, 5, "sequence-either-end", suits="one"),
        row("four", 2, 4, "equal"),
        row("full-hand", 3, 5, "equal", second_set=2),
        row("flush", 4, 5, "any", suits="one"),
        row("straight", 5, 5, "sequence-either-end"),
        row("three", 6, 3, "equal"),
        row("two-pairs", 7, 4, "equal", second_set=2),
        row("pair", 8, 2, "equal"),
    ],
}


def played(answers, moves="", hands=None, players=4, seed=1, **start):
    """Hands are parted by bars, and a dash is one that is dealt."""
    if hands:
        start["hands"] = [None if hand == "-" else hand.split() for hand in hands.split("|")]
    record = {
        "format": FORMAT,
        "variant": "",
        "engine": VYING.name,
        "rules": answers,
        "players": len(start["hands"]) if hands else players,
        "seed": seed,
        "start": start or None,
        "moves": moves.split(",") if moves else [],
    }
    return Match(GameRecord.from_json(record))


def worth(answers, cards):
    return VYING.evaluate(VYING.rules(answers), cards.split())
