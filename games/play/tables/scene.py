"""What every table's layout starts from: the `play/` response, the seats and the viewer."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from games.engine.core.events import EVERY_SEAT
from games.engine.core.notation import the_seats
from games.rules.playing import Sitting

Reply = dict[str, Any]
Side = tuple[str, int]


@dataclass
class Place:
    """One seat at the table. `more` holds what only some engines' templates show."""

    seat: int
    who: str
    hand: list[str] | None
    to_move: bool
    deals: bool
    is_viewer: bool
    score: int
    last_points: int | None
    more: dict[str, Any] = field(default_factory=dict)


class Scene:
    """A position as one viewer sees it. With open hands, the `viewer` is whoever is to move.

    `table` and the moves that `calls` takes are in the family's own words, whatever the spelling.
    """

    def __init__(self, sitting: Sitting, reply: Reply, events_seen: int) -> None:
        open_hands = sitting.seat == EVERY_SEAT
        self.match = sitting.match
        self.reply = reply
        self.table: dict[str, Any] = sitting.match.state.view(sitting.seat).table()
        self.viewer: int = (reply["to_move"] or 0) if open_hands else sitting.seat
        self.events_seen = events_seen
        self.places = [
            Place(
                seat,
                "" if open_hands else "you" if seat == sitting.seat else "bot",
                reply["hands"][seat],
                reply["to_move"] == seat,
                self.table["dealer"] == seat,
                self.viewer == seat,
                reply["scores"][seat],
                reply["deals"][-1]["points"][seat] if reply["deals"] else None,
            )
            for seat in range(reply["record"]["players"])
        ]

    def news(self, *kinds: str, since: Collection[str] = ()) -> str:
        """The events of these kinds that the viewer has not yet been shown, in words.

        Any that came before the latest event of a kind in `since` is stale, and is left out.
        """
        told = zip(self.match.events, self.reply["log"], strict=True)
        lines: list[str] = []
        for event, line in list(told)[self.events_seen :]:
            if event.kind in since:
                lines.clear()
            if event.kind in kinds:
                lines.append(line["text"])
        return " ".join(lines)

    def calls(self, labels: Mapping[str, str]) -> list[tuple[str, str]]:
        """Those of these moves that are legal, each with the words for its button."""
        written = ((self.match.engine.spelling.written(m), label) for m, label in labels.items())
        return [(move, label) for move, label in written if move in self.reply["legal"]]

    def seats_as_sides(self) -> list[Side]:
        return [(f"Seat {seat}", score) for seat, score in enumerate(self.reply["scores"])]

    def pairs_as_sides(self) -> list[Side]:
        seats, scores = range(len(self.places)), self.reply["scores"]
        return [(the_seats(seats[side::2]).capitalize(), scores[side]) for side in (0, 1)]
