"""The value at which each card takes, and the cards that score."""

from games.engine.core.card_words import card_words
from games.engine.core.cards import FULL_PACK, Card, spread
from games.engine.core.notation import counted, in_words
from games.engine.families.fishing.assembly import FishingAssembly
from games.reading.teaching.pictures import Picture, Row, pile
from games.reading.teaching.ranks.suits import one_of_each_rank

#: A row of the score that takes in more cards than this is left to the rules.
_MOST_SHOWN = 4


def ranks(rules: FishingAssembly) -> Picture:
    pack, words = rules.dealing.pack, card_words(rules)
    piles = [pile([card], _values(card, rules)) for card in one_of_each_rank(pack).values()]
    if any(each.caption for each in piles):
        rows, said = [Row("What each card counts in a sum", piles)], []
        if not all(each.caption for each in piles):
            said.append("A card with no number under it takes, and is taken, only by matching.")
    else:
        rows = [Row("In each suit", piles)]
        said = ["Cards are taken by matching their rank, so their order does not matter."]
    if suitless := spread(pack & ~FULL_PACK):
        rows.append(Row("Cards of no suit", [pile([c], _values(c, rules)) for c in suitless]))
        if rules.answers.get("suitless-rank") == "with-aces":
            said.append(f"The {words.plural('A')} match {words.the_cards(suitless)}.")
    scoring = [
        pile(cards, counted(row.points, "point") + " each" * bool(cards[1:]))
        for row in rules.scoring.rows
        if row.scored_for == "each" and len(cards := spread(row.cards)) <= _MOST_SHOWN
    ]
    if scoring:
        rows.append(Row("Cards that score for whoever takes them", scoring))
    return Picture(rows, said)


def _values(card: Card, rules: FishingAssembly) -> str:
    return in_words([str(total) for total in spread(rules.captures.totals[card])], "or")
