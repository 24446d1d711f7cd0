"""Which cards a player may put on a trick.

`partner_wins` says whether the trick so far belongs to an ally of the one who is to play. Holding
more cards never frees a card that fewer would forbid, which is what lets the play be read.
"""

from games.engine.core.cards import NO_CARDS, Card, Cards, holds
from games.engine.families.tricks.trick import Trick
from games.engine.phases import slugs


def playable(hand: Cards, trick: Trick, partner_wins: bool) -> Cards:
    if not trick.size:
        return hand & trick.opening or hand & trick.leads or hand
    if not trick.duties.must_follow:
        return hand & trick.throws or hand
    following = hand & trick.suit_led
    if not following:
        cards = when_void(hand, trick, partner_wins)
        return cards & trick.throws or cards
    if trick.duties.only_to_follow:
        return following
    return when_following(hand, trick, partner_wins)


def when_following(hand: Cards, trick: Trick, partner_wins: bool) -> Cards:
    duties, following = trick.duties, hand & trick.suit_led
    forced = following & ~held_back(trick)
    if not forced:
        return hand
    covering = following & covers(trick)
    if duties.may_trump or (duties.may_trump_if_beaten and not covering):
        trumps = when_void(hand, trick, partner_wins) & trick.ranking.trumps & ~trick.suit_led
    else:
        trumps = NO_CARDS
    excused = duties.partner_exempts_cover and partner_wins
    if duties.must_cover and covering & forced and not excused:
        return covering | trumps
    return following | trumps


def when_void(hand: Cards, trick: Trick, partner_wins: bool) -> Cards:
    duties, trumps = trick.duties, hand & trick.ranking.trumps
    excused = duties.partner_exempts_trump and partner_wins
    if not trumps or not duties.must_trump or excused:
        return hand
    if not duties.must_overtrump:
        return trumps
    return trumps & trick.beaters or (trumps if duties.must_undertrump else hand)


def covers(trick: Trick) -> Cards:
    if trick.duties.covers_previous_card:
        return trick.above_last()
    if trick.duties.covers_trumps_only and not trick.ranking.is_trump(trick.best):
        return NO_CARDS
    return trick.beaters


def held_back(trick: Trick) -> Cards:
    """The chief trumps that cannot be forced out on this trick."""
    if not trick.duties.chiefs_held_back:
        return NO_CARDS
    forcing = trick.best if trick.duties.any_card_forces else trick.card_at(0)
    return trick.ranking.chiefs & trick.ranking.higher[forcing]


def duty_broken(card: Card, hand: Cards, trick: Trick, partner_wins: bool) -> list[str]:
    """The questions that forbid a card which is held but may not follow, the chief first."""
    duties, ranking = trick.duties, trick.ranking
    following = hand & trick.suit_led
    if not duties.must_follow or (
        not following and holds(when_void(hand, trick, partner_wins), card)
    ):
        return ["first-trick-points"]
    if holds(following, card):
        return ["must-cover", "cover-target", *(["partner-exempts-cover"] if partner_wins else [])]
    may_trump = duties.may_trump or (duties.may_trump_if_beaten and not following & covers(trick))
    if following and not (may_trump and ranking.is_trump(card)):
        if duties.chiefs_held_back and not following & ~ranking.chiefs:
            return [slugs.CHIEFS_HELD_BACK, slugs.CHIEFS_FORCED_BY, "follow-suit"]
        return ["follow-suit", *(["top-trumps"] if following & ranking.trumps else [])]
    excuse = ["partner-exempts-trump"] if partner_wins else []
    return [*(["overtrump"] if ranking.is_trump(card) else []), "must-trump", *excuse]
