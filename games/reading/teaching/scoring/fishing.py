"""What is counted among the cards taken, and what the count scores."""

from games.engine.core.card_words import card_words
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.families.fishing.assembly import FishingAssembly
from games.engine.families.fishing.score_questions import scored_for
from games.reading.teaching.scoring.line import Line, as_label, line_for_choice

_SCORED = {
    "all-points": "each side scores its count",
    "difference": "the better count scores the difference",
    "difference-paid": "the others pay the best count the difference",
    "one-for-most": "the best count scores 1",
}


def lines(rules: FishingAssembly) -> list[Line]:
    words, found = card_words(rules), []
    for each in sorted(rules.scoring.rows, key=lambda each: (each.is_paid, each.points)):
        row = rules.answers["capture-points"][each.place]
        cards = [words.card(CARDS_BY_CODE[code]) for code in row.get("cards", [])]
        label = as_label(scored_for(row, dict(words.suits), dict(words.ranks), cards))
        found.append(
            Line(label, f"{each.points}{' from each opponent' * each.is_paid}", [each.rule])
        )
    return found + line_for_choice(rules, "deal-score", "A deal", _SCORED)
