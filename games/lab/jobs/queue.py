"""Starting and cancelling jobs, and requeueing the chunks that no task will play."""

from collections.abc import Iterable
from datetime import timedelta

from django.contrib.auth.models import AnonymousUser, User
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from games.lab.experiments import Design
from games.lab.jobs.chunks import play_chunk, unleased
from games.models import Chunk, Experiment, Progress
from sources.records.roles import EDITOR, role_of

MAX_RUNNING = 25
TASKS_KEPT = timedelta(days=1)
_LOWEST_PRIORITY = -100


@transaction.atomic
def start(design: Design, user: User | AnonymousUser | None) -> Experiment:
    """Get or create the experiment with this design. A stopped one resumes where it was."""
    user = user if user and user.is_authenticated else None
    new = design.unsaved()
    fields = {name: getattr(new, name) for name in ("kind", "variant", "against", "plan")}
    experiment: Experiment
    experiment, is_new = Experiment.objects.select_for_update().get_or_create(fields, key=new.key)
    if not is_new and (experiment.is_running or experiment.is_finished):
        return experiment
    own = Experiment.objects.filter(started_by=user, state=Progress.RUNNING)
    if user and own.count() >= MAX_RUNNING:
        raise ValidationError(f"You have {MAX_RUNNING} jobs running. Wait for one, or cancel it.")
    experiment.state, experiment.fault, experiment.started_by = Progress.RUNNING, "", user
    experiment.save()
    if is_new:
        Chunk.objects.bulk_create(
            Chunk(experiment=experiment, start=trials.start, stop=trials.stop)
            for trials in design.plan.chunks()
        )
    experiment.chunks.update(attempts=0)
    _enqueue(experiment.chunks.all())
    return experiment


def may_cancel(experiment: Experiment, user: User | AnonymousUser) -> bool:
    return user.is_authenticated and (
        experiment.started_by_id == user.pk or role_of(user) == EDITOR
    )


def cancel(experiment: Experiment, user: User | AnonymousUser) -> None:
    if not may_cancel(experiment, user):
        raise PermissionDenied("Only whoever started a job, or an editor, can cancel it.")
    running = Experiment.objects.filter(pk=experiment.pk, state=Progress.RUNNING)
    running.update(state=Progress.CANCELLED)
    experiment.refresh_from_db()


def rescue() -> None:
    """Requeue the chunks that a killed worker held, or that a restore left without tasks."""
    waiting = DBTaskResult.objects.ready().values("pk")
    lost = Chunk.objects.filter(unleased(), experiment__state=Progress.RUNNING)
    _enqueue(lost.exclude(task__in=waiting))
    old = DBTaskResult.objects.filter(started_at__lt=timezone.now() - TASKS_KEPT)
    if old.exists():
        old.delete()


def _enqueue(chunks: Iterable[Chunk]) -> None:
    """Queue chunks by priority, every job's first before any job's second, so no job blocks
    another.
    """
    for index, chunk in enumerate(chunks):
        queued = play_chunk.using(priority=max(-index, _LOWEST_PRIORITY)).enqueue(chunk.pk)
        Chunk.objects.filter(pk=chunk.pk).update(task=queued.id)
