"""A match in play: a game record replayed, added to, and reported from one seat."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from games.engine.bots.players import BOTS, DEFAULT_EFFORT, Bot, SearchBot
from games.engine.core.chance import Generator, stream
from games.engine.core.errors import (
    EngineError,
    IllegalMoveError,
    InvalidMoveError,
    quoted,
)
from games.engine.core.events import Event, Move, Seat
from games.engine.record import MOST_MOVES, GameRecord
from games.engine.registry import engine_named

MOST_BOT_MOVES = 5_000
#: Once the bots have searched so much in one call, none begins another move.
MOST_SEARCH = 10 * DEFAULT_EFFORT


class Match:
    def __init__(self, record: GameRecord) -> None:
        self.engine = engine_named(record.engine)
        self.rules = self.engine.rules(record.rules)
        self.assembly = self.rules.seated(record.players)
        self._opening = record
        self.moves: list[str] = []
        self.events: list[Event] = []
        self.state = self.engine.begin(self.assembly, record.seed, record.start, self.events)
        for move in record.moves:
            self.play(move)

    @property
    def record(self) -> GameRecord:
        return replace(self._opening, moves=tuple(self.moves))

    def read_move(self, text: str) -> Move | None:
        return self.engine.read_move(text, self.assembly)

    def move_text(self, move: Move) -> str:
        return self.engine.move_text(move, self.assembly)

    def play(self, text: str) -> None:
        move = self.read_move(text)
        if move is None:
            detail = f"{quoted(text)} is not a move in this game. {self.engine.move_forms}"
            raise InvalidMoveError(detail, [], text, len(self.moves))
        if refusal := self.state.refusal(move):
            detail = self.engine.narrate(refusal, self.assembly)
            raise IllegalMoveError(detail, self.causes(refusal), text, len(self.moves))
        self.state.apply(move)
        self.moves.append(text)

    def play_bots(self, bots: Mapping[int, Bot], limit: int = MOST_BOT_MOVES) -> str:
        """Let the bots move, and say why they stopped: `turn`, `finished` or `limit`.

        They stop at `limit` moves, or at `MOST_SEARCH`. A bot's chance depends on the seed and the
        number of the move, so a match comes out the same whether it is played in one call or many.
        """
        last = min(len(self.moves) + limit, MOST_MOVES)
        searched = 0
        while bot := bots.get(self.state.to_move):
            if len(self.moves) >= last or searched >= MOST_SEARCH:
                return "limit"
            view = self.state.view(self.state.to_move)
            if isinstance(bot, SearchBot):
                move, work = bot.think(view, self._chance())
                searched += work
            else:
                move = bot(view, self._chance())
            self.play(self.move_text(move))
        return "finished" if self.state.finished else "turn"

    def hint(self) -> str:
        """The move that the search bot would make for the seat to move."""
        if self.state.finished:
            raise EngineError("The match is over, so there is no move to suggest.")
        view = self.state.view(self.state.to_move)
        return self.move_text(BOTS["search"](view, self._chance()))

    def report(self, seat: Seat) -> dict[str, Any]:
        log = [{"text": self.tell(each, seat), "rules": self.causes(each)} for each in self.events]
        return {**self.position(seat), "log": log}

    def position(self, seat: Seat) -> dict[str, Any]:
        view = self.state.view(seat)
        return {
            "finished": self.state.finished,
            "to_move": None if self.state.finished else self.state.to_move,
            "legal": [self.move_text(move) for move in view.legal],
            "hands": view.hands(),
            "table": self.engine.spelling.json(view.table()),
            "scores": list(self.state.scores),
            "deals": [{"points": list(points)} for points in self.state.deals],
        }

    def tell(self, event: Event, seat: Seat) -> str:
        return self.engine.narrate(event.as_seen_by(seat), self.assembly)

    def causes(self, event: Event) -> list[str]:
        return self.rules.causes(event.rules)

    def _chance(self) -> Generator:
        return stream(self._opening.seed, "bot", len(self.moves))
