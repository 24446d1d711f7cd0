"""What an engine plays and refuses, in a curator's words."""

import re
from collections.abc import Mapping
from typing import Any

from games.engine.notation import in_words
from games.engine.parameters import Declared
from games.models import Kind, Parameter
from games.rules.wording import value_words


def plain_statement(parameter: Parameter, value: Any) -> str:
    """A statement that says no more than the value does."""
    answer = value_words(parameter, value)
    return f"{parameter.question} {answer[:1].upper()}{answer[1:]}." if answer else ""


def limits(parameter: Parameter, declared: Declared) -> str:
    """Which answers the engine plays. Empty if it plays them all."""
    labels = {choice.value: f"“{choice.label}”" for choice in parameter.choices.all()}
    if declared.fixed is not None and not labels:
        return f"The engine plays only “{value_words(parameter, declared.fixed)}”."
    if declared.bounds:
        return "The engine plays from {} to {}.".format(*declared.bounds)
    played = [label for value, label in labels.items() if value in declared.choices]
    if played and len(played) < len(labels):
        return f"The engine plays only {in_words(played, 'or')}."
    return ""


def objection(detail: str, parameters: Mapping[str, Parameter]) -> str:
    """An engine's refusal, with the names of the parameters at fault in place of their slugs."""
    for slug, parameter in parameters.items():
        detail = detail.replace(f" ({slug})", "")
        if parameter.kind == Kind.RANKING:
            for choice in parameter.choices.all():
                detail = detail.replace(f'["{choice.value}"]', f"“{choice.label}”")

    def named(found: re.Match[str]) -> str:
        return f"“{parameters[found[0]].name}”" if found[0] in parameters else found[0]

    return re.sub(r"[a-z]+(?:-[a-z]+)+", named, detail).replace("rank T ", "rank 10 ")
