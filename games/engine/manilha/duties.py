"""Which cards a player may put on a trick."""

from games.engine.cards import Card, Cards, holds
from games.engine.manilha.rules import Rules
from games.engine.tricks import Trick


def playable(hand: Cards, trick: Trick, rules: Rules) -> Cards:
    if not trick.suit_led:
        return hand
    following = hand & trick.suit_led
    if not following:
        return when_void(hand, trick, rules)
    covering = following & covers(trick, rules)
    if covering:
        excused = rules.partner_exempts_cover and trick.partner_is_winning
        return covering if rules.must_cover and not excused else following
    if rules.follow_suit == "or-trump-if-beaten":
        return following | (when_void(hand, trick, rules) & trick.trumps)
    return following


def covers(trick: Trick, rules: Rules) -> Cards:
    if rules.cover_target == "previous-card":
        return trick.cards_that_beat(trick.last_card)
    return trick.beaters


def when_void(hand: Cards, trick: Trick, rules: Rules) -> Cards:
    trumps = hand & trick.trumps
    excused = rules.partner_exempts_trump and trick.partner_is_winning
    if not trumps or not rules.must_trump or excused:
        return hand
    if rules.overtrump == "any-trump":
        return trumps
    higher = trumps & trick.beaters
    if higher:
        return higher
    return trumps if rules.overtrump == "higher-else-lower" else hand


def duty_broken(card: Card, hand: Cards, trick: Trick, rules: Rules) -> list[str]:
    """The parameters that forbid a card which is in the hand but not playable, the chief first."""
    following = hand & trick.suit_led
    if holds(following, card):
        excuse = ["partner-exempts-cover"] if trick.partner_is_winning else []
        return ["must-cover", "cover-target", *excuse]
    if following:
        may_trump = rules.follow_suit == "or-trump-if-beaten" and not (
            following & covers(trick, rules)
        )
        if not (may_trump and holds(trick.trumps, card)):
            return ["follow-suit"]
    excuse = ["partner-exempts-trump"] if trick.partner_is_winning else []
    if holds(trick.trumps, card):
        return ["overtrump", "must-trump", *excuse]
    return ["must-trump", *excuse]
