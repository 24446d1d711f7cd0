"""Seats, moves, and the events that a match logs."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import Card

Seat = i64
#: Playing a card is the move of that card's number. Other moves begin at `FIRST_CALL`.
Move = i64

FIRST_CALL: Final = 64
NOBODY: Final = -1
#: An onlooker, to whom all hands are open.
EVERY_SEAT: Final = -2
#: Pays and is paid like a seat.
POT: Final = -3


class Event:
    """Something that happened, or was refused, in sight of the whole table.

    It holds figures only, which the family's `narrate` turns into words when a reader wants them.
    `rules` names the questions that caused it, the chief first, and a table's row as `slug/row`.
    Cards that are `face_down` are seen by the event's own seat alone.
    """

    def __init__(
        self,
        kind: str,
        seat: Seat,
        rules: list[str],
        cards: list[Card] | None = None,
        numbers: list[i64] | None = None,
        face_down: bool = False,
    ) -> None:
        self.kind = kind
        self.seat = seat
        self.rules = rules
        self.cards: list[Card] = [] if cards is None else cards
        self.numbers: list[i64] = [] if numbers is None else numbers
        self.face_down = face_down

    def as_seen_by(self, seat: Seat) -> "Event":
        if not self.face_down or seat in (self.seat, EVERY_SEAT):
            return self
        return Event(self.kind, self.seat, self.rules, None, self.numbers, True)
