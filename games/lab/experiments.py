"""An experiment's design, and quick runs, which are played at once and not stored."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from django.core.cache import cache
from django.core.exceptions import ValidationError

from games.engine.core.errors import EngineError
from games.lab.trials.comparison import Comparison
from games.lab.trials.plan import Plan
from games.lab.trials.sensitivity import Sensitivity
from games.lab.trials.sums import Sums
from games.models import Experiment, Progress, Variant
from games.models.experiment import KEY_LENGTH

PLANS: dict[str, Callable[[dict[str, Any]], Plan]] = {
    each.kind: each.from_json for each in (Comparison, Sensitivity)
}
#: Work is only estimated, so a quick run also has a limit on CPU time.
QUICK_SECONDS = 5


@dataclass(frozen=True)
class Design:
    """The variants and plan of an experiment that has not been run."""

    variant: Variant
    against: Variant
    plan: Plan

    @property
    def key(self) -> str:
        """A digest that is the same for equal requests, in any archive that has these variants."""
        identity = [self.variant.key, self.against.key, self.plan.as_json()]
        return sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()[:KEY_LENGTH]

    def unsaved(self) -> Experiment:
        return Experiment(
            key=self.key,
            kind=self.plan.kind,
            variant=self.variant,
            against=self.against,
            plan=self.plan.as_json(),
        )

    def with_sums(self, sums: Sums) -> Experiment:
        experiment = self.unsaved()
        experiment.sums, experiment.done = sums, self.plan.terms.count
        experiment.state = Progress.FINISHED
        return experiment

    def run_quickly(self) -> Experiment:
        """Play every trial now, caching the sums for the CSV download. Raises `ValidationError`."""
        deadline = time.thread_time() + QUICK_SECONDS

        def check_deadline() -> None:
            if time.thread_time() > deadline:
                raise EngineError("This takes too long for a quick run. Ask for less, or a job.")

        if (sums := cache.get(key := f"lab:{self.key}")) is None:
            try:
                sums = self.plan.play(range(self.plan.terms.count), check_deadline)
            except EngineError as error:
                raise ValidationError(error.detail) from None
            cache.set(key, sums)
        return self.with_sums(sums)


def plan_of(experiment: Experiment) -> Plan:
    return PLANS[experiment.kind](experiment.plan)
