"""The questions on hands of three cards. Each answer is short for some rows of named hands."""

from typing import Any, Final

from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.hands.named import (
    CARD_COLUMNS,
    MAY_BE_THROWN,
    OUT_OF_PLAY,
    RANKED,
)

PIPS: Final = "pips"
#: The hands that `hand-ranking` can place, with the ranks that each of their cards may have.
RANKABLE: Final = {
    "three-aces": "A A A",
    "three-threes": "3 3 3",
    "three-tens": "T T T",
    "three-courts": "JQK JQK JQK",
    "nine-and-two-courts": "9 JQK JQK",
}


def tiers_of(answers: Answers) -> list[list[str]]:
    """Best first. The hands that count their pips are one tier."""
    tiers: list[list[str]] = answers.get("hand-ranking", [[PIPS]])
    if [PIPS] not in tiers:
        raise ImpossibleRulesError(
            'hand-ranking must have a tier ["pips"], to place the hands that are valued '
            "by pip-count.",
            ["hand-ranking", "pip-count"],
        )
    is_ranked = any("three-threes" in tier for tier in tiers)
    if is_ranked and answers.get("three-threes") == "always-thrown":
        raise ImpossibleRulesError(
            "Three threes cannot both hold a place in hand-ranking and be always thrown "
            "away (three-threes).",
            ["hand-ranking", "three-threes"],
        )
    return tiers


def ranked_rows(name: str, answers: Answers) -> list[dict[str, Any]]:
    """An ace that counts nothing beside a court and a nine does duty for the second court."""
    rows = [_row(name, RANKED, RANKABLE[name])]
    if name == "nine-and-two-courts" and answers.get("ace-as-zero", "never") != "never":
        rows.append(_row("nine-with-a-court-and-an-ace", RANKED, "9 JQK A"))
    return rows


def thrown_rows(answers: Answers) -> dict[str, dict[str, Any]]:
    """By the question that has them thrown down."""
    rows: dict[str, dict[str, Any]] = {}
    threes = answers.get("three-threes", "played")
    if threes != "played":
        standing = OUT_OF_PLAY if threes == "always-thrown" else MAY_BE_THROWN
        rows["three-threes"] = _row("three-threes", standing, RANKABLE["three-threes"])
    if answers.get("thirty-is-out"):
        rows["thirty-is-out"] = _row("thirty", OUT_OF_PLAY, "") | {"sums": [30]}
    return rows


def _row(name: str, standing: str, ranks: str) -> dict[str, Any]:
    row: dict[str, Any] = {"name": name, "standing": standing, "made": "as-dealt"}
    row.update(zip(CARD_COLUMNS, ranks.split(), strict=False))
    return row
