"""The questions of what a hand is worth."""

from games.engine.core.notation import counted
from games.engine.core.questions import values
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.kinds import (
    answered,
    boolean,
    choice,
    integer,
    labelled,
    table,
    yes,
)
from games.engine.core.questions.question import Question
from games.engine.core.questions.values import Row
from games.engine.families.vying import slugs
from games.engine.families.vying.questions.conditions import (
    hand_size,
    has_contest,
    has_pool,
    is_bet_on,
)
from games.engine.families.vying.questions.course import LARGEST_HAND, LARGEST_STAKE

MOST_POINTS = 20
LARGEST_COUNT = MOST_POINTS * (LARGEST_HAND + 1)

_RANKS = {
    "equal": "of one rank",
    "sequence": "in sequence",
    "sequence-either-end": "in sequence, the top rank counting high or low",
    "any": "of any ranks",
}
_SUITS = {"one": "all of one suit", "different": "each of a different suit"}
_COMPARED = {
    "points": "the higher count wins",
    "points-then-sequence": "the higher count wins, and then two cards in sequence",
}

_has_combinations = has_contest("combination")
_counts_own_hand = answered(slugs.COUNTING, "highest-in-one-suit")


def _in_words(row: Row) -> str:
    second = row.get("second-set", 0)
    cards = f"{counted(row['cards'] - second, 'card')} {_RANKS[row['ranks']]}"
    parts = [
        f"{cards} and {second} of another" if second else cards,
        _SUITS.get(row.get("suits", "")),
        row.get("with-turned-card") and "the turned card among them",
        row.get("least-points") and f"counting at least {row['least-points']}",
    ]
    clauses = [
        ", ".join(filter(None, parts)),
        _COMPARED.get(row.get("compared-by", "")),
        row.get("premium") and f"each other player pays {row['premium']} if it wins",
        row.get("premium-if-beaten") and f"each pays {row['premium-if-beaten']} if it is beaten",
        row.get("premium-from-earners")
        and f"one who earns a premium too pays {row['premium-from-earners']}",
        row.get("second-turn") and "one who lacks a card for a better one may turn up another",
    ]
    name = row["name"].replace("-", " ")
    return f"{name}, in place {row['place']}: {'; '.join(filter(None, clauses))}"


def _rows(answers: Answers) -> list[Row]:
    return list(answers.get("combinations", []))


def _leaves_odd_cards(answers: Answers) -> bool:
    sizes = [row["cards"] - row.get("with-turned-card", False) for row in _rows(answers)]
    sizes += [1] * (answers.get(slugs.NO_COMBINATION) == "highest-card")
    return any(size < hand_size(answers) for size in sizes)


def _can_be_shown_in_part(answers: Answers) -> bool:
    """It matters only while there is another contest to come."""
    if "combination" not in answers.get("contest-order", [])[:-1]:
        return False
    blank = answers.get(slugs.NO_COMBINATION) in ("stand-off", "elder-wins")
    spare = answers.get(slugs.ODD_CARDS) is False
    return (blank or spare) and answers.get("dealt-face-up", 0) < hand_size(answers)


def _counts_suits(answers: Answers) -> object:
    return has_contest("suit-count")(answers) or answers.get(slugs.NO_COMBINATION) == "suit-count"


def _counts_points(answers: Answers) -> object:
    by_row = any("compared-by" in row or "least-points" in row for row in _rows(answers))
    return by_row or _counts_suits(answers) or has_contest("total")(answers)


def _compares_ranks(answers: Answers) -> object:
    by_row = any(
        row.get("compared-by") != "points" or row["ranks"].startswith("sequence")
        for row in _rows(answers)
    )
    return (
        by_row
        or answers.get(slugs.ODD_CARDS)
        or answers.get(slugs.NO_COMBINATION) == "highest-card"
        or answers.get(slugs.COUNTING) == "best-card-of-winning-suit"
        or has_contest("best-card")(answers)
    )


def _best_points(answers: Answers) -> list[int]:
    return sorted(answers.get("card-points", {}).values(), reverse=True)


