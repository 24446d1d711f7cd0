"""The other values of one rule under which a departure would be none."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from games.engine.core.errors import EngineError
from games.engine.core.questions import values as kinds
from games.engine.core.questions.question import Question
from games.models import Claim, Parameter
from games.notebook.cards import Seen
from games.play.visits.what_if import readings_for
from games.play.witnessed.outcome import Replay
from games.play.witnessed.replay import replay
from games.rules.rulebook import Rulebook
from games.rules.wording import value_words


@dataclass(frozen=True)
class Remedy:
    """A value that allows the departure, any `claim` that gives it, and the replay under it."""

    parameter: Parameter
    value: object
    claim: Claim | None
    outcome: Replay

    @property
    def answer(self) -> str:
        return value_words(self.parameter, self.value)


def remedies(seen: Seen, rulebook: Rulebook, before: Replay) -> list[Remedy]:
    """Every recorded reading is tried, and other values of the parameters that are at fault.

    Those under which the replay goes furthest come first, and of those the chief parameter's.
    """
    assert before.departure is not None
    engine, adopted = rulebook.required_engine(), rulebook.values()
    tried: list[tuple[str, object]] = list(adopted.items())
    found = []

    def allows(parameter: Parameter, value: object, claim: Claim | None) -> bool:
        if (parameter.slug, value) in tried:
            return False
        tried.append((parameter.slug, value))
        try:
            changes = {claim.rule if claim else parameter.slug: value}
            outcome = replay(seen, engine, rulebook.values(changes))
        except EngineError:
            return False
        if outcome.reach > before.reach:
            found.append(Remedy(parameter, value, claim, outcome))
        return outcome.reach > before.reach

    for claim in readings_for(rulebook, engine):
        allows(claim.parameter, claim.value, claim)
    for name in before.departure.rules:
        answer = rulebook.adopted.get(name) or rulebook.convention_answers.get(name)
        if not (answer and name in adopted and (declared := engine.question(name))):
            continue
        parameter = answer.parameter
        for value in _others(declared, adopted[name], before.departure.suggests.get(name)):
            # Of numbers, the nearest is enough.
            if _fits(parameter, value) and allows(parameter, value, None) and declared.bounds:
                break
    chief = before.departure.rules[:1]

    def place(remedy: Remedy) -> tuple[bool, int, bool]:
        outcome = remedy.outcome
        return bool(outcome.departure), -outcome.reach, remedy.parameter.slug not in chief

    return sorted(found, key=place)


def _others(declared: Question, adopted: Any, suggested: object) -> Iterator[object]:
    if declared.fixed is not None:
        return
    if suggested is not None:
        yield suggested
    elif declared.kind == kinds.BOOLEAN:
        yield not adopted
    elif declared.kind == kinds.CHOICE:
        yield from declared.choices
    elif declared.kind == kinds.INTEGER and declared.bounds and isinstance(adopted, int):
        least, most = declared.bounds
        yield from sorted(range(least, most + 1), key=lambda number: abs(number - adopted))


def _fits(parameter: Parameter, value: object) -> bool:
    try:
        parameter.read(value)
    except ValueError:
        return False
    return True
