"""Playing and evaluating under a variant's rules, for the pages, the API and the examples."""

import secrets
from dataclasses import asdict, dataclass
from typing import Any

from games.engine.bots.players import BOTS, Bot
from games.engine.core.adoption import LOCAL_NAMES
from games.engine.core.engine import Engine
from games.engine.core.errors import EngineError, InvalidRecordError, quoted
from games.engine.core.events import EVERY_SEAT
from games.engine.formats.upgrade import named_as
from games.engine.match import Match
from games.engine.record import FIELDS, FORMAT, GameRecord, answers_of, check_format
from games.engine.registry import engine_named
from games.rules.rulebook import Rulebook
from sources.records.slugs import has_had_slug

#: A seed that the request does not give is kept short enough to read out.
RANDOM_SEED_LIMIT = 1_000_000_000


@dataclass(frozen=True)
class Sitting:
    """A match, the seat from which it is watched, and the bots at the table."""

    match: Match
    seat: int
    bots: dict[int, Bot]

    def let_bots_move(self) -> dict[str, Any]:
        """Play the bots' turns, and return the response body of the `play/` endpoint."""
        stopped = self.match.play_bots(self.bots)
        record = self.match.record.as_json()
        return {"record": record, "stopped": stopped, **self.match.report(self.seat)}


def sit_down(rulebook: Rulebook, body: object) -> Sitting:
    """Build a `Sitting` from a request body, replaying its moves. Raises `EngineError`."""
    fields = _read_fields(body, (*FIELDS, "bots", "seat"))
    bots, seat = fields.pop("bots", None), fields.pop("seat", 0)
    check_format(fields.setdefault("format", FORMAT))
    variant = rulebook.variant
    if "variant" in fields and not has_had_slug(variant, fields["variant"]):
        raise InvalidRecordError(
            f"This is a record of {quoted(fields['variant'])}, not of {variant.slug}."
        )
    engine = engine_named(fields["engine"]) if "engine" in fields else rulebook.required_engine()
    values = answers_of(engine.name, fields["format"], fields.get("rules"))
    # A record outlives a change of engine, but the claims apply only to the current one.
    if engine is rulebook.engine:
        if fields["format"] != FORMAT:
            values = named_as(engine.name, values, rulebook.values())
            values = _no_rows(engine) | values if _is_a_game(engine, values) else values
        values = rulebook.values(values)
    if "players" not in fields:
        fields["players"] = engine.rules(engine.overridden({}, values)).usual_players
    record = GameRecord.from_json(
        {
            "seed": secrets.randbelow(RANDOM_SEED_LIMIT),
            **fields,
            "format": FORMAT,
            "variant": variant.slug,
            "engine": engine.name,
            "rules": values,
        }
    )
    match = Match(record)
    viewer = _read_seat(seat, record.players)
    return Sitting(match, viewer, _read_bots(bots, viewer, record.players))


def complete_record(rulebook: Rulebook, record: object) -> dict[str, Any]:
    """Check that a game record's moves are legal, and fill in the fields left out."""
    return sit_down(rulebook, {"seed": 0, **_read_fields(record, FIELDS)}).match.record.as_json()


def play(rulebook: Rulebook, body: object) -> dict[str, Any]:
    return sit_down(rulebook, body).let_bots_move()


def evaluate(rulebook: Rulebook, body: object) -> dict[str, Any]:
    fields = _read_fields(body, ("cards", "rules"))
    rules = rulebook.rules(fields.get("rules"))
    return asdict(rulebook.required_engine().evaluate(rules, fields.get("cards")))


def _is_a_game(engine: Engine, values: dict[str, Any]) -> bool:
    try:
        engine.rules(engine.overridden({}, values))
    except EngineError:
        return False
    return True


def _no_rows(engine: Engine) -> dict[str, Any]:
    """Format 1 had no tables, so its records cannot say that they lack a row adopted since."""
    tables = (name for name, question in engine.questions.items() if question.is_table)
    return {name: [] for name in tables if name != LOCAL_NAMES}


def _read_fields(body: object, known: tuple[str, ...]) -> dict[str, Any]:
    """Check the field names of a request body, and drop the fields that are null."""
    if not isinstance(body, dict):
        raise InvalidRecordError(f"The body must be a JSON object, not {quoted(body)}.")
    for name in body:
        if name not in known:
            raise InvalidRecordError(
                f"There is no field {quoted(name)}. The fields are: {', '.join(known)}."
            )
    return {name: value for name, value in body.items() if value is not None}


def _read_seat(seat: object, players: int) -> int:
    if seat == "all":
        return EVERY_SEAT
    if type(seat) is not int or not 0 <= seat < players:
        raise InvalidRecordError(
            f'seat must be a number from 0 to {players - 1} or "all", not {quoted(seat)}.'
        )
    return seat


def _read_bots(bots: object, viewer: int, players: int) -> dict[int, Bot]:
    if bots is None:
        return {}
    if not isinstance(bots, dict):
        return {seat: _read_bot(bots) for seat in range(players) if seat != viewer}
    seats = {str(seat): seat for seat in range(players)}
    for name in bots:
        if name not in seats:
            raise InvalidRecordError(
                f"bots names the seat {quoted(name)}; the seats are 0 to {players - 1}."
            )
    return {seats[name]: _read_bot(bot) for name, bot in bots.items()}


def _read_bot(name: object) -> Bot:
    if not isinstance(name, str) or name not in BOTS:
        raise InvalidRecordError(
            f"bots: there is no bot {quoted(name)}. The bots are: {', '.join(BOTS)}."
        )
    return BOTS[name]
