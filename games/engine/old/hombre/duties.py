"""Which cards a player may put on a trick, and who has failed to."""

from games.engine.core.cards import NO_CARDS, Cards, holds, only
from games.engine.old.hombre.ranking import Ranking
from games.engine.old.hombre.rules import PLAYERS, Rules
from games.engine.old.state import Seat
from games.engine.old.tricks import Trick


def lawful(hand: Cards, trick: Trick, ranking: Ranking, rules: Rules) -> Cards:
    following = hand & trick.suit_led
    if following and following & ~privileged(trick, ranking, rules):
        return following
    return hand


def privileged(trick: Trick, ranking: Ranking, rules: Rules) -> Cards:
    """The matadors that cannot be forced out on this trick."""
    forcing = trick.winning_place if rules.matador_forced_by == "higher-in-trick" else 0
    return ranking.matadors & ranking.higher[trick.card_at(forcing)]


def duty_broken(hand: Cards, trick: Trick, ranking: Ranking) -> list[str]:
    """The parameters that forbid a card which is in the hand but not lawful, the chief first."""
    penalty = ["revoke", "renounce-prevented"]
    if trick.suit_led != ranking.trumps:
        return ["follow-suit", *penalty]
    if hand & ranking.trumps & ~ranking.matadors:
        return ["follow-suit", "matadors", *penalty]
    return ["matador-privilege", "matador-forced-by", "follow-suit", *penalty]


def hands_played(tricks: list[Trick]) -> list[Cards]:
    """What each seat held at the first lead, as the whole play shows it."""
    hands: list[Cards] = [NO_CARDS] * PLAYERS
    for trick in tricks:
        for place, card in enumerate(trick.cards):
            seat = trick.seat_at(place, PLAYERS)
            hands[seat] = hands[seat] | only(card)
    return hands


def renouncers(tricks: list[Trick], ranking: Ranking, rules: Rules) -> list[Seat]:
    """The seat behind each renounce of a deal that has been played out."""
    hands = hands_played(tricks)
    seats: list[Seat] = []
    for played in tricks:
        trick = played.led_by(played.leader)
        for card in played.cards:
            seat = trick.seat_at(trick.size, PLAYERS)
            if not holds(lawful(hands[seat], trick, ranking, rules), card):
                seats.append(seat)
            hands[seat] = hands[seat] ^ only(card)
            trick.add(card)
    return seats
