"""The claims behind a match's rules, which need not be those that are adopted."""

from typing import Any

from games.engine.core.engine import Engine
from games.engine.record import GameRecord
from games.play.visits.what_if import can_be_tried, readings_for
from games.rules.rulebook import Rulebook
from sources.records.citation import CITATIONS, Stance


class Grounds:
    def __init__(self, rulebook: Rulebook, engine: Engine) -> None:
        self._rulebook = rulebook
        self.readings = readings_for(rulebook, engine)

    def of(self, record: GameRecord, context: dict[str, Any]) -> dict[str, Any]:
        """Context with the claims that give the record's values. Another variant's are `taken`."""
        variant, adopted = self._rulebook.variant, self._rulebook.values()
        in_play = {
            claim.parameter.slug: claim
            for claim in (*self.readings, *self._rulebook.adopted.values())
            if claim.value is not None and claim.value == record.rules.get(claim.parameter.slug)
        }
        claims = {name: claim for name, claim in in_play.items() if claim.variant == variant}
        cited = self._rulebook.visible_citations().filter(
            subject__in=claims.values(), stance=Stance.SUPPORTS
        )
        places = {each.subject_id: each.passage for each in reversed(cited)}
        for claim in claims.values():
            claim.place = places.get(claim.pk)  # type: ignore[attr-defined]
        # Only the first rule forbids the move. The others merely bear on it.
        rules = context.get("refusal", {}).get("rules", [])
        cause = [in_play[name].pk for name in rules[:1] if name in in_play]
        others = [c for c in self.readings if c.value != record.rules[c.parameter.slug]]
        return {
            "claims": claims,
            "taken": {name: claim for name, claim in in_play.items() if name not in claims},
            "departures": [
                (name, in_play.get(name))
                for name, value in record.rules.items()
                if adopted.get(name) != value
            ],
            "readings": others,
            "misfits": [claim for claim in others if not can_be_tried(record, claim)],
            "forbidding": self._rulebook.visible_claims(*CITATIONS).filter(pk__in=cause),
        }