def _can_exceed_limit(answers: Answers) -> bool:
    most = sum(_best_points(answers)[: answers.get("suit-cards-counted", 1)][: hand_size(answers)])
    return bool(0 < answers.get(slugs.COUNT_LIMIT, 0) < most)


def _can_exceed_target(answers: Answers) -> object:
    most = sum(_best_points(answers)[:1]) * hand_size(answers)
    return "pip-target" in answers and (answers.get("total-draws") or most > answers["pip-target"])


COMBINATIONS = table(
    "combinations",
    Question("name", values.NAME, label="Its name"),
    integer("place", 1, 60, label="Its place, from 1 for the best; equals share one"),
    integer("cards", 1, LARGEST_HAND + 1, label="The number of cards in it"),
    labelled("ranks", _RANKS, label="Their ranks"),
    integer(
        "second-set",
        1,
        LARGEST_HAND // 2 + 1,
        when=answered("ranks", "equal"),
        label="How many of them are of a second rank",
        optional=True,
    ),
    labelled("suits", _SUITS, label="Their suits, if these matter", optional=True),
    boolean("with-turned-card", label="The turned card is one of them", optional=True),
    boolean(
        "second-turn",
        when=yes("with-turned-card"),
        label="A player who lacks one card for a better one may turn up another",
        optional=True,
    ),
    integer("least-points", 1, LARGEST_COUNT, label="The least that they count", optional=True),
    labelled("compared-by", _COMPARED, label="Between two, if not the higher rank", optional=True),
    integer("premium", 1, LARGEST_STAKE, label="Paid by each player if it wins", optional=True),
    integer("premium-if-beaten", 1, LARGEST_STAKE, label="Paid if it is beaten", optional=True),
    integer(
        "premium-from-earners",
        1,
        LARGEST_STAKE,
        label="Paid by a player who earns a premium too",
        optional=True,
    ),
    key=("name",),
    wording=_in_words,
    least_rows=1,
    when=_has_combinations,
    core=True,
)

HANDS = (
    COMBINATIONS,
    choice(
        slugs.NO_COMBINATION,
        *("stand-off", "elder-wins", "highest-card", "suit-count"),
        when=_has_combinations,
    ),
    boolean(slugs.ODD_CARDS, when=_leaves_odd_cards),
    Question("wild-cards", values.CARD_ORDER, when=_has_combinations),
    choice(
        "wild-hands",
        *("equal", "below-natural", "below-every-natural", "above-natural"),
        when=yes("wild-cards"),
    ),
    boolean(
        "wild-cards-ranked",
        when=lambda a: len(a.get("wild-cards", [])) > 1 and a.get("wild-hands") != "equal",
    ),
    choice(slugs.COMBINATION_SHOWN, "combination-only", "whole-hand", when=_can_be_shown_in_part),
    boolean(
        "premium-uncalled", when=lambda a: any("premium" in row for row in _rows(a))
    ).asked_when(lambda a: has_pool(a) and is_bet_on("combination")(a)),
    choice(
        slugs.COUNTING,
        *("highest-in-one-suit", "best-card-of-winning-suit"),
        when=_counts_suits,
        core=True,
    ),
    Question("top-ranks", values.RANK_ORDER, when=_compares_ranks),
    Question("favoured-cards", values.CARD_SET, when=has_contest("best-card")),
    Question(
        "card-points", values.RANK_POINTS, bounds=(0, MOST_POINTS), when=_counts_points, core=True
    ),
    integer("suit-cards-counted", 1, LARGEST_HAND, when=_counts_own_hand).asked_when(
        lambda answers: hand_size(answers) > 1
    ),
    integer(slugs.COUNT_LIMIT, 0, LARGEST_COUNT, when=_counts_own_hand),
    choice(slugs.OVER_LIMIT, "best-within", "capped", "bust", when=_can_exceed_limit),
    integer("pip-target", 1, LARGEST_COUNT, when=has_contest("total")),
    boolean("total-draws", when=lambda a: has_contest("total")(a) and not is_bet_on("total")(a)),
    integer("total-draw-fee", 0, LARGEST_STAKE, when=yes("total-draws")),
    choice("total-over-target", "out", "nearest", when=_can_exceed_target),
)
