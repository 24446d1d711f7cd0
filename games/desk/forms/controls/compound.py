"""Controls made of others: the columns of a row, and answers by the number of players."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import ValidationError

from games.desk.forms.controls.base import Binder, Control, Fields, FormData, Panel, select_field
from games.desk.wording import column_applies, describe_column
from games.engine.core.questions.question import (
    MOST_PLAYERS_TOLD_APART,
    WITH_PLAYERS,
    Question,
    depends_on_players,
)
from games.engine.core.questions.values import Row

SPARE_STEPS = 3


class CompoundControl(Control):
    """The fields of each part have the part's prefix before their names."""

    parts: dict[str, Control]

    def fields(self) -> Fields:
        parts = self.parts.items()
        return {prefix + name: f for prefix, part in parts for name, f in part.fields().items()}

    def part_initial(self, prefix: str, value: object) -> dict[str, Any]:
        return {prefix + name: v for name, v in self.parts[prefix].to_initial(value).items()}

    def part_data(self, prefix: str, data: FormData) -> FormData:
        return {n.removeprefix(prefix): v for n, v in data.items() if n.startswith(prefix)}

    def part_panel(self, prefix: str, bind: Binder) -> Panel:
        return self.parts[prefix].panel(lambda name: bind(prefix + name))


class RowControl(CompoundControl):
    """Every column is on the page. One that applies only beside some answers says which."""

    def __init__(
        self, question: Question, present: Row | None, make: Callable[[Question, Any], Control]
    ) -> None:
        super().__init__({}, question, present, question.label)
        self._columns = {f"{column.name}__": column for column in question.columns}
        self._row: Row = present or {}
        self.parts = {p: make(c, self._row.get(c.name)) for p, c in self._columns.items()}

    def to_initial(self, value: Row) -> FormData:
        initial: dict[str, Any] = {}
        for prefix, column in self._columns.items():
            initial |= self.part_initial(prefix, value[column.name]) if column.name in value else {}
        return initial

    def to_value(self, data: FormData) -> Row | None:
        self._row, errors = {}, []
        for prefix, column in self._columns.items():
            part = self.parts[prefix]
            try:
                self._read_column(column, part, self.part_data(prefix, data))
            except ValidationError as error:
                errors += [f"“{part.label}”: {message}" for message in error.messages]
            except ValueError as error:
                errors.append(f"“{part.label}” {error}.")
        if errors and not self.is_untouched(data):
            raise ValidationError(errors)
        return None if errors else self._row

    def _read_column(self, column: Question, part: Control, data: FormData) -> None:
        is_untouched = part.is_untouched(data)
        if not column_applies(column, self._row):
            if not is_untouched:
                self.notes.append(f"“{part.label}” does not apply here, and is left out.")
            return
        value = part.to_value(data)
        # An empty set, or an unticked box, is kept in an optional column only if it was there.
        if column.optional and is_untouched and (value is None or value != part.present):
            return
        if value is None:
            raise ValueError("needs an answer")
        self._row[column.name] = column.read_claimed(value)

    def panel(self, bind: Binder) -> Panel:
        panels, columns = [], list(self._columns.values())
        for prefix, column in self._columns.items():
            panel, words = self.part_panel(prefix, bind), describe_column(column, columns)
            if column.when is None:
                panel.hint = f"{words} {panel.hint}".strip()
            else:
                panel.summary = f"{self.parts[prefix].label}. {words}"
                panel.is_open = panel.has_input or column_applies(column, self._row)
            panels.append(panel)
        return Panel("row", panels=panels, legend=self.label)


class ByPlayersControl(CompoundControl):
    """A first answer, and steps that each hold from some number of players upward."""

    def __init__(self, present: Any, fewest: int, make: Callable[[Any, str], Control]) -> None:
        self._fewest = str(fewest)
        first, *later = self._steps(present).values()
        self._later = [f"step_{n}__" for n in range(1, len(later) + SPARE_STEPS + 1)]
        self.parts = {"": make(first, "")}
        for prefix, value in zip(self._later, [*later, *[None] * SPARE_STEPS], strict=True):
            self.parts[prefix] = make(value, "The answer is")
        super().__init__({}, self.parts[""].question, present, self.parts[""].label)

    def _steps(self, value: Any) -> dict[str, Any]:
        if not depends_on_players(value):
            return {self._fewest: value}
        return dict(sorted(value[WITH_PLAYERS].items(), key=lambda step: int(step[0])))

    def fields(self) -> Fields:
        sizes = {str(n): f"{n} players" for n in range(2, MOST_PLAYERS_TOLD_APART + 1)}
        first = select_field("The answer above holds from", sizes, "the smallest table")
        later = {f"{prefix}from": select_field("From", sizes) for prefix in self._later}
        return {**super().fields(), "from": first, **later}

    def to_initial(self, value: object) -> FormData:
        initial: dict[str, Any] = {}
        for prefix, (size, each) in zip(self.parts, self._steps(value).items(), strict=False):
            initial |= self.part_initial(prefix, each)
            initial[f"{prefix}from"] = size if prefix or size != self._fewest else ""
        return initial

    def to_value(self, data: FormData) -> object:
        first = self.parts[""].to_value(data)
        steps = {data["from"] or self._fewest: first}
        for prefix in self._later:
            part, own = self.parts[prefix], self.part_data(prefix, data)
            if own["from"] in steps:
                raise ValidationError(f"There are two answers for {own['from']} players.")
            if own["from"]:
                steps[own["from"]] = part.to_value(own)
            elif not part.is_untouched(own):
                raise ValidationError("Say from how many players each further answer holds.")
        if len(steps) == 1:
            return first
        if empty := next((size for size, value in steps.items() if value is None), None):
            raise ValidationError(f"Give the answer for {empty} players.")
        return {WITH_PLAYERS: steps}

    def panel(self, bind: Binder) -> Panel:
        steps = Panel("plain", [bind("from")], summary="It changes with the number of players")
        for prefix in self._later:
            size = Panel("plain", [bind(f"{prefix}from")])
            steps.panels.append(Panel("step-up", panels=[size, self.part_panel(prefix, bind)]))
        steps.is_open = steps.has_input
        return Panel("plain", panels=[self.part_panel("", bind), steps])
