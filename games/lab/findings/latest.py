"""The lab's best current answer to which of a variant's choices matter."""

from dataclasses import dataclass

from games.lab.findings.choices import CurrentRules
from games.lab.forms import QUICK, ChoicesForm
from games.models import Experiment, ExperimentKind, Progress, Variant

MAX_CANDIDATES = 20


@dataclass(frozen=True)
class Latest:
    shown: Experiment
    running: Experiment | None


def latest_choices(variant: Variant, afresh: bool = False) -> Latest:
    """A stored result, current if there is one, or else a quick run. Raises `ValidationError`."""
    stored = Experiment.objects.linked().filter(variant=variant, kind=ExperimentKind.CHOICES)
    running = stored.filter(state=Progress.RUNNING).first()
    finished = [] if afresh else list(stored.filter(state=Progress.FINISHED)[:MAX_CANDIDATES])
    if not finished:
        return Latest(ChoicesForm.design({"variant": variant.slug}, QUICK).run_quickly(), running)
    now = CurrentRules(variant)
    current = [each for each in finished if not now.staleness(each.plan)]
    return Latest(max(current, key=lambda each: each.done, default=finished[0]), running)
