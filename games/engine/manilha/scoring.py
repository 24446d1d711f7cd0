"""What a trick is worth, and what a deal adds to the score."""

from mypy_extensions import i64

from games.engine.cards import Card
from games.engine.manilha.rules import Pack, Rules


def trick_points(cards: list[Card], pack: Pack, rules: Rules) -> i64:
    points: i64 = 0
    blanks: i64 = 0
    for card in cards:
        worth = pack.points[card]
        points += worth
        if not worth:
            blanks += 1
    return points + bonuses(blanks, len(cards), rules) * rules.trick_bonus


def bonuses(blanks: i64, size: i64, rules: Rules) -> i64:
    """How many times a trick with this many valueless cards earns the bonus."""
    if rules.bonus_tricks == "every-trick":
        return 1
    if rules.bonus_tricks == "tricks-with-blanks":
        return 1 if blanks else 0
    return blanks if 0 < blanks < size else 1


def deal_score(ours: i64, theirs: i64, rules: Rules) -> i64:
    if rules.deal_score == "all-points":
        return ours
    if ours <= theirs:
        return 0
    if rules.deal_score == "excess":
        return ours - (ours + theirs) // 2
    return ours - theirs
