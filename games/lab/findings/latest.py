"""The best answer that the lab has, just now, to which of a variant's choices matter."""

from dataclasses import dataclass

from games.lab.findings.choices import Standing
from games.lab.requests import QUICK, ChoicesAsking
from games.models import Experiment, ExperimentKind, Progress, Variant

LOOKED_THROUGH = 20


@dataclass(frozen=True)
class Latest:
    shown: Experiment
    running: Experiment | None


def latest_choices(variant: Variant, afresh: bool = False) -> Latest:
    """A stored result, current if there is one; or else a quick one. Raises `ValidationError`."""
    stored = Experiment.objects.linked().filter(variant=variant, kind=ExperimentKind.CHOICES)
    running = stored.filter(state=Progress.RUNNING).first()
    finished = [] if afresh else list(stored.filter(state=Progress.FINISHED)[:LOOKED_THROUGH])
    if not finished:
        return Latest(ChoicesAsking.design({"variant": variant.slug}, QUICK).run_quickly(), running)
    now = Standing(variant)
    current = [each for each in finished if not now.staleness(each.plan)]
    return Latest(max(current, key=lambda each: each.done, default=finished[0]), running)
