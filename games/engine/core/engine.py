"""The face that a family shows to the archive: answers in, matches and words out."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from games.engine.core.assembly import Assembly
from games.engine.core.errors import (
    EngineError,
    IncompleteRulesError,
    InvalidCardsError,
    InvalidRecordError,
    TooManyPlayersError,
    quoted,
)
from games.engine.core.events import Event, Move
from games.engine.core.family import Evaluation, Family
from games.engine.core.questions import survey
from games.engine.core.questions.question import Question
from games.engine.core.questions.values import Value
from games.engine.core.spelling import Spelling
from games.engine.core.start import Start
from games.engine.core.state import State
from games.engine.core.words import narrate_match

SEATING_RULES = ("players", "hand-size", "removed-ranks")


class Rules:
    """A full set of answers, assembled for each number of players that the pack serves."""

    def __init__(self, family: Family[Any], values: dict[str, Value]) -> None:
        self.survey = _survey(family, json.dumps(values))
        if missing := self.survey.unanswered:
            raise IncompleteRulesError(
                f"The rules are incomplete: nothing playable is adopted for {', '.join(missing)}.",
                missing,
            )
        self._assemblies: dict[int, Assembly] = {}
        (bounds,) = (each.bounds for each in family.questions if each.name == "players")
        assert bounds is not None
        fewest, most = survey.span_of(values["players"], bounds[1])
        for players in range(fewest, most + 1):
            try:
                self._assemblies[players] = family.assemble(self.survey.answers(players))
            except TooManyPlayersError:
                if players == fewest:
                    raise
                break
        self.seats = range(fewest, fewest + len(self._assemblies))
        self._unasked = {each.name for each in family.questions} - {
            each.name for each in self.survey.asked
        }

    @property
    def usual_players(self) -> int:
        return min(self.seats, key=lambda players: abs(players - survey.USUAL_PLAYERS))

    def seated(self, players: int) -> Assembly:
        if players not in self.seats:
            fewest, most = self.seats[0], self.seats[-1]
            allowed = str(fewest) if fewest == most else f"{fewest} to {most}"
            raise InvalidRecordError(
                f"These rules seat {allowed} players, not {quoted(players)}.", SEATING_RULES
            )
        return self._assemblies[players]

    def causes(self, named: list[str]) -> list[str]:
        """Of those that a phase names for an event, the ones that this game has."""
        return [rule for rule in named if rule.partition("/")[0] not in self._unasked]


@lru_cache(maxsize=256)
def _survey(family: Family[Any], values: str) -> survey.Survey:
    return survey.Survey(family.questions, json.loads(values))


@lru_cache(maxsize=128)
def _rules(family: Family[Any], values: str) -> Rules:
    return Rules(family, json.loads(values))


class Engine:
    """A family, under a name that variants and game records use, with that name's spelling."""

    def __init__(self, name: str, family: Family[Any], spelling: Spelling | None = None) -> None:
        self.name = name
        self.family = family
        self.spelling = spelling or Spelling(family.title, family.move_forms)
        self.title = self.spelling.title
        self.move_forms = self.spelling.move_forms
        self.questions = {each.name: each for each in family.questions}

    def question(self, rule: str) -> Question | None:
        return self.questions.get(rule.partition("/")[0])

    def plays(self, rule: str, claimed: object) -> bool:
        question = self.question(rule)
        return question is not None and claimed is not None and question.plays(claimed)

    def overridden(self, values: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
        return survey.overridden(self.questions, values, changes)

    def by_rule(self, values: Mapping[str, Any]) -> dict[str, Value]:
        return survey.by_rule(self.questions, values)

    def read_values(self, given: Mapping[str, object]) -> dict[str, Value]:
        return survey.read_all(self.questions, given)

    def survey(self, given: Mapping[str, object]) -> survey.Survey:
        """For answers that need not be complete."""
        return _survey(self.family, json.dumps(self.read_values(given)))

    def rules(self, given: Mapping[str, object]) -> Rules:
        """Every question that applies needs an answer. There are no defaults."""
        return _rules(self.family, json.dumps(self.read_values(given)))

    def begin(
        self, assembly: Assembly, seed: int, start: Start | None, log: list[Event] | None
    ) -> State:
        """A match with its first deal made. Events are appended to `log`, if there is one."""
        if start is not None:
            start = self.family.placed(start.checked(assembly), assembly)
        state = self.family.new_state(assembly, seed)
        state.begin(start, log)
        return state

    def read_move(self, text: str, assembly: Assembly | None = None) -> Move | None:
        return self.family.read_move(self.spelling.understood(text), assembly)

    def move_text(self, move: Move, assembly: Assembly) -> str:
        return self.spelling.written(self.family.move_text(move, assembly))

    def narrate(self, event: Event, assembly: Assembly) -> str:
        return self.family.narrate(event, assembly) or narrate_match(
            event, assembly, lambda number: self.family.amount(number, assembly)
        )

    def values_hands(self, rules: Rules) -> bool:
        return self.family.values_hands(rules.seated(rules.usual_players))

    def evaluate(self, rules: Rules, codes: object) -> Evaluation:
        if not self.values_hands(rules):
            raise EngineError("These rules give cards no value of their own to evaluate.")
        try:
            found = self.family.evaluate(codes, rules.seated(rules.usual_players))
        except InvalidCardsError:
            # The largest table may deal from more packs.
            found = self.family.evaluate(codes, rules.seated(rules.seats[-1]))
        measures = self.spelling.json(found.measures)
        return replace(found, measures=measures, rules=rules.causes(found.rules))
