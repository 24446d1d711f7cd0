"""What the play has shown of the hidden cards."""

from mypy_extensions import i64

from games.engine.core.cards import (
    EVERY_CARD,
    NO_CARD,
    NO_CARDS,
    Card,
    Cards,
    gathered,
    holds,
    only,
    spread,
)
from games.engine.core.events import Seat
from games.engine.core.view import View
from games.engine.core.zones import HAND
from games.engine.families.tricks.duties import playable
from games.engine.families.tricks.layout import DISCARDS, FACE_DOWN, Layout
from games.engine.families.tricks.trick import UNSEEN, Trick


def hidden_places(known: Layout, view: View) -> list[Cards]:
    unseen = gathered(view.unseen)
    in_hand, somewhere = _known_cards(known, view, unseen)
    owned: Cards = NO_CARDS
    for cards in somewhere:
        owned |= cards
    places: list[Cards] = []
    for zone in view.hidden:
        seat = zone.owner
        if zone.name == HAND or zone.name == FACE_DOWN:
            held, thrown = _read_the_play(known, seat, view.size_of(HAND, seat), unseen)
            sets = _pinned(held, in_hand[seat]) if zone.name == HAND else thrown
        else:
            sets = [EVERY_CARD] * zone.size
        barred = owned & ~somewhere[seat] if seat >= 0 else owned
        if seat == known.declarer and known.called != NO_CARD:
            barred |= NO_CARDS if known.trick_rules.called_may_be_own else only(known.called)
        places += [each & ~barred for each in sets]
    return places


def _known_cards(known: Layout, view: View, unseen: Cards) -> tuple[list[Cards], list[Cards]]:
    """For each seat, those that are in its hand, and those that it holds or has laid away."""
    in_hand: list[Cards] = [hand.shown & unseen for hand in known.hands]
    if known.rules.dealing.copies > 1:
        return in_hand, known.rules.nothing_each
    somewhere: list[Cards] = [hand.had & unseen for hand in known.hands]
    for hand in known.hands:
        if given := hand.given & unseen:
            taker = hand.given_to
            laid_away = view.size_of(DISCARDS, taker) + view.size_of(FACE_DOWN, taker)
            if laid_away > hand.discarded_by_then:
                somewhere[taker] = somewhere[taker] | given
            else:
                in_hand[taker] = in_hand[taker] | given
    return in_hand, somewhere


def _read_the_play(
    known: Layout, seat: Seat, size: i64, unseen: Cards
) -> tuple[list[Cards], list[Cards]]:
    """What each card that a seat still holds could be, and each that it played face down.

    A card played shows that its player held nothing which would have forbidden it. That says
    nothing of cards drawn later, so each held card has its own set, the longest held first.
    """
    tricks = known.tricks()
    places: list[i64] = [_place_of(seat, trick) for trick in tricks]
    for number in range(len(tricks)):
        size += i64(places[number] >= 0) - i64(
            places[number] >= 0 and tricks[number].is_drawn_after
        )
    held: list[Cards] = [EVERY_CARD] * size
    thrown: list[Cards] = []
    for number in range(len(tricks)):
        played, place = tricks[number], places[number]
        if place < 0:
            continue
        card = played.card_at(place)
        if card == UNSEEN:
            thrown.append(held[-1] & ~played.suit_led)
        held.pop(_longest_held(held, card))
        if number >= known.readable_from and not known.trick_rules.renounces_stand:
            possible = _held_beside(known, played, place, unseen)
            held = [each & possible for each in held]
        if played.is_drawn_after:
            held.append(EVERY_CARD)
    return held, thrown


def _place_of(seat: Seat, trick: Trick) -> i64:
    for place in range(trick.size):
        if trick.seat_at(place) == seat:
            return place
    return -1


def _held_beside(known: Layout, played: Trick, place: i64, unseen: Cards) -> Cards:
    """All but the cards that would have forbidden the one at this place."""
    card = played.card_at(place)
    if card == UNSEEN:
        return EVERY_CARD & ~played.suit_led if played.duties.must_follow else i64(EVERY_CARD)
    trick = played.unplayed()
    while trick.size < place:
        trick.follow_as_in(played)
    partner_wins = known.partner_wins(trick, played.seat_at(place))
    possible: Cards = EVERY_CARD
    for other in spread(known.rules.dealing.pack if known.trick_rules.draws else unseen):
        if not holds(playable(only(card) | only(other), trick, partner_wins), card):
            possible ^= only(other)
    return possible


def _longest_held(held: list[Cards], card: Card) -> i64:
    for at in range(i64(len(held))):
        if card == UNSEEN or holds(held[at], card):
            return at
    return 0


def _pinned(held: list[Cards], cards: Cards) -> list[Cards]:
    pins: list[Cards] = []
    for card in spread(cards):
        held.pop(_longest_held(held, card))
        pins.append(only(card))
    return pins + held
