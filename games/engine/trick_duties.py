"""Which cards a player may put on a trick, where there are duties to follow, cover and trump.

`partner_wins` says whether the trick so far belongs to an ally of the one who is to play.
"""

from dataclasses import dataclass

from games.engine.cards import Card, Cards, holds
from games.engine.tricks import Trick


@dataclass(frozen=True)
class Duties:
    """Covering and trumping grow out of following suit, and lapse where that is `never` a duty."""

    follow_suit: str
    must_cover: bool
    cover_target: str
    partner_exempts_cover: bool
    must_trump: bool
    partner_exempts_trump: bool
    overtrump: str


def playable(hand: Cards, trick: Trick, partner_wins: bool, duties: Duties) -> Cards:
    if not trick.suit_led or duties.follow_suit == "never":
        return hand
    following = hand & trick.suit_led
    if not following:
        return when_void(hand, trick, partner_wins, duties)
    covering = following & covers(trick, duties)
    if covering:
        excused = duties.partner_exempts_cover and partner_wins
        return covering if duties.must_cover and not excused else following
    if duties.follow_suit == "or-trump-if-beaten":
        return following | (when_void(hand, trick, partner_wins, duties) & trick.trumps)
    return following


def covers(trick: Trick, duties: Duties) -> Cards:
    if duties.cover_target == "previous-card":
        return trick.cards_that_beat(trick.last_card)
    return trick.beaters


def when_void(hand: Cards, trick: Trick, partner_wins: bool, duties: Duties) -> Cards:
    trumps = hand & trick.trumps
    excused = duties.partner_exempts_trump and partner_wins
    if not trumps or not duties.must_trump or excused:
        return hand
    if duties.overtrump == "any-trump":
        return trumps
    higher = trumps & trick.beaters
    if higher:
        return higher
    return trumps if duties.overtrump == "higher-else-lower" else hand


def duty_broken(
    card: Card, hand: Cards, trick: Trick, partner_wins: bool, duties: Duties
) -> list[str]:
    """The parameters that forbid a card which is in the hand but not playable, the chief first."""
    following = hand & trick.suit_led
    if holds(following, card):
        excuse = ["partner-exempts-cover"] if partner_wins else []
        return ["must-cover", "cover-target", *excuse]
    if following:
        may_trump = duties.follow_suit == "or-trump-if-beaten" and not (
            following & covers(trick, duties)
        )
        if not (may_trump and holds(trick.trumps, card)):
            return ["follow-suit"]
    excuse = ["partner-exempts-trump"] if partner_wins else []
    if holds(trick.trumps, card):
        return ["overtrump", "must-trump", *excuse]
    return ["must-trump", *excuse]
