"""Playing one chunk. Its row is deleted as its sums are added, so none is ever counted twice."""

import time
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from django_tasks import task

from games.engine.errors import EngineError
from games.lab.experiments import plan_of
from games.lab.trials.sums import Sums, add
from games.lab.trials.version import engine_version
from games.models import Chunk, Experiment, Progress

#: A chunk whose worker has given no sign of life for so long is played again by another.
LEASE = timedelta(seconds=20)
SECONDS_BETWEEN_SIGNS = 2
MOST_ATTEMPTS = 5


class NotWantedError(Exception):
    """The experiment was cancelled, or another worker finished the chunk."""


def unleased() -> Q:
    return Q(leased_until=None) | Q(leased_until__lt=timezone.now())


@task()
def play_chunk(number: int) -> None:
    row = Chunk.objects.filter(pk=number)
    if not row.filter(experiment__state=Progress.RUNNING).exists():
        return
    # With a join, PostgreSQL would test the lease in a subquery, and two workers could both win.
    lease = timezone.now() + LEASE
    if not row.filter(unleased()).update(leased_until=lease, attempts=F("attempts") + 1):
        return
    if (chunk := row.select_related("experiment").first()) is None:
        return
    try:
        _hand_in(chunk, _play(chunk))
    except NotWantedError:
        row.update(leased_until=None)
    except EngineError as error:
        running = Experiment.objects.filter(pk=chunk.experiment_id, state=Progress.RUNNING)
        running.update(state=Progress.FAILED, fault=error.detail)
        row.update(leased_until=None)


def _play(chunk: Chunk) -> Sums:
    if (version := chunk.experiment.plan["engine_version"]) != engine_version():
        raise EngineError(
            f"It was begun on engine version {version}, and a worker has {engine_version()}."
        )
    if chunk.attempts > MOST_ATTEMPTS:
        raise EngineError(f"A part of it was begun {MOST_ATTEMPTS} times, and never finished.")
    last_sign = time.monotonic()

    def pulse() -> None:
        nonlocal last_sign
        if time.monotonic() - last_sign >= SECONDS_BETWEEN_SIGNS:
            wanted = Chunk.objects.filter(pk=chunk.pk, experiment__state=Progress.RUNNING)
            if not wanted.update(leased_until=timezone.now() + LEASE):
                raise NotWantedError
            last_sign = time.monotonic()

    return plan_of(chunk.experiment).play(range(chunk.start, chunk.stop), pulse)


@transaction.atomic
def _hand_in(chunk: Chunk, sums: Sums) -> None:
    experiment = Experiment.objects.select_for_update().filter(pk=chunk.experiment_id).first()
    if experiment is None or not Chunk.objects.filter(pk=chunk.pk).delete()[0]:
        return
    add(experiment.sums, sums)
    experiment.done += chunk.stop - chunk.start
    if experiment.done == experiment.plan["count"]:
        experiment.state, experiment.finished_at = Progress.FINISHED, timezone.now()
    experiment.save()
