"""The places where cards lie, who sees them, and how unseen cards are dealt to fit."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from games.engine.core.cards import EVERY_CARD, NO_CARD, Card, Cards, holds
from games.engine.core.chance import Generator
from games.engine.core.events import EVERY_SEAT, Seat

HAND: Final = "hand"
STOCK: Final = "stock"

#: Who sees a zone. Each of these takes in the one before.
NO_ONE: Final = 0
ONLOOKER: Final = 1
OWNER: Final = 2
ALL: Final = 3


@mypyc_attr(acyclic=True)
class Zone:
    """A zone is known by its name and its owner, who may be `NOBODY`. A stock is top card first."""

    def __init__(self, name: str, owner: Seat, sight: i64, cards: list[Card]) -> None:
        self.name = name
        self.owner = owner
        self.sight = sight
        self.cards = cards

    def is_seen_by(self, seat: Seat) -> bool:
        if seat == EVERY_SEAT:
            return self.sight >= ONLOOKER
        return self.sight == ALL or (self.sight == OWNER and seat == self.owner)


@mypyc_attr(acyclic=True)
class HiddenZone:
    def __init__(self, name: str, owner: Seat, size: i64) -> None:
        self.name = name
        self.owner = owner
        self.size = size


class _Matching:
    """Of places to cards, grown one augmenting path at a time. A card is known by its index."""

    def __init__(self, places: list[Cards], cards: list[Card]) -> None:
        self.places = places
        self.cards = cards
        self.place_of: list[i64] = [-1] * len(cards)
        self.tried_for: list[i64] = [-1] * len(cards)

    def fill(self, place: i64, attempt: i64) -> bool:
        possible = self.places[place]
        for at in range(i64(len(self.cards))):
            if self.place_of[at] < 0 and holds(possible, self.cards[at]):
                self.place_of[at] = place
                return True
        for at in range(i64(len(self.cards))):
            if self.tried_for[at] != attempt and holds(possible, self.cards[at]):
                self.tried_for[at] = attempt
                if self.fill(self.place_of[at], attempt):
                    self.place_of[at] = place
                    return True
        return False


def place_cards(places: list[Cards], unseen: list[Card], chance: Generator) -> list[Card]:
    """One of the unseen cards for each place, where a place is the set of cards that it may hold.

    Every arrangement that fits can come out. They are equally likely only when no place is
    narrower than `EVERY_CARD`.
    """
    cards = unseen.copy()
    chance.shuffle(cards)
    narrow: list[i64] = [at for at in range(len(places)) if places[at] != EVERY_CARD]
    if not narrow:
        return cards
    chance.shuffle(narrow)
    matching = _Matching(places, cards)
    for place in narrow:
        if not matching.fill(place, place):
            raise ValueError("No arrangement of the unseen cards fits this view.")
    placed: list[Card] = [NO_CARD] * len(places)
    spare: list[Card] = []
    for at in range(i64(len(cards))):
        if matching.place_of[at] < 0:
            spare.append(cards[at])
        else:
            placed[matching.place_of[at]] = cards[at]
    chance.shuffle(spare)
    return [spare.pop() if card == NO_CARD else card for card in placed]
