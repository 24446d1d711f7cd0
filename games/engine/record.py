"""The game record: all that is needed to replay a match, without consulting any claim."""

from dataclasses import dataclass
from typing import Any

from games.engine.core.errors import InvalidRecordError, quoted
from games.engine.core.questions.values import Value, is_whole
from games.engine.core.start import Start
from games.engine.formats.upgrade import upgraded_answers
from games.engine.registry import engine_named

FORMAT = 2
SEED_LIMIT = 2**53
MOST_MOVES = 20_000
FIELDS = ("format", "variant", "engine", "rules", "players", "seed", "start", "moves")


@dataclass(frozen=True)
class GameRecord:
    variant: str
    engine: str
    rules: dict[str, Value]
    players: int
    seed: int
    start: Start | None = None
    moves: tuple[str, ...] = ()

    @classmethod
    def from_json(cls, data: object) -> "GameRecord":
        """Check the form of a record. Whether its moves are legal is found by replaying it."""
        if not isinstance(data, dict):
            raise InvalidRecordError("A game record must be a JSON object.")
        for name in data:
            if name not in FIELDS:
                raise InvalidRecordError(f"A game record has no field {quoted(name)}.")
        check_format(data.get("format"))
        variant, players, start = data.get("variant"), data.get("players"), data.get("start")
        if not isinstance(variant, str):
            raise InvalidRecordError(f"variant must be a slug, not {quoted(variant)}.")
        if not is_whole(players):
            raise InvalidRecordError(f"players must be a whole number, not {quoted(players)}.")
        engine = engine_named(data.get("engine"))
        answers = answers_of(engine.name, data.get("format"), data.get("rules"))
        return cls(
            variant=variant,
            engine=engine.name,
            rules=engine.read_values(engine.overridden({}, answers)),
            players=data["players"],
            seed=_read_seed(data.get("seed")),
            start=None if start is None else Start.from_json(start),
            moves=_read_moves(data.get("moves")),
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "variant": self.variant,
            "engine": self.engine,
            "rules": self.rules,
            "players": self.players,
            "seed": self.seed,
            "start": None if self.start is None else self.start.as_json(),
            "moves": list(self.moves),
        }


def check_format(number: object) -> None:
    if not is_whole(number) or number not in (1, FORMAT):
        raise InvalidRecordError(
            f"This version reads game records of formats 1 and {FORMAT}, not {quoted(number)}."
        )


def answers_of(engine: str, format_number: object, rules: object) -> dict[str, Any]:
    """A record's `rules`, as they are asked now."""
    answers = read_rules(rules)
    return upgraded_answers(engine, answers) if format_number == 1 else answers


def read_rules(rules: object) -> dict[str, object]:
    if rules is None:
        return {}
    if not isinstance(rules, dict):
        raise InvalidRecordError(f"rules must map parameters to values, not {quoted(rules)}.")
    return rules


def _read_seed(seed: Any) -> int:
    if not is_whole(seed) or not 0 <= seed < SEED_LIMIT:
        raise InvalidRecordError(
            f"seed must be a whole number from 0 to 2**53 - 1, not {quoted(seed)}."
        )
    return int(seed)


def _read_moves(moves: object) -> tuple[str, ...]:
    if moves is None:
        return ()
    if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
        raise InvalidRecordError('moves must be a list of strings, such as ["KH", "2H"].')
    if len(moves) > MOST_MOVES:
        raise InvalidRecordError(f"moves holds {len(moves):,} moves; the limit is {MOST_MOVES:,}.")
    return tuple(moves)
