"""The claims behind a match's rules, which need not be those that are adopted."""

import json
from collections.abc import Callable
from typing import Any

from games.engine.core.adoption import LOCAL_NAMES, differences
from games.engine.core.card_words import faces_of
from games.engine.core.engine import Engine
from games.engine.record import GameRecord
from games.models import Claim
from games.play.visits.what_if import misfits, opening_of, readings_for, shortlist
from games.rules.grounds import named_in
from games.rules.rule_words import RuleWords
from games.rules.rulebook import Ground, Rulebook, value_played
from sources.records.citation import CITATIONS, Stance
from sources.records.queries.memo import memoized

#: What gives each rule its value, and the page's context for that. No move changes either.
Standing = tuple[dict[str, Ground], dict[str, Any]]


class Grounds:
    def __init__(self, rulebook: Rulebook, engine: Engine) -> None:
        self.rulebook, self._engine = rulebook, engine

    def readings(self, record: GameRecord) -> list[Claim]:
        return readings_for(self.rulebook, self._engine, self._asked(record))

    def of(self, record: GameRecord, context: dict[str, Any]) -> dict[str, Any]:
        """Context with the claims that give the record's values. Another variant's are `taken`."""
        opening = opening_of(record)
        in_play, standing = memoized(_of_opening, self.rulebook, self._engine, opening)
        # Only the first rule forbids the move. The others merely bear on it.
        forbidding = named_in(in_play, context.get("refusal", {}).get("rules", [])[:1])
        return standing | {"forbidding": self._in_full(forbidding)}

    def menu(self, record: GameRecord) -> dict[str, Any]:
        """Context with the other readings that may be tried. Each has to be assembled."""
        menu: dict[str, Any] = memoized(_menu_of, self.rulebook, self._engine, opening_of(record))
        return menu

    def offers(self, record: GameRecord) -> dict[str, Any]:
        is_played = self._played_in(record)
        others = [claim for claim in self.readings(record) if not is_played(claim)]
        others = shortlist(others, self.rulebook)
        unfit = misfits(record, others, self.rulebook)
        named = [name for raised in unfit.values() for name in raised]
        words = RuleWords(named, faces_of(record.rules))
        return {
            "has_menu": True,
            "readings": others,
            "offers": [
                (claim, claim in unfit, [words.name(name) for name in unfit.get(claim, ())])
                for claim in others
            ],
        }

    def standing(self, record: GameRecord) -> Standing:
        rulebook, engine = self.rulebook, self._engine
        is_played, differing = self._played_in(record), self._differences(record)
        readings = self.readings(record) if differing else ()
        in_play: dict[str, Ground] = {claim.rule: claim for claim in readings if is_played(claim)}
        in_play |= {name: a for name, a in rulebook.convention_answers.items() if is_played(a)}
        # An event may name as a cause a rule that is only described.
        in_play |= {
            rule: claim
            for rule, claim in rulebook.adopted.items()
            if is_played(claim) or not engine.question(rule)
        }
        taken = {
            rule: each
            for rule, each in in_play.items()
            if isinstance(each, Claim) and each.variant_id != rulebook.variant.pk
        }
        own = {rule: each for rule, each in in_play.items() if rule not in taken}
        self._place([each for each in own.values() if isinstance(each, Claim)])
        words = RuleWords(list(differing), faces_of(record.rules))
        return in_play, {
            "claims": own,
            "taken": taken,
            "differences": [
                (words.name(rule), words.value(rule, value), in_play.get(rule))
                for rule, value in differing.items()
            ],
            "departures": rulebook.departures_under(engine, record.rules),
        }

    def _played_in(self, record: GameRecord) -> Callable[[Ground], bool]:
        engine = self._engine
        values, asked = engine.by_rule(record.rules), self._asked(record)

        def is_played(ground: Ground) -> bool:
            value = value_played(engine, ground) if ground.parameter.slug in asked else None
            return value is not None and value == values.get(ground.rule)

        return is_played

    def _asked(self, record: GameRecord) -> set[str]:
        return {question.name for question in self._engine.rules(record.rules).survey.asked}

    def _place(self, claims: list[Claim]) -> None:
        """Give each claim the `place` of its first citation."""
        cited = self.rulebook.visible_citations().filter(subject__in=claims, stance=Stance.SUPPORTS)
        places = {each.subject_id: each.passage for each in reversed(cited)}
        for claim in claims:
            claim.place = places.get(claim.pk)  # type: ignore[attr-defined]

    def _in_full(self, grounds: list[Ground]) -> list[Ground]:
        ids = [each.pk for each in grounds if isinstance(each, Claim)]
        claims = self.rulebook.visible_claims(*CITATIONS).filter(pk__in=ids) if ids else ()
        return [*claims, *(each for each in grounds if not isinstance(each, Claim))]

    def _differences(self, record: GameRecord) -> dict[str, object]:
        """The record's value for each rule on which it differs from the variant as it stands."""
        engine, recorded = self._engine, self.rulebook.values()
        if self.rulebook.readiness.is_playable:
            found = differences((engine, record.rules), (self.rulebook.required_engine(), recorded))
            return {rule: played for rule, (played, _) in found.items()}
        # The variant has lost an answer, or its engine, since the game was played.
        claimed = {rule: value_played(engine, each) for rule, each in self.rulebook.grounds.items()}
        idle = {"pack-cards", LOCAL_NAMES, *engine.rules(record.rules).survey.idle}
        return {
            rule: value
            for rule, value in engine.by_rule(record.rules).items()
            if value != claimed.get(rule) and rule.partition("/")[0] not in idle
        }


def _of_opening(rulebook: Rulebook, engine: Engine, opening: str) -> Standing:
    return Grounds(rulebook, engine).standing(GameRecord.from_json(json.loads(opening)))


def _menu_of(rulebook: Rulebook, engine: Engine, opening: str) -> dict[str, Any]:
    return Grounds(rulebook, engine).offers(GameRecord.from_json(json.loads(opening)))
