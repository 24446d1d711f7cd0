"""What a trick is worth, and what a deal adds to the score, where the cards count points."""

from mypy_extensions import i64

from games.engine.core.cards import (
    NO_CARDS,
    PACK_SIZE,
    Card,
    Cards,
    count,
    of_ranks,
    rank_of,
)
from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.unboxed import ByCard
from games.engine.old.state import Event, Seat
from games.engine.old.tricks import Trick

CardPoints = tuple[tuple[str, int], ...]


class TrickValues:
    """The points of each card, and the bonus that a trick earns beyond them."""

    def __init__(self, card_points: CardPoints, trick_bonus: i64, bonus_tricks: str) -> None:
        worth = dict(card_points)
        self.points = ByCard([worth.get(rank_of(card), 0) for card in range(PACK_SIZE)])
        self.blanks: Cards = ~of_ranks([rank for rank in worth if worth[rank]])
        self.trick_bonus = trick_bonus
        self.bonus_tricks = bonus_tricks


def trick_points(cards: list[Card], values: TrickValues) -> i64:
    """Of cards that are valued apart from any play."""
    trick = Trick(0, NO_CARDS, ByCard([NO_CARDS] * PACK_SIZE))
    for card in cards:
        trick.add(card)
    return points_taken(trick, values)


def points_taken(trick: Trick, values: TrickValues) -> i64:
    points: i64 = 0
    for place in range(trick.size):
        points += values.points[trick.card_at(place)]
    blanks = count(trick.played & values.blanks)
    return points + bonuses(blanks, trick.size, values.bonus_tricks) * values.trick_bonus


def bonuses(blanks: i64, size: i64, bonus_tricks: str) -> i64:
    """How many times a trick with this many valueless cards earns the bonus."""
    if bonus_tricks == "every-trick":
        return 1
    if bonus_tricks == "tricks-with-blanks":
        return i64(blanks > 0)
    return blanks if 0 < blanks < size else i64(1)


def deal_score(ours: i64, theirs: i64, reading: str) -> i64:
    if reading == "all-points":
        return ours
    if ours <= theirs:
        return 0
    if reading == "excess":
        return ours - (ours + theirs) // 2
    return ours - theirs


def trick_taken(trick: Trick, winner: Seat, values: TrickValues) -> Event:
    why = ["trick-winner", "top-ranks", "lower-ranks", "next-lead"]
    worth = ["card-points", "trick-bonus", "bonus-tricks"]
    best = trick.card_at(trick.winning_place)
    return Event("trick", winner, why + worth, [best], [points_taken(trick, values)])


def check_something_counts(
    card_points: CardPoints, trick_bonus: int, removed_ranks: tuple[str, ...]
) -> None:
    counters = [rank for rank, worth in card_points if worth and rank not in removed_ranks]
    if not counters and not trick_bonus:
        raise ImpossibleRulesError(
            "With no card-points in the pack and no trick-bonus, nobody can reach the "
            "target-score.",
            ["card-points", "trick-bonus", "target-score"],
        )
