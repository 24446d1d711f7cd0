"""Opening groups and adding to them, between a player's draw and discard."""

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, Cards, count, holds, only, spread
from games.engine.old.rami.groups import (
    MELD,
    REPEATS,
    Groups,
    adding,
    card_added,
    cards_melded,
    place_added_to,
)
from games.engine.old.state import Event, Move, Seat


class Opened:
    """A group on the table. It is never changed, so clones can share it."""

    def __init__(self, owner: Seat, cards: Cards) -> None:
        self.owner = owner
        self.cards = cards


def cards_laid(move: Move) -> Cards:
    return cards_melded(move) if move >= MELD else only(card_added(move))


def may_add_to(group: Opened, seat: Seat, groups: Groups) -> bool:
    return group.owner == seat or groups.rules.adding_to_groups == "any-group"


def layings(seat: Seat, hand: Cards, size: i64, table: list[Opened], groups: Groups) -> list[Move]:
    """Each meld and addition that leaves a card to throw, from a hand of `size` cards."""
    moves: list[Move] = [group | MELD for group in groups.held_in(hand) if count(group) < size]
    for place, group in enumerate(table):
        fitting: Cards = NO_CARDS
        if size > 1 and may_add_to(group, seat, groups):
            fitting = hand & groups.lengthened_by[group.cards]
        moves.extend([adding(card, place) for card in spread(fitting)])
    return moves


def laying_refusal(
    move: Move, seat: Seat, hand: Cards, size: i64, table: list[Opened], groups: Groups
) -> Event | None:
    cards = cards_laid(move)
    if cards & ~hand:
        return Event("not-held", seat, ["opening-groups"], spread(cards & ~hand))
    if move >= MELD:
        if move & REPEATS:
            return Event("repeats", seat, ["meld-groups"])
        if not groups.is_group(cards):
            why = ["meld-groups", "shortest-run", "ace-in-runs", "courts-in-runs"]
            return Event("no-group", seat, why, spread(cards))
    else:
        place = place_added_to(move)
        if place >= len(table):
            return Event("no-such-group", seat, ["adding-to-groups"], None, [place + 1])
        if not may_add_to(table[place], seat, groups):
            return Event("not-own", seat, ["adding-to-groups"], None, [place + 1])
        if not holds(groups.lengthened_by[table[place].cards], card_added(move)):
            why = ["meld-groups", "ace-in-runs", "courts-in-runs"]
            return Event("no-fit", seat, why, spread(cards), [place + 1])
    return Event("keep-one", seat, ["going-out"]) if count(cards) >= size else None
