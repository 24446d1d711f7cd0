"""Short ways to declare a question, a column and a condition."""

from collections.abc import Callable, Mapping
from typing import TypedDict, Unpack

from games.engine.core.questions import values
from games.engine.core.questions.question import Condition, Question
from games.engine.core.questions.values import Row


class Options(TypedDict, total=False):
    when: Condition | None
    core: bool
    by_players: bool
    derived: bool
    label: str
    optional: bool


def boolean(name: str, **options: Unpack[Options]) -> Question:
    return Question(name, values.BOOLEAN, **options)


def integer(name: str, least: int, most: int, **options: Unpack[Options]) -> Question:
    return Question(name, values.INTEGER, bounds=(least, most), **options)


def choice(name: str, *choices: str, **options: Unpack[Options]) -> Question:
    return Question(name, values.CHOICE, choices, **options)


def labelled(
    name: str, labels: Mapping[str, str], kind: str = values.CHOICE, **options: Unpack[Options]
) -> Question:
    """A column with choices, each in its own words."""
    return Question(name, kind, tuple(labels), labels=labels, **options)


def row(
    name: str, *columns: Question, wording: Callable[[Row], str], **options: Unpack[Options]
) -> Question:
    """One answer in several parts, which stand or fall together."""
    return Question(name, values.ROW, columns=columns, wording=wording, **options)


def table(
    name: str,
    *columns: Question,
    key: tuple[str, ...],
    wording: Callable[[Row], str],
    least_rows: int = 0,
    **options: Unpack[Options],
) -> Question:
    """Rows that are each a claim. They have no order, so a column must give any that matters."""
    return Question(
        name,
        values.TABLE,
        columns=columns,
        key=key,
        wording=wording,
        least_rows=least_rows,
        **options,
    )


def answered(name: str, *among: object) -> Condition:
    """That a question applies and has one of these answers or, with none given, any."""
    return lambda answers: answers.get(name) in among if among else name in answers


def yes(name: str) -> Condition:
    """That a question applies, and its answer is true, a number other than 0, or not empty."""
    return lambda answers: answers.get(name)
