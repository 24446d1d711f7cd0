"""Which cards a player may put on a trick, where there are duties to follow, cover and trump.

`partner_wins` says whether the trick so far belongs to an ally of the one who is to play.
"""

from games.engine.core.cards import Card, Cards, holds
from games.engine.old.tricks import Trick


class Duties:
    """Covering and trumping grow out of following suit, and lapse where that is `never` a duty."""

    def __init__(
        self,
        follow_suit: str,
        must_cover: bool,
        cover_target: str,
        partner_exempts_cover: bool,
        must_trump: bool,
        partner_exempts_trump: bool,
        overtrump: str,
    ) -> None:
        self.must_follow = follow_suit != "never"
        self.may_trump_if_beaten = follow_suit == "or-trump-if-beaten"
        self.must_cover = must_cover
        self.covers_previous_card = cover_target == "previous-card"
        self.partner_exempts_cover = partner_exempts_cover
        self.must_trump = must_trump
        self.partner_exempts_trump = partner_exempts_trump
        self.must_overtrump = overtrump != "any-trump"
        self.must_undertrump = overtrump == "higher-else-lower"


def playable(hand: Cards, trick: Trick, partner_wins: bool, duties: Duties) -> Cards:
    if not trick.suit_led or not duties.must_follow:
        return hand
    following = hand & trick.suit_led
    if not following:
        return when_void(hand, trick, partner_wins, duties)
    covering = following & covers(trick, duties)
    if covering:
        excused = duties.partner_exempts_cover and partner_wins
        return covering if duties.must_cover and not excused else following
    if duties.may_trump_if_beaten:
        return following | (when_void(hand, trick, partner_wins, duties) & trick.trumps)
    return following


def covers(trick: Trick, duties: Duties) -> Cards:
    if duties.covers_previous_card:
        return trick.above_last
    return trick.beaters


def when_void(hand: Cards, trick: Trick, partner_wins: bool, duties: Duties) -> Cards:
    trumps = hand & trick.trumps
    excused = duties.partner_exempts_trump and partner_wins
    if not trumps or not duties.must_trump or excused:
        return hand
    if not duties.must_overtrump:
        return trumps
    higher = trumps & trick.beaters
    if higher:
        return higher
    return trumps if duties.must_undertrump else hand


def duty_broken(
    card: Card, hand: Cards, trick: Trick, partner_wins: bool, duties: Duties
) -> list[str]:
    """The parameters that forbid a card which is in the hand but not playable, the chief first."""
    following = hand & trick.suit_led
    if holds(following, card):
        excuse = ["partner-exempts-cover"] if partner_wins else []
        return ["must-cover", "cover-target", *excuse]
    if following:
        may_trump = duties.may_trump_if_beaten and not (following & covers(trick, duties))
        if not (may_trump and holds(trick.trumps, card)):
            return ["follow-suit"]
    excuse = ["partner-exempts-trump"] if partner_wins else []
    if holds(trick.trumps, card):
        return ["overtrump", "must-trump", *excuse]
    return ["must-trump", *excuse]
