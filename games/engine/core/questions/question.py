"""A question, the answers to it that can be played, and when it is asked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from games.engine.core.errors import InvalidRuleError, quoted
from games.engine.core.questions import values
from games.engine.core.questions.answers import Answers, UnansweredError
from games.engine.core.questions.values import Row, Value

Condition = Callable[[Answers], object]

#: As in `{"with-players": {"2": 10, "4": 7}}`. Each value holds from that many players upward.
WITH_PLAYERS = "with-players"
#: An answer can be made to change with the number of players up to this one.
MOST_PLAYERS_TOLD_APART = 10
MOST_ROWS = 60


@dataclass(frozen=True)
class Question:
    """A parameter as an engine reads it, or a column of one that is a row or a table.

    `when` sees the earlier answers that apply, and says if this one could then have any effect.
    A `core` question is one on which the game would otherwise be a different game. A `derived`
    one is answered by another record, and not by a claim.
    """

    name: str
    kind: str
    choices: tuple[str, ...] = ()
    bounds: tuple[int, int] | None = None
    when: Condition | None = None
    core: bool = False
    by_players: bool = False
    derived: bool = False
    #: For a row or a table. No two rows of a table agree in all the `key` columns.
    columns: tuple["Question", ...] = ()
    key: tuple[str, ...] = ()
    least_rows: int = 0
    #: A row in words that stand alone.
    wording: Callable[[Row], str] | None = None
    #: For a column, which has no `Parameter` to word it. An `optional` one may be left out.
    label: str = ""
    labels: Mapping[str, str] = field(default_factory=dict)
    optional: bool = False

    @property
    def is_table(self) -> bool:
        return self.kind == values.TABLE

    @property
    def fixed(self) -> Value | None:
        """The only answer that can be played, if there is but one."""
        return self.choices[0] if self.kind == values.CHOICE and len(self.choices) == 1 else None

    def applies(self, answers: Answers) -> bool:
        """Not while its condition needs an answer that has yet to be given."""
        try:
            return self.when is None or bool(self.when(answers))
        except UnansweredError:
            return False

    def asked_when(self, condition: Condition) -> "Question":
        """The same question, asked only if this holds too."""
        before = self.when
        return replace(self, when=lambda a: condition(a) and (before is None or before(a)))

    def as_core(self) -> "Question":
        return replace(self, core=True)

    def read(self, given: object) -> Value:
        """The canonical form of a whole answer, which for a table is all its rows."""
        try:
            return self._read_rows(given) if self.is_table else self.read_claimed(given)
        except ValueError as error:
            raise InvalidRuleError(f"The rule {self.name} {error}.", [self.name]) from None

    def read_claimed(self, given: object) -> Value:
        """As `read`, for what one claim says. Raises `ValueError` with a phrase."""
        if self.columns:
            return self._read_row(given)
        if self.by_players and depends_on_players(given):
            return read_by_players(given, self._read_plain)
        return self._read_plain(given)

    def plays(self, claimed: object) -> bool:
        try:
            self.read_claimed(claimed)
        except ValueError:
            return False
        return True

    def row_name(self, row: Row) -> str:
        return "-".join(str(row[name]).lower() for name in self.key if name in row)

    def _read_plain(self, given: object) -> Value:
        value = values.read_value(self.kind, given, self.choices)
        if self.bounds:
            least, most = self.bounds
            numbers: Any = value.values() if isinstance(value, dict) else value
            for number in [value] if isinstance(value, int) else numbers:
                if number is not None and not least <= number <= most:
                    raise ValueError(f"is played from {least} to {most}, not at {number}")
        return value

    def _read_row(self, given: object) -> Row:
        names = [column.name for column in self.columns]
        if not isinstance(given, dict):
            raise ValueError(f"must be an object with {', '.join(names)}, not {quoted(given)}")
        if unknown := [name for name in given if name not in names]:
            raise ValueError(f"has no part {quoted(unknown[0])}; its parts are {', '.join(names)}")
        row: Row = {}
        for column in self.columns:
            applies = column.applies(Answers(0, row))
            if given.get(column.name) is None:
                if applies and not column.optional:
                    raise ValueError(f"lacks its part {column.name}")
            elif not applies:
                raise ValueError(f"has a part {column.name}, which does not apply beside the rest")
            else:
                try:
                    row[column.name] = column.read_claimed(given[column.name])
                except ValueError as error:
                    raise ValueError(f"has a part {column.name}, which {error}") from None
        return row

    def _read_rows(self, given: object) -> list[Row]:
        if not isinstance(given, list) or len(given) > MOST_ROWS:
            raise ValueError(f"must be a list of at most {MOST_ROWS} rows, not {quoted(given)}")
        rows: dict[str, Row] = {}
        for row in map(self._read_row, given):
            if rows.setdefault(self.row_name(row), row) is not row:
                raise ValueError(f"has two rows for {quoted(self.row_name(row))}")
        return [rows[name] for name in sorted(rows)]


def depends_on_players(value: object) -> bool:
    return isinstance(value, dict) and WITH_PLAYERS in value


def read_by_players(given: Any, read: Callable[[object], Value]) -> Value:
    """The canonical form, in which no step repeats the one before. One step is a plain value."""
    steps = given[WITH_PLAYERS]
    sizes = [str(players) for players in range(2, MOST_PLAYERS_TOLD_APART + 1)]
    steps = {str(size): value for size, value in steps.items()} if isinstance(steps, dict) else {}
    if len(given) > 1 or not steps or not set(steps) <= set(sizes):
        raise ValueError(
            f"must give {WITH_PLAYERS} a value for numbers of players from {sizes[0]} to "
            f"{sizes[-1]}, not {quoted(given)}"
        )
    kept: dict[str, Value] = {}
    for size in sorted(steps, key=int):
        value = read(steps[size])
        if [value] != list(kept.values())[-1:]:
            kept[size] = value
    return {WITH_PLAYERS: kept} if len(kept) > 1 else kept.popitem()[1]


def for_players(value: Any, players: int) -> Value | None:
    """`None` if the value says nothing of so few players."""
    found: Value | None = value
    if depends_on_players(value):
        sizes = [size for size in value[WITH_PLAYERS] if int(size) <= players]
        found = value[WITH_PLAYERS][max(sizes, key=int)] if sizes else None
    return found
