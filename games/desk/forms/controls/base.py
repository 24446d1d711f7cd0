"""What every control does: it makes form fields for a value, and reads the value back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django import forms

from games.engine.core.questions.question import Question
from games.engine.core.questions.values import LARGEST_NUMBER

Fields = dict[str, forms.Field]
FormData = Mapping[str, Any]
#: Finds a field of the form by the name that its control gave it.
Binder = Callable[[str], forms.BoundField]

NOT_PLAYED = "{} (the engine cannot play this)"


@dataclass
class Panel:
    """Fields that are shown together. One with a `summary` can be folded away."""

    style: str
    fields: list[forms.BoundField] = field(default_factory=list)
    panels: list["Panel"] = field(default_factory=list)
    legend: str = ""
    hint: str = ""
    summary: str = ""
    is_open: bool = False

    @property
    def has_input(self) -> bool:
        is_filled = any(each.errors or not is_blank(each.value()) for each in self.fields)
        return is_filled or any(panel.has_input for panel in self.panels)


@dataclass
class Control:
    """This base has no fields, and serves for a statement alone.

    `options` has the words for each choice, rank, card or pack that the value may name.
    `label` is given for a control that is part of a larger one.
    `notes` tells of any input that `to_value` has left out.
    """

    options: Mapping[str, str]
    question: Question | None
    present: Any
    label: str = ""
    notes: list[str] = field(default_factory=list, init=False)

    style = "plain"
    hint = ""

    def fields(self) -> Fields:
        return {}

    def to_initial(self, value: Any) -> FormData:
        return {"answer": value}

    def to_value(self, data: FormData) -> object:
        """Return the value in the cleaned data, or `None` if the fields were left empty."""
        return None if is_blank(data.get("answer")) else data["answer"]

    def panel(self, bind: Binder) -> Panel:
        fields = [bind(name) for name in self.fields()]
        is_one_input = len(fields) == 1 and not fields[0].use_fieldset
        return Panel(self.style, fields, legend="" if is_one_input else self.label, hint=self.hint)

    def is_untouched(self, data: FormData) -> bool:
        return all(is_blank(data.get(name)) for name in self.fields())

    def choices(self) -> dict[str, str]:
        """The options as a form lists them: last, and marked, any that the engine cannot play."""
        played = (self.question.choices if self.question else ()) or self.options
        labels = {value: words[:1].upper() + words[1:] for value, words in self.options.items()}
        others = {v: NOT_PLAYED.format(words) for v, words in labels.items() if v not in played}
        return {value: words for value, words in labels.items() if value in played} | others


def is_blank(value: object) -> bool:
    """Zero is an answer."""
    return value is None or value is False or value in ("", [])


def number_field(label: str, min_value: int = -LARGEST_NUMBER) -> forms.Field:
    return forms.IntegerField(
        label=label, required=False, min_value=min_value, max_value=LARGEST_NUMBER
    )


def select_field(label: str, choices: Mapping[str, str], blank: str = "—") -> forms.Field:
    return forms.ChoiceField(label=label, choices={"": blank, **choices}, required=False)
