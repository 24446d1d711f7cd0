"""What an engine plays and refuses, in a curator's words."""

import re
from collections.abc import Mapping, Sequence

from games.engine.core.notation import in_words
from games.engine.core.questions import values
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.question import Question
from games.models import Kind, Parameter
from games.rules.wording import value_words


def plain_statement(parameter: Parameter, value: object, faces: str) -> str:
    """Make a statement that says no more than the value does, for a pack of this pattern."""
    answer = value_words(parameter, value, faces)
    if not answer:
        return ""
    sentence = f"{answer[:1].upper()}{answer[1:].removesuffix('.')}."
    stands_alone = parameter.kind == Kind.TABLE or answer in (parameter.if_true, parameter.if_false)
    return sentence if stands_alone else f"{parameter.question} {sentence}"


def describe_limits(parameter: Parameter, declared: Question) -> str:
    """Say which answers the engine plays. Return an empty string if it plays them all."""
    labels = {value: f"“{label}”" for value, label in parameter.offered_choices.items()}
    if declared.bounds:
        return "The engine plays from {} to {}.".format(*declared.bounds)
    played = [label for value, label in labels.items() if value in declared.choices]
    if played and len(played) < len(labels):
        return f"The engine plays only {in_words(played, 'or')}."
    return ""


def column_label(column: Question) -> str:
    return column.label or column.name.replace("-", " ").capitalize()


def column_options(column: Question) -> dict[str, str]:
    return {value: column.labels.get(value, value.replace("-", " ")) for value in column.choices}


def column_applies(column: Question, row: values.Row) -> bool:
    return column.applies(Answers(0, row))


def describe_column(column: Question, columns: Sequence[Question]) -> str:
    """Say when a column applies, and what it takes."""
    sentences = [
        f"Only {_condition(column, columns)}." if column.when else "",
        "From {} to {}.".format(*column.bounds) if column.bounds else "",
        "Optional." if column.optional and column.kind != values.BOOLEAN else "",
    ]
    return " ".join(filter(None, sentences))


def _condition(column: Question, columns: Sequence[Question]) -> str:
    """A condition is code, so its words are found by trying each answer to what it consults."""
    consulted: dict[str, None] = {}
    rows: list[values.Row] = [{}]
    for other in columns:
        tried = {values.CHOICE: other.choices, values.BOOLEAN: (True, False)}.get(other.kind, ())
        rows += [{other.name: value} for value in tried]
    for row in rows:
        if all(name in consulted for name in row):
            answers = Answers(0, row)
            column.applies(answers)
            consulted |= answers.consulted
    grounds = [other for other in columns if other.name in consulted]
    names = in_words([f"“{column_label(other)}”" for other in grounds])
    if len(grounds) == 1 and grounds[0].kind == values.BOOLEAN:
        is_ticked = column_applies(column, {grounds[0].name: True})
        return f"if {names} is {'ticked' if is_ticked else 'not ticked'}"
    if len(grounds) == 1 and grounds[0].kind == values.CHOICE:
        options = column_options(grounds[0]).items()
        met = [f"“{words}”" for v, words in options if column_applies(column, {grounds[0].name: v})]
        unmet = [f"“{words}”" for _, words in options if f"“{words}”" not in met]
        needs_one = (grounds[0].optional or grounds[0].when) and not column_applies(column, {})
        if not unmet:
            return f"if {names} is given"
        if len(unmet) < len(met) and not needs_one:
            return f"if {names} is not {in_words(unmet, 'or')}"
        if met:
            return f"if {names} is {in_words(met, 'or')}"
    return f"with some answers to {names}"


def describe_objection(detail: str, parameters: Mapping[str, Parameter]) -> str:
    """Reword an engine's error, with the parameters' names in place of their slugs."""
    for slug, parameter in parameters.items():
        detail = detail.replace(f" ({slug})", "")
        if parameter.kind == Kind.RANKING:
            for choice in parameter.choices.all():
                detail = detail.replace(f'["{choice.value}"]', f"“{choice.label}”")

    def named(match: re.Match[str]) -> str:
        return f"“{parameters[match[0]].name}”" if match[0] in parameters else match[0]

    return re.sub(r"[a-z]+(?:-[a-z]+)+", named, detail).replace("rank T ", "rank 10 ")
