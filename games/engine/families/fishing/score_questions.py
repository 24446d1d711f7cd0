"""What is asked about the worth of the cards that are taken."""

from games.engine.core.cards import count
from games.engine.core.notation import (
    CARDS_BY_CODE,
    RANK_NAMES,
    SUIT_NAMES,
    card_name,
    counted,
    in_words,
)
from games.engine.core.questions import values
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.common import MOST_COPIES
from games.engine.core.questions.kinds import answered, boolean, choice, integer, labelled, table
from games.engine.core.questions.question import Question
from games.engine.core.questions.values import Row
from games.engine.families.fishing import census

_SCORED_FOR = {
    "most": "having taken the most",
    "each": "each card taken",
    "copies": "having taken so many copies of one card",
    "sweep": "clearing the table",
    "identical-from-hand": "taking only copies of a card played from the hand",
    "identical-from-stock": "taking only copies of a card turned from the stock",
}
_AMONG = {"all": "all the cards", "suit": "one suit", "ranks": "some ranks", "cards": "some cards"}
_RECKONED = {"counted": "counted with the other points", "paid": "paid by each opponent"}


def scored_for(row: Row, suits: dict[str, str], ranks: dict[str, str], cards: list[str]) -> str:
    """What earns a row's points, in the names of some pack. `cards` names the row's own."""
    which = "card"
    if "suit" in row:
        which = f"card of {suits[row['suit']]}"
    elif "ranks" in row:
        which = in_words([ranks[rank] for rank in row["ranks"]], "or")
    elif "cards" in row:
        which = in_words(cards, "or")
    match row["for"]:
        case "sweep":
            return "clearing the table"
        case "most" if "suit" in row:
            return f"the most {suits[row['suit']]}"
        case "most":
            return "the most cards" if row["among"] == "all" else f"the most cards among {which}"
        case "each":
            return f"the {which}" if len(cards) == 1 else f"each {which}"
        case "copies":
            return f"exactly {row['copies']} of the same {which}"
    source = "hand" if row["for"] == "identical-from-hand" else "stock"
    return f"any {which} from the {source} that takes only its own copies"


def _wording(row: Row) -> str:
    cards = [card_name(CARDS_BY_CODE[code]) for code in row.get("cards", [])]
    paid = " from each opponent" if row["reckoned"] == "paid" else ""
    what = scored_for(row, SUIT_NAMES, RANK_NAMES, cards)
    return f"{counted(row['points'], 'point')}{paid} for {what}"


def _rows(answers: Answers, scored: str) -> list[Row]:
    return [row for row in answers.get("capture-points", []) if row["for"] == scored]


def _can_tie_for_most(answers: Answers) -> bool:
    """Two sides that share out an odd number of cards cannot."""
    all_are_shared = (
        census.sides(answers) == 2
        and census.every_card_is_played(answers)
        and answers.get("last-cards") != "nobody"
    )
    return any(
        not all_are_shared
        or count(census.cards_of_row(answers, row)) * census.copies(answers) % 2 == 0
        for row in _rows(answers, "most")
    )


def can_tie_at_target(answers: Answers) -> bool:
    """Whether two sides can gain in one deal."""
    if answers.get("deal-score") == "all-points":
        return True
    is_paid = any(row["reckoned"] == "paid" for row in answers.get("capture-points", []))
    return census.sides(answers) > 2 and (is_paid or answers.get("deal-score") == "difference-paid")


SCORING = (
    table(
        "capture-points",
        Question("name", values.NAME, label="A short name for the row"),
        labelled("for", _SCORED_FOR, label="What scores"),
        labelled("among", _AMONG, label="Among", when=lambda row: row.get("for") != "sweep"),
        labelled("suit", SUIT_NAMES, label="Suit", when=answered("among", "suit")),
        Question("ranks", values.RANK_SET, label="Ranks", when=answered("among", "ranks")),
        Question("cards", values.CARD_SET, label="Cards", when=answered("among", "cards")),
        integer("copies", 1, MOST_COPIES, label="Exact copies", when=answered("for", "copies")),
        integer("points", 1, 200, label="Points"),
        labelled("reckoned", _RECKONED, label="The points are"),
        integer("order", 1, 60, label="Place in the count", optional=True),
        Question("called", values.TEXT, label="The players’ word for it", optional=True),
        key=("name",),
        wording=_wording,
        least_rows=1,
    ),
    boolean("last-card-sweeps", when=lambda answers: _rows(answers, "sweep")),
    choice("majority-tie", "nobody-scores", "each-scores", when=_can_tie_for_most),
    choice(
        "deal-score",
        *("all-points", "difference", "difference-paid", "one-for-most"),
        when=lambda a: any(row["reckoned"] == "counted" for row in a.get("capture-points", [])),
    ),
)
