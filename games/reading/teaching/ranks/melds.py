"""The order of the cards in a run, and what they count."""

from games.engine.core.card_words import card_words
from games.engine.core.cards import FULL_PACK, RANKS, Card, holds, spread
from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.combinations.ladder import ACE, GAP
from games.reading.teaching.pictures import Picture, Pile, Row, valued
from games.reading.teaching.ranks.suits import one_of_each_rank


def ranks(rules: MeldsAssembly) -> Picture:
    pack, hands, words = rules.dealing.pack, rules.hands, card_words(rules)
    by_rank, said = one_of_each_rank(pack, hands.marked), []
    if rules.groups.shortest_run or any(not part.is_set for part in hands.shapes.parts):
        rungs = rules.groups.ladder.rungs
        cards = [by_rank[RANKS[rung]] for rung in rungs if rung != GAP and RANKS[rung] in by_rank]
        rows = [Row("The order in a run, low to high", _piles(rules, cards))]
        if rungs.count(ACE) == 2:
            said.append(f"The {words.ranks['A']} may stand at either end, but no run passes it.")
        steps = [at for at, rung in enumerate(rungs) if rung != GAP]
        if steps and GAP in rungs[steps[0] : steps[-1]]:
            said.append("No run crosses a rank that has been taken out of the pack.")
    else:
        rows = [Row("In each suit", _piles(rules, list(by_rank.values())))]
        said.append("There are no runs, so the order of the cards does not matter.")
    if others := spread(pack & (hands.marked | ~FULL_PACK)):
        rows.append(Row("Special cards", _piles(rules, others)))
    if suitless := spread(pack & ~FULL_PACK):
        named = words.the_cards(suitless)
        if holds(rules.groups.wild, suitless[0]):
            said.append(f"Wild, and so able to stand for any card: {named}.")
        elif holds(rules.groups.alike[ACE], suitless[0]):
            said.append(f"The {words.plural('A')} make sets with {named}.")
    if "card-points" in rules.answers:
        is_turned = rules.answers.get("score-card-counts")
        when = "turned up for the score" if is_turned else "left in a hand at the end"
        said.append(f"Under each card is what it counts when it is {when}.")
    return Picture(rows, said)


def _piles(rules: MeldsAssembly, cards: list[Card]) -> list[Pile]:
    counts = "card-points" in rules.answers
    return [valued(card, rules.hands.points[card] if counts else None) for card in cards]
