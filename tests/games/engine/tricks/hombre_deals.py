"""Deals of Hombre in which each trick goes to a chosen seat."""

import re

#: Tricks to which all three follow when spades are trumps, each with its best card first.
PLAIN = [
    *("KH 2H 5H", "QH 3H 6H", "JH 4H 7H", "KD 2D 5D", "QD 3D 6D", "JD 4D 7D"),
    *("KC 7C 4C", "QC 6C 3C", "JC 5C 2C"),
]
THREE_MATADORS = ["AS 3S 4S", "2S 5S 6S", "AC 7S JS"]
#: The winner of these has the queen of trumps too, but not the king.
WITH_A_GAP = ["AS 3S 4S", "2S 5S 6S", "AC JS KS", "QS 7S AH"]


def moves_in(text):
    return re.findall(r"(?:trump|discard) \S+|\S+", text)


def scripted(winners, first_tricks=(), *, takes_in=False, overcalls=False, vole=False):
    """The start and moves of a deal in which seat 1 plays in spades, and tricks go to `winners`.

    A hombre who takes in changes one card. `overcalls` has the others decline to outbid.
    """
    hands, cards, leader = [[], [], []], [], 1
    for winner, trick in zip(map(int, winners), [*first_tricks, *PLAIN], strict=False):
        by_seat = {(winner + place) % 3: card for place, card in enumerate(trick.split())}
        for seat in ((leader + turn) % 3 for turn in range(3)):
            hands[seat].append(by_seat[seat])
            cards.append(by_seat[seat])
        leader = winner
    if vole:
        cards.insert(12, "vole")
    if not takes_in:
        return {"hands": hands}, ["stand", "trump S", "draw", "draw", *cards]
    wanted, hands[1][-1] = hands[1][-1], "AD"
    opening = ["take", *["pass", "pass"] * overcalls, "trump S", "discard AD", *["draw"] * 3]
    return {"hands": hands, "stock": [wanted]}, opening + cards


#: With hearts as trumps, seat 0 has only basto, and seat 2 only spadille.
LONE_MATADORS = [
    ["AC", "2C", "3C", "4C", "5C", "6C", "7C", "JC", "QC"],
    ["KH", "7H", "2S", "3S", "4S", "5S", "6S", "7S", "KD"],
    ["AS", "AD", "2D", "3D", "4D", "5D", "6D", "7D", "JD"],
]
IN_HEARTS = ("stand", "trump H", "draw", "draw")
