"""Giving out the cards."""

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, Card, Cards, only
from games.engine.old.state import Seat


def deal(
    pack: list[Card],
    hands: list[list[Card]],
    top_of_stock: list[Card],
    order: list[Seat],
    hand_size: i64,
    packet: i64,
) -> list[Card]:
    """Fill `hands` from the top of a shuffled pack, a packet at a time, and return the stock.

    Cards that are already in a hand or in `top_of_stock` stay where they are.
    """
    free = pack.copy()
    for card in top_of_stock:
        free.remove(card)
    for hand in hands:
        for card in hand:
            free.remove(card)
    taken: i64 = 0
    offered: i64 = 0
    while offered < hand_size:
        offered += packet
        for seat in order:
            hand = hands[seat]
            lacking: i64 = hand_size - len(hand)
            for _card in range(packet if packet < lacking else lacking):
                hand.append(free[taken])
                taken += 1
    return top_of_stock + free[taken:]


def hand_dealt(pack: list[Card], place: i64, players: i64, hand_size: i64, packet: i64) -> Cards:
    """What `deal` gives the seat at this place in the order, when no card is placed beforehand."""
    hand: Cards = NO_CARDS
    held: i64 = 0
    while held < hand_size:
        size = packet if held + packet < hand_size else hand_size - held
        first = held * players + place * size
        for at in range(first, first + size):
            hand |= only(pack[at])
        held += size
    return hand
