"""Giving out the cards."""

from mypy_extensions import i64

from games.engine.cards import Card
from games.engine.state import Seat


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
    for placed in [top_of_stock, *hands]:
        for card in placed:
            free.remove(card)
    taken: i64 = 0
    for _ in range(0, hand_size, packet):
        for seat in order:
            wanted: i64 = min(packet, hand_size - len(hands[seat]))
            hands[seat].extend(free[taken : taken + wanted])
            taken += wanted
    return top_of_stock + free[taken:]
