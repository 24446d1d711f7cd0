"""Playing one chunk. Its row is deleted as its sums are added, so none is ever counted twice."""

import time
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from django_tasks import task

from games.engine.core.errors import EngineError
from games.lab.experiments import plan_of
from games.lab.trials.sums import Sums, add
from games.lab.trials.version import engine_version
from games.models import Chunk, Experiment, Progress

#: A chunk whose worker has sent no heartbeat for this long is played again by another.
LEASE = timedelta(seconds=20)
HEARTBEAT_SECONDS = 2
MAX_ATTEMPTS = 5


class ChunkAbandonedError(Exception):
    """The experiment was cancelled, or another worker finished the chunk."""


def unleased() -> Q:
    return Q(leased_until=None) | Q(leased_until__lt=timezone.now())


@task()
def play_chunk(number: int) -> None:
    queryset = Chunk.objects.filter(pk=number)
    if not queryset.filter(experiment__state=Progress.RUNNING).exists():
        return
    # With a join, PostgreSQL would test the lease in a subquery, and two workers could both win.
    lease = timezone.now() + LEASE
    if not queryset.filter(unleased()).update(leased_until=lease, attempts=F("attempts") + 1):
        return
    if (chunk := queryset.select_related("experiment").first()) is None:
        return
    try:
        _save_sums(chunk, _play(chunk))
    except ChunkAbandonedError:
        queryset.update(leased_until=None)
    except EngineError as error:
        running = Experiment.objects.filter(pk=chunk.experiment_id, state=Progress.RUNNING)
        running.update(state=Progress.FAILED, fault=error.detail)
        queryset.update(leased_until=None)


def _play(chunk: Chunk) -> Sums:
    if (version := chunk.experiment.plan["engine_version"]) != engine_version():
        raise EngineError(
            f"It was begun on engine version {version}, and a worker has {engine_version()}."
        )
    if chunk.attempts > MAX_ATTEMPTS:
        raise EngineError(f"A part of it was begun {MAX_ATTEMPTS} times, and never finished.")
    last_heartbeat = time.monotonic()

    def heartbeat() -> None:
        nonlocal last_heartbeat
        if time.monotonic() - last_heartbeat >= HEARTBEAT_SECONDS:
            wanted = Chunk.objects.filter(pk=chunk.pk, experiment__state=Progress.RUNNING)
            if not wanted.update(leased_until=timezone.now() + LEASE):
                raise ChunkAbandonedError
            last_heartbeat = time.monotonic()

    return plan_of(chunk.experiment).play(range(chunk.start, chunk.stop), heartbeat)


@transaction.atomic
def _save_sums(chunk: Chunk, sums: Sums) -> None:
    experiment = Experiment.objects.select_for_update().filter(pk=chunk.experiment_id).first()
    if experiment is None or not Chunk.objects.filter(pk=chunk.pk).delete()[0]:
        return
    add(experiment.sums, sums)
    experiment.done += chunk.stop - chunk.start
    if experiment.done == experiment.plan["count"]:
        experiment.state, experiment.finished_at = Progress.FINISHED, timezone.now()
    experiment.save()
