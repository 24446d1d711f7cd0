from django.conf import settings
from django.db import models
from django.urls import reverse

from games.models.variant import Variant
from sources.records.queries.scope import Scoped
from sources.records.record import one_of

KEY_LENGTH = 20
KEY = f"[0-9a-f]{{{KEY_LENGTH}}}"


class ExperimentKind(models.TextChoices):
    COMPARISON = "comparison"
    CHOICES = "choices"


class Progress(models.TextChoices):
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    FAILED = "failed"


class Experiment(Scoped):
    """A lab job: bots playing by a plan that holds every rule value, so no later claim alters it.

    Its key is a digest of the variants and the plan. `sums` are the totals of the `done` trials.
    """

    key = models.CharField(max_length=KEY_LENGTH, unique=True)
    kind = models.CharField(max_length=20, choices=ExperimentKind)
    variant = models.ForeignKey(Variant, models.CASCADE, related_name="+")
    against = models.ForeignKey(Variant, models.CASCADE, related_name="+")
    plan = models.JSONField()
    state = models.CharField(max_length=20, choices=Progress, default=Progress.RUNNING)
    done = models.PositiveIntegerField(default=0)
    sums = models.JSONField(default=dict)
    fault = models.TextField(blank=True)
    started_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    started_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-pk"]
        constraints = [one_of("kind", ExperimentKind), one_of("state", Progress)]

    def __str__(self) -> str:
        if self.kind == ExperimentKind.CHOICES:
            return f"{self.variant}: which choices matter"
        if self.variant_id != self.against_id:
            return f"{self.variant} against {self.against}"
        first, second = self.plan["sides"]
        return f"{self.variant} {'against itself' if first == second else 'under two readings'}"

    def get_absolute_url(self) -> str:
        return reverse("lab-experiment", args=[self.key])

    @property
    def is_running(self) -> bool:
        return self.state == Progress.RUNNING

    @property
    def is_finished(self) -> bool:
        return self.state == Progress.FINISHED


class Chunk(models.Model):
    """A range of an experiment's trials that is still to be played. A worker leases it."""

    experiment = models.ForeignKey(Experiment, models.CASCADE, related_name="chunks")
    start = models.PositiveIntegerField()
    stop = models.PositiveIntegerField()
    task = models.UUIDField(null=True)
    leased_until = models.DateTimeField(null=True)
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["experiment_id", "start"]
        constraints = [
            models.UniqueConstraint(fields=["experiment", "start"], name="one_chunk_a_start")
        ]

    def __str__(self) -> str:
        return f"Trials {self.start} to {self.stop - 1}"
