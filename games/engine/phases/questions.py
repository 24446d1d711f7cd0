"""What the conditions of several phases need to know of the earlier answers."""

from games.engine.core.cards import count, gathered, of_ranks, pack_of
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.values import Row


def hands(a: Answers) -> int:
    return a.players - bool(a.get("dealer-sits-out"))


def left_over(a: Answers) -> int:
    """The cards that the deal leaves, or 0 while that cannot be told."""
    needed = ("pack-cards", "removed-ranks", "removed-cards", "pack-copies", "hand-size")
    if not all(name in a for name in needed):
        return 0
    made_of = a["pack-cards"]
    pack = pack_of(made_of["suits"], made_of["ranks"], made_of["extra"])
    pack &= ~of_ranks(a["removed-ranks"]) & ~gathered(CARDS_BY_CODE[c] for c in a["removed-cards"])
    return int(count(pack) * made_of["copies"] * a["pack-copies"] - hands(a) * a["hand-size"])


def has_declarer(a: Answers) -> bool:
    return bool(a.get("partnerships") == "declarer-against-rest" or a.get("auction") == "contracts")


def has_partners(a: Answers) -> bool:
    return a.get("partnerships") == "two-pairs" or (has_declarer(a) and hands(a) > 2)


def contracts(a: Answers) -> list[Row]:
    return list(a.get("contracts", []))


def has_trumps(a: Answers) -> bool:
    usual = a.get("trump-card", "none")
    ways = [contract.get("trumps", usual) for contract in contracts(a)] or [usual]
    return any(way != "none" for way in [*ways, a.get("all-pass-trumps", "none")])


def has_begging(a: Answers) -> bool:
    return a.get("proposal") in ("begging", "limited-begging")


def counts_points(a: Answers) -> bool:
    return bool(a.get("what-counts") == "card-points")


def plays_for_pot(a: Answers) -> bool:
    return bool(a.get("deal-score") == "pot")


def declarer_plays_for_pot(a: Answers) -> bool:
    return plays_for_pot(a) and has_declarer(a)
