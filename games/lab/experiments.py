"""An experiment before it is run, and one that is run at once and stored nowhere."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from django.core.cache import cache
from django.core.exceptions import ValidationError

from games.engine.errors import EngineError
from games.lab.trials.comparison import Comparison
from games.lab.trials.plan import Plan
from games.lab.trials.sensitivity import Sensitivity
from games.models import Experiment, Progress, Variant
from games.models.experiment import KEY_LENGTH

PLANS: dict[str, Callable[[dict[str, Any]], Plan]] = {
    each.kind: each.from_json for each in (Comparison, Sensitivity)
}
#: Work is only estimated, so a quick run is also given up after so many seconds of processor time.
QUICK_SECONDS = 5


@dataclass(frozen=True)
class Design:
    variant: Variant
    against: Variant
    plan: Plan

    @property
    def key(self) -> str:
        """Equal requests have the same one, in any archive that has these variants."""
        whole = [self.variant.key, self.against.key, self.plan.as_json()]
        return sha256(json.dumps(whole, sort_keys=True).encode()).hexdigest()[:KEY_LENGTH]

    def unsaved(self) -> Experiment:
        return Experiment(
            key=self.key,
            kind=self.plan.kind,
            variant=self.variant,
            against=self.against,
            plan=self.plan.as_json(),
        )

    def with_sums(self, sums: dict[str, list[int]]) -> Experiment:
        experiment = self.unsaved()
        experiment.sums, experiment.done = sums, self.plan.terms.count
        experiment.state = Progress.FINISHED
        return experiment

    def run_quickly(self) -> Experiment:
        """Raises `ValidationError`. The sums stay a while in memory, for the result's CSV."""
        last = time.thread_time() + QUICK_SECONDS

        def pulse() -> None:
            if time.thread_time() > last:
                raise EngineError("This takes too long for a quick run. Ask for less, or a job.")

        if (sums := cache.get(key := f"lab:{self.key}")) is None:
            try:
                sums = self.plan.play(range(self.plan.terms.count), pulse)
            except EngineError as error:
                raise ValidationError(error.detail) from None
            cache.set(key, sums)
        return self.with_sums(sums)


def plan_of(experiment: Experiment) -> Plan:
    return PLANS[experiment.kind](experiment.plan)
