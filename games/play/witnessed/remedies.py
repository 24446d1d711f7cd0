"""The other values of one rule under which a departure would be none."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from games.engine.core.adoption import claimed_as
from games.engine.core.errors import EngineError
from games.engine.core.questions import values as kinds
from games.engine.core.questions.question import Question, for_players
from games.models import Claim, Parameter
from games.notebook.cards import Seen
from games.play.visits.what_if import readings_for
from games.play.witnessed.outcome import Replay
from games.play.witnessed.replay import replay
from games.rules.rulebook import Rulebook, value_played
from games.rules.wording import value_words


@dataclass(frozen=True)
class Remedy:
    """A value that allows the departure, any `claim` that gives it, and the replay under it."""

    parameter: Parameter
    value: object
    claim: Claim | None
    outcome: Replay
    faces: str

    @property
    def answer(self) -> str:
        return value_words(self.parameter, self.value, self.faces)


def remedies(seen: Seen, rulebook: Rulebook, before: Replay) -> list[Remedy]:
    """Every recorded reading is tried, and other values of the parameters that are at fault.

    Those under which the replay goes furthest come first, and of those the chief parameter's.
    """
    assert before.departure is not None
    engine = rulebook.required_engine()
    adopted = engine.by_rule(engine.read_values(rulebook.values()))
    tried: list[tuple[str, object]] = list(adopted.items())
    found = []

    def allows(parameter: Parameter, rule: str, value: object, claim: Claim | None) -> bool:
        if (rule, value) in tried:
            return False
        tried.append((rule, value))
        try:
            outcome = replay(seen, engine, rulebook.values({rule: value}))
        except EngineError:
            return False
        if outcome.reach > before.reach:
            found.append(Remedy(parameter, value, claim, outcome, rulebook.faces))
        return outcome.reach > before.reach

    for claim in readings_for(rulebook, engine):
        allows(claim.parameter, claim.rule, value_played(engine, claim), claim)
    for name in before.departure.rules:
        if not (name in rulebook.grounds and name in rulebook.asked):
            continue
        parameter, question = rulebook.grounds[name].parameter, rulebook.asked[name]
        played = for_players(adopted.get(name), seen.players)
        for value in _others(question, played, before.departure.suggests.get(name)):
            # Of numbers, the nearest is enough.
            if _fits(parameter, value) and allows(parameter, name, value, None) and question.bounds:
                break
    chief = [claimed_as(rule) for rule in before.departure.rules[:1]]

    def place(remedy: Remedy) -> tuple[bool, int, bool]:
        outcome = remedy.outcome
        return bool(outcome.departure), -outcome.reach, remedy.parameter.slug not in chief

    return sorted(found, key=place)


def _others(question: Question, adopted: Any, suggested: object) -> Iterator[object]:
    if suggested is not None:
        yield suggested
    elif question.kind == kinds.BOOLEAN:
        yield not adopted
    elif question.kind == kinds.CHOICE:
        yield from question.choices
    elif question.kind == kinds.INTEGER and question.bounds and isinstance(adopted, int):
        least, most = question.bounds
        yield from sorted(range(least, most + 1), key=lambda number: abs(number - adopted))


def _fits(parameter: Parameter, value: object) -> bool:
    try:
        parameter.read(value)
    except ValueError:
        return False
    return True
