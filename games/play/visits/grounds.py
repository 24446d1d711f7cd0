"""The claims behind a match's rules, which need not be those that are adopted."""

from typing import Any

from games.engine.core.adoption import LOCAL_NAMES, differences
from games.engine.core.engine import Engine
from games.engine.record import GameRecord
from games.models import Claim
from games.play.visits.what_if import misfits, readings_for
from games.rules.grounds import named_in
from games.rules.rule_words import RuleWords
from games.rules.rulebook import Ground, Rulebook, value_played
from sources.records.citation import CITATIONS, Stance


class Grounds:
    def __init__(self, rulebook: Rulebook, engine: Engine) -> None:
        self.rulebook, self._engine = rulebook, engine
        self.readings = readings_for(rulebook, engine)

    def of(self, record: GameRecord, context: dict[str, Any]) -> dict[str, Any]:
        """Context with the claims that give the record's values. Another variant's are `taken`."""
        rulebook, engine = self.rulebook, self._engine
        asked = {question.name for question in engine.rules(record.rules).survey.asked}
        values = engine.by_rule(record.rules)
        readings = [claim for claim in self.readings if claim.parameter.slug in asked]
        others = [each for each in readings if value_played(engine, each) != values.get(each.rule)]
        in_play: dict[str, Ground] = {each.rule: each for each in readings if each not in others}
        for each in (*rulebook.convention_answers.values(), *rulebook.adopted.values()):
            name, value = each.parameter.slug, value_played(engine, each)
            is_played = name in asked and value is not None and value == values.get(each.rule)
            # An event may name as a cause a rule that is only described.
            if is_played or (isinstance(each, Claim) and not engine.question(name)):
                in_play[each.rule] = each
        taken = {
            rule: each
            for rule, each in in_play.items()
            if isinstance(each, Claim) and each.variant_id != rulebook.variant.pk
        }
        own = {rule: each for rule, each in in_play.items() if rule not in taken}
        self._place([each for each in own.values() if isinstance(each, Claim)])
        unfit, differing = misfits(record, others, rulebook), self._differences(record)
        words = RuleWords([*differing, *(name for raised in unfit.values() for name in raised)])
        return {
            "claims": own,
            "taken": taken,
            "differences": [
                (words.name(rule), words.value(rule, value), in_play.get(rule))
                for rule, value in differing.items()
            ],
            "departures": rulebook.departures_under(engine, record.rules),
            "readings": others,
            "offers": [
                (claim, claim in unfit, [words.name(name) for name in unfit.get(claim, ())])
                for claim in others
            ],
            # Only the first rule forbids the move. The others merely bear on it.
            "forbidding": self._in_full(
                named_in(in_play, context.get("refusal", {}).get("rules", [])[:1])
            ),
        }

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
