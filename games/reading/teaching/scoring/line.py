"""A line of the summary of a game's scoring."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from games.engine.core.assembly import Assembly


@dataclass(frozen=True)
class Line:
    """`rules` are those that it is made from, as `slug` or `slug/row`."""

    label: str
    value: str
    rules: list[str] = field(default_factory=list)


def lines_for(assembly: Assembly, wordings: Mapping[str, tuple[str, str]]) -> list[Line]:
    """One for each of these questions that is asked and is not answered with nothing.

    A wording is a label, and a value in which `{}` stands for the answer.
    """
    return [
        Line(label, value.format(answer), [name])
        for name, (label, value) in wordings.items()
        if (answer := assembly.answers.get(name))
    ]


def line_for_choice(
    assembly: Assembly, name: str, label: str, values: Mapping[str, str]
) -> list[Line]:
    value = values.get(assembly.answers.get(name))
    return [Line(label, value, [name])] if value else []


def as_label(name: str) -> str:
    words = name.replace("-", " ")
    return words[:1].upper() + words[1:]
