"""Choices of the first engines that are now answers of another form, such as an object or a list.

A parameter has such a choice only to hold the label that a curator gave it. It cannot be chosen.
"""

from collections import defaultdict
from typing import Any

from games.engine.formats.upgrade import CONVERSIONS


def _former_choices() -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = defaultdict(dict)
    found["pack"] = {"french": "french", "trevigiane": "trevigiane"}
    for old, choice, rule, answer in CONVERSIONS:
        if isinstance(choice, str) and not isinstance(answer, str):
            found[old][choice] = answer
            if rule != old:
                found[rule.partition("/")[0]][f"{old}-{choice}"] = answer
    return dict(found)


#: By a parameter's slug, and then by the choice's value: the answer that it labels.
FORMER_CHOICES = _former_choices()
