"""The questions that every family asks: of the table, the pack, the deal and the match's end."""

from collections.abc import Mapping
from dataclasses import replace

from games.engine.core.cards import EXTRA_CARDS, RANKS, SUITS
from games.engine.core.notation import SUIT_NAMES, counted
from games.engine.core.questions import values
from games.engine.core.questions.kinds import (
    answered,
    boolean,
    choice,
    integer,
    labelled,
    row,
    table,
)
from games.engine.core.questions.question import Condition, Question
from games.engine.core.questions.values import Row

MOST_DEALS = 5_000
MOST_COPIES = 8
FACES = ("french", "italian", "spanish", "portuguese", "german", "cheki")
MATCH_ENDS = ("rounds", "deals", "target-score", "rubber", "elimination")


def players(most: int = 9) -> Question:
    return Question("players", values.RANGE, bounds=(2, most), core=True)


def partnerships(*choices: str) -> Question:
    """`two-pairs` is two sides, whose players sit alternately."""
    return choice("partnerships", *choices, when=lambda a: a.players > 2, by_players=True)


def next_dealer(*others: str) -> Question:
    """A family that adds a choice overrides `State.next_dealer`."""
    return choice("next-dealer", "next-player", "same-player", *others)


def match_end(*ends: str, may_tie: Condition = lambda answers: True) -> tuple[Question, ...]:
    """`may_tie` says whether two sides can reach the target in one deal."""
    to_target = answered("match-end", "target-score", "rubber")
    return (
        choice("match-end", *(end for end in MATCH_ENDS if end in ends)),
        integer("match-rounds", 1, 10, when=answered("match-end", "rounds")),
        integer("target-score", 1, 2000, when=to_target, by_players=True),
        choice("target-tie", "higher-or-play-on", "shared", when=to_target).asked_when(may_tie),
        integer("rubber-games", 2, 5, when=answered("match-end", "rubber")),
        integer("elimination-score", 1, 2000, when=answered("match-end", "elimination")),
        integer(
            "deal-limit", 1, MOST_DEALS, when=lambda a: a.get("match-end", "rounds") != "rounds"
        ),
    )


def local_names(things: Mapping[str, str]) -> Question:
    """What the players call things. It changes the words of a game, and never a move."""
    return table(
        "local-names",
        labelled("thing", things, label="What is named"),
        Question("word", values.TEXT, label="The players’ word for it"),
        key=("thing",),
        wording=lambda name: f"“{name['word']}” for {things[name['thing']]}",
    )


def _pack_wording(pack: Row) -> str:
    kinds = len(pack["suits"]) * len(pack["ranks"]) + pack["extra"]
    times = f", {pack['copies']} of each" if pack["copies"] > 1 else ""
    return counted(kinds, "card") + times


DEALER_SITS_OUT = boolean("dealer-sits-out", when=lambda a: a.players > 2, by_players=True)

PACK = (
    Question("pack", values.PACK),
    row(
        "pack-cards",
        labelled("suits", SUIT_NAMES, values.CHOICE_SET, label="Suits"),
        Question("ranks", values.RANK_SET, label="Ranks"),
        integer("extra", 0, EXTRA_CARDS, label="Cards of no suit"),
        integer("copies", 1, MOST_COPIES, label="Copies of each card"),
        choice("faces", *FACES, label="How they are drawn and named"),
        wording=_pack_wording,
        when=answered("pack"),
        derived=True,
    ),
    Question("removed-ranks", values.RANK_SET, by_players=True, core=True),
    Question("removed-cards", values.CARD_SET, by_players=True),
)
PACK_COPIES = integer("pack-copies", 1, MOST_COPIES, by_players=True)
FULL_FRENCH_PACK: Row = {
    "suits": list(SUITS),
    "ranks": list(RANKS),
    "extra": 0,
    "copies": 1,
    "faces": "french",
}

HAND_SIZE = integer("hand-size", 1, 26, by_players=True, core=True)
PLAY_DIRECTION = choice("play-direction", "right", "left", when=lambda a: a.players > 2)
DEAL = (
    HAND_SIZE,
    Question(
        "deal-packet",
        values.PACKETS,
        bounds=(1, 26),
        when=lambda answers: answers.get("hand-size", 0) > 1,
        by_players=True,
    ),
    PLAY_DIRECTION,
    replace(PLAY_DIRECTION, name="deal-direction"),
)
