"""A fishing game made up for the tests, in which a card takes those that make eleven with it."""

from games.models import Claim, Variant
from games.rules.rulebook import DraftRulebook
from tests.editing import add

HEARTS = {"name": "hearts", "for": "each", "among": "suit", "suit": "H", "points": 1}
HEARTS |= {"reckoned": "counted"}
#: The same row as it is typed.
TYPED_HEARTS = {f"{column}__answer": value for column, value in HEARTS.items()}
ANSWERS = {
    "players": 2,
    "pack": "french",
    "removed-ranks": ["J", "Q", "K"],
    "hand-size": 3,
    "table-cards": 4,
    "first-turn": "after-dealer",
    "hand-refill": "when-all-are-empty",
    "capture-by": "making-a-total",
    "capture-total": 11,
    "capture-values": {rank: value for value, rank in enumerate("A23456789T", 1)},
    "must-capture": "never",
    "capture-limit": "one-lot",
    "last-cards": "last-taker",
    "capture-points": HEARTS,
    "deal-score": "all-points",
}


def claim(variant, parameter, value, **values):
    usual = {"basis": "editorial", "rationale": "Made up.", "statement": "Made up."}
    usual |= {"adopted": True, "status": variant.status}
    return add(Claim, variant=variant.key, parameter=parameter, value=value, **usual | values)


def elevens(status="draft", without=(), **values):
    usual = {"game": "manilha", "name": "Elevens", "engine": "fishing", "convention": "plain-table"}
    variant = add(Variant, status=status, **usual | values)
    for parameter, value in ANSWERS.items():
        if parameter not in without:
            claim(variant, parameter, value)
    return variant


def rulebook(variant):
    return DraftRulebook.of(Variant.objects.get(pk=variant.pk))


def points(variant):
    """What each row that is played scores, by its name."""
    return {row["name"]: row["points"] for row in rulebook(variant).values()["capture-points"]}
