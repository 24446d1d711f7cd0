"""Which questions a set of answers raises, which it leaves open, and which it makes idle."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from games.engine.core.errors import InvalidRuleError, quoted
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.question import MOST_PLAYERS_TOLD_APART, Question, for_players
from games.engine.core.questions.values import Value

#: The table that is supposed until the number of players has an answer.
USUAL_PLAYERS = 4


class Survey:
    """A question is asked if it applies with any number of players that the answers allow."""

    def __init__(self, questions: Sequence[Question], values: Mapping[str, Value]) -> None:
        self._questions = questions
        self._values = values
        self._asked: set[str] = set()
        self._open: set[str] = set()
        #: For a question that did not apply: what its condition consulted, and what did apply.
        self._passed_over: dict[str, tuple[dict[str, None], dict[str, Any]]] = {}
        fewest, most = span_of(values.get("players", USUAL_PLAYERS), MOST_PLAYERS_TOLD_APART)
        sizes = range(fewest, max(fewest, min(most, MOST_PLAYERS_TOLD_APART)) + 1)
        self._applying = {players: self._go_through(players) for players in sizes}
        self.asked = [each for each in questions if each.name in self._asked]
        self.unanswered = [each.name for each in self.asked if each.name in self._open]

    @cached_property
    def idle(self) -> dict[str, list[str]]:
        """Each answer that never applies, and the questions on which that depends."""
        grounds: dict[str, list[str]] = {}
        for each in self._questions:
            if each.name in self._passed_over:
                grounds[each.name] = _traced(*self._passed_over[each.name], grounds)
        return {
            each.name: grounds[each.name]
            for each in self._questions
            if each.name not in self._asked and _has_answer(each, self._values.get(each.name))
        }

    def answers(self, players: int) -> Answers:
        return Answers(players, self._applying[min(players, max(self._applying))])

    def _go_through(self, players: int) -> dict[str, Any]:
        applying: dict[str, Any] = {}
        answers = Answers(players, applying)
        for question in self._questions:
            answers.consulted = {}
            if not question.applies(answers):
                self._passed_over[question.name] = answers.consulted, applying
                continue
            self._asked.add(question.name)
            value: Any = for_players(self._values.get(question.name), players)
            if question.is_table:
                value = value or []
            if value is None or (question.is_table and len(value) < question.least_rows):
                self._open.add(question.name)
            else:
                applying[question.name] = value
        return applying


def _traced(
    consulted: Mapping[str, None], applying: Mapping[str, Any], grounds: Mapping[str, list[str]]
) -> list[str]:
    """In place of a question that does not itself apply stand its own grounds."""
    found: dict[str, None] = {}
    for name in consulted:
        for ground in (name,) if name in applying else grounds.get(name, (name,)):
            found[ground] = None
    return list(found)


def _has_answer(question: Question, value: Value | None) -> bool:
    return bool(value) if question.is_table else value is not None


def span_of(players: Any, limit: int) -> tuple[int, int]:
    """The fewest and the most players of a range. `limit` stands for no most."""
    fewest, most = players if isinstance(players, list) else (players, players)
    return fewest, limit if most is None else most


def read_all(questions: Mapping[str, Question], given: Mapping[str, object]) -> dict[str, Value]:
    """The answers checked, in the order of the questions. A table with no answer has no rows."""
    for name in given:
        if name not in questions:
            raise InvalidRuleError(f"{quoted(name)} is not a rule that this game's engine reads.")
    return {
        name: question.read(given.get(name, []))
        for name, question in questions.items()
        if name in given or question.is_table
    }


def overridden(
    questions: Mapping[str, Question], values: Mapping[str, Any], changes: Mapping[str, object]
) -> dict[str, Any]:
    """`values` with the changes made. `slug/row` names one row, which `None` removes."""
    result = dict(values)
    for rule, value in changes.items():
        name, _, row_name = rule.partition("/")
        question = questions.get(name)
        if not (row_name and question and question.is_table):
            result[rule] = value
            continue
        rows: Any = question.read(result.get(name, []))
        result[name] = [row for row in rows if question.row_name(row) != row_name]
        result[name] += [] if value is None else [value]
    return result


def by_rule(questions: Mapping[str, Question], values: Mapping[str, Any]) -> dict[str, Value]:
    """Checked values as claims give them: each row by itself, under `slug/row`."""
    flat: dict[str, Value] = {}
    for name, value in values.items():
        if questions[name].is_table:
            flat |= {f"{name}/{questions[name].row_name(row)}": row for row in value}
        else:
            flat[name] = value
    return flat
