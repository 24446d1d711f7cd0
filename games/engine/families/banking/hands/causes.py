"""The questions that bear on a hand's worth."""

from games.engine.core.cards import Card, gathered
from games.engine.families.banking.hands.counting import COURTS, aces_in
from games.engine.families.banking.hands.worth import Ranking
from games.engine.families.banking.slugs import FULL_HAND, SWEEPING_HANDS


def deciding_rules(hand: list[Card], ranking: Ranking) -> list[str]:
    """The chief first. Those that a game does not ask are dropped by whoever reports them."""
    counting, worth = ranking.counting, ranking.worth_of(hand)
    rules = [named.rule for named in ranking.names_of(hand, worth)]
    if ranking.is_full(hand):
        rules += [FULL_HAND, "card-limit"] if worth.count < counting.best else ["card-limit"]
    rules += ["hand-ranking", "pip-target", "pip-count"]
    if gathered(hand) & COURTS:
        rules.append("court-pips")
    if gathered(hand) & counting.revalued:
        rules.append("rank-pips")
    if aces_in(hand):
        rules += ["ace-pips", "ace-values"]
    if aces_in(hand) > 1:
        rules.append("several-aces")
    if not counting.has_target and worth.count != counting.sum_of(hand) % 10:
        rules.append("ace-as-zero")
    if ranking.sweeps(worth):
        rules.append(SWEEPING_HANDS)
    return list(dict.fromkeys(rules))
