"""Running a worked example against its variant's present rules."""

from typing import Any

from games.engine.core.errors import EngineError, InvalidCardsError, MoveError, quoted
from games.models.example import Example, ExampleKind
from games.rules import playing
from games.rules.rulebook import Rulebook

_ABSENT = object()


def check_example(example: Example, rulebook: Rulebook) -> list[str]:
    """Describe each way in which the engine's result differs from what the example expects."""
    if rulebook.engine is None:
        return []
    try:
        outcome = _outcome(example, rulebook)
    except EngineError as error:
        if "refused" not in example.expected:
            return [f"it was refused: {error.detail}"]
        move = error.move if isinstance(error, MoveError) else None
        outcome = {"refused": {"move": move, "rule": next(iter(error.rules), None)}}
    return _differences(example.expected, outcome, "")


def _outcome(example: Example, rulebook: Rulebook) -> dict[str, Any]:
    given = example.given
    if example.kind == ExampleKind.EVALUATE:
        return playing.evaluate(rulebook, given)
    if example.kind == ExampleKind.REPLAY:
        return playing.play(rulebook, {"seed": 0, **given, "seat": "all"})
    if not isinstance(given["hands"], list):
        raise InvalidCardsError("hands must be a list of hands.")
    strengths = [_strength(rulebook, hand, given.get("rules")) for hand in given["hands"]]
    best_first = sorted(set(strengths), reverse=True)
    return {"places": [best_first.index(strength) + 1 for strength in strengths]}


def _strength(rulebook: Rulebook, cards: object, rules: object) -> int:
    measures = playing.evaluate(rulebook, {"cards": cards, "rules": rules})["measures"]
    if "strength" not in measures:
        raise EngineError("This game does not put hands in order.")
    return int(measures["strength"])


def _differences(expected: object, actual: object, path: str) -> list[str]:
    """Compare two JSON values. An object is compared only on the keys that `expected` has."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return [
            difference
            for name, value in expected.items()
            for difference in _differences(
                value, actual.get(name, _ABSENT), f"{path}.{name}".lstrip(".")
            )
        ]
    if actual is _ABSENT:
        return [f"there is no {path}, where {quoted(expected)} is expected"]
    return [] if expected == actual else [f"{path} is {quoted(actual)}, not {quoted(expected)}"]
