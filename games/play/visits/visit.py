"""A visitor's place in a match: who they are at the table, and how far along they are looking."""

from dataclasses import replace
from typing import Any

from games.engine.bots.players import BOTS
from games.engine.core.errors import InvalidRecordError, quoted
from games.engine.match import Match
from games.engine.record import MOST_MOVES, GameRecord
from games.rules.playing import Sitting, sit_down
from games.rules.rulebook import Rulebook

ALL, WATCH = "all", "watch"


class Visit:
    """`seat` is a number, `all` to play every seat, or `watch` to have bots play them all.

    `later` has the moves of the record that lie beyond the position shown. While there are any,
    no bot moves. `events_seen` counts the events that are not news.
    """

    def __init__(self, rulebook: Rulebook, record: dict[str, Any], seat: object, bots: str) -> None:
        if bots not in BOTS:
            raise InvalidRecordError(f"bots must be {' or '.join(BOTS)}, not {quoted(bots)}.")
        self.seat, self.bots = seat, bots
        table = {"seat": ALL if seat == WATCH else seat, "bots": None if seat == ALL else bots}
        self._sitting = sit_down(rulebook, record | table)
        self.match = self._sitting.match
        self.later: tuple[str, ...] = ()
        self.events_seen = len(self.match.events) if self.match.moves else 0
        self.is_thinking = False

    @property
    def at(self) -> int:
        return len(self.match.moves)

    @property
    def record(self) -> GameRecord:
        return replace(self.match.record, moves=(*self.match.moves, *self.later))

    @property
    def news_from(self) -> int:
        """The first event worth repeating. What comes before the first deal is left to the log."""
        kinds = (event.kind for event in self.match.events)
        return max(self.events_seen, next(at for at, kind in enumerate(kinds) if kind == "deal"))

    @property
    def is_full(self) -> bool:
        return self.at >= MOST_MOVES

    @property
    def sitting(self) -> Sitting:
        """The match with no bots, for showing the position as it is."""
        return Sitting(self.match, self._sitting.seat, {})

    def take_up(self, record: GameRecord) -> None:
        self.match, self.later, self.events_seen = Match(record), (), 0

    def go_to(self, at: object) -> None:
        """Show the position after `at` moves, with the events of the last one as news."""
        if type(at) is not int:
            raise InvalidRecordError(f"at must be a number of moves, not {quoted(at)}.")
        moves = self.record.moves
        at = max(0, min(at, len(moves)))
        self.take_up(replace(self.match.record, moves=moves[: max(at - 1, 0)]))
        if at:
            self.play(moves[at - 1])
        self.later = moves[at:]

    def play(self, move: str) -> None:
        """Play a move, and drop any that were to follow in the record."""
        before = len(self.match.events)
        self.match.play(move)
        self.events_seen, self.later = before, ()

    def undo(self) -> None:
        """Take back the visitor's last move, and whatever followed it."""
        replay, last_own = Match(replace(self.match.record, moves=())), None
        for at, move in enumerate(self.match.moves):
            if not isinstance(self.seat, int) or replay.state.to_move == self.seat:
                last_own = at
            replay.play(move)
        if last_own is not None:
            self.go_to(last_own)
            self.later = ()

    def step(self) -> None:
        """Play the next move of the record, or else of a bot."""
        if self.later:
            later = self.later
            self.play(later[0])
            self.later = later[1:]
        elif not self.match.state.finished:
            self.events_seen = len(self.match.events)
            self.match.play_bots(self._sitting.bots, 1)

    def let_opponents_move(self) -> None:
        if not self.later and self.seat != WATCH:
            self.is_thinking = (
                self.match.play_bots(self._sitting.bots) == "limit" and not self.is_full
            )
