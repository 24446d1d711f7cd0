"""Vying games that are not in the corpus, said as answers. The pages are Foster's."""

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

#: pp. 254-258.
BOUILLOTTE = _PLAIN | {
    "players": [3, 5],
    "removed-ranks": {"with-players": {3: [*"234567TJQ"], 4: [*"234567TJ"], 5: [*"234567T"]}},
    "play-direction": "right",
    "deal-direction": "right",
    "bets-limited-by": "table-stakes",
    "starting-chips": 100,
    "blind": "dealer",
    "blind-size": 5,
    "straddles": True,
    "turned-card": "stays-on-stock",
    "opening-pass": "stays-in",
    "passing-the-word": True,
    "unopened-pool": "carried",
    "unopened-fee": 5,
    "combinations": [
        row("brelan-carre", 1, 4, "equal", with_turned_card=True, premium=4, premium_if_beaten=4),
        row("brelan", 2, 3, "equal", premium=1, premium_if_beaten=1),
        row("brelan-favori", 3, 3, "equal", with_turned_card=True, premium=2, premium_if_beaten=1),
    ],
    "piccolo-no-pair": "suit-count",
    "piccolo-third-card": False,
    "premium-uncalled": True,
    "punto": "best-card-of-winning-suit",
    "card-points": PIPS,
    "ties": "dealer-wins",
}

#: pp. 259-262. The counter before the deal and the two at the first exchange are one stake.
AMBIGU = _PLAIN | {
    "players": [2, 6],
    "removed-ranks": [*"JQK"],
    "top-ranks": [],
    "hand-size": 4,
    "contest-stake": 3,
    "blind": "none",
    "first-turn": "after-dealer",
    "exchange-before-betting": True,
    "cards-held-back": 2,
    "exchange-between-bets": True,
    "most-exchanged": 4,
    "opening-pass": "stays-in",
    "unopened-pool": "carried",
    "unopened-fee": 0,
    "unmet-takes-pool": False,
    "unmet-fee": 2,
    "unmet-fee-from": "last-to-refuse",
    "combinations": [
        row("great-fredon", 1, 4, "equal", least_points=36, premium=11),
        row("fredon", 2, 4, "equal", premium=10),
        row("sequence-and-flush", 3, 4, "sequence", suits="one", premium=8),
        row("tricon-and-prime", 4, 4, "equal", second_set=1, suits="different", premium=6),
        row("flush", 5, 4, "any", suits="one", compared_by="points", premium=5),
        row("tricon", 6, 3, "equal", premium=4),
        row("sequence", 7, 3, "sequence", suits="one", premium=3),
        row("grand-prime", 8, 4, "any", suits="different", compared_by="points", premium=3)
        | {"least-points": 31},
        row("prime", 9, 4, "any", suits="different", compared_by="points", premium=2),
        row("long-point", 10, 3, "any", suits="one", compared_by="points-then-sequence", premium=1),
        row("point", 11, 2, "any", suits="one", compared_by="points-then-sequence", premium=1),
    ],
    "piccolo-no-pair": "elder-wins",
    "piccolo-third-card": False,
    "premium-uncalled": True,
    "card-points": {rank: PIPS[rank] for rank in "23456789T"} | {"A": 1},
    "ties": "first-wins",
}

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
