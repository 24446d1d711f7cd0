"""What an engine plays and refuses, in a curator's words."""

import re
from collections.abc import Mapping

from games.engine.core.notation import in_words
from games.engine.core.questions.question import Question
from games.models import Kind, Parameter
from games.rules.wording import value_words


def plain_statement(parameter: Parameter, value: object) -> str:
    """Make a statement that says no more than the value does."""
    answer = value_words(parameter, value)
    return f"{parameter.question} {answer[:1].upper()}{answer[1:]}." if answer else ""


def describe_limits(parameter: Parameter, declared: Question) -> str:
    """Say which answers the engine plays. Return an empty string if it plays them all."""
    labels = {choice.value: f"“{choice.label}”" for choice in parameter.choices.all()}
    if declared.fixed is not None and not labels:
        return f"The engine plays only “{value_words(parameter, declared.fixed)}”."
    if declared.bounds:
        return "The engine plays from {} to {}.".format(*declared.bounds)
    played = [label for value, label in labels.items() if value in declared.choices]
    if played and len(played) < len(labels):
        return f"The engine plays only {in_words(played, 'or')}."
    return ""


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
