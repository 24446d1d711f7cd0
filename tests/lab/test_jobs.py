import json
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from games.lab.jobs import chunks, queue
from games.models import Claim, Experiment
from tests.conftest import staff
from tests.editing import edit
from tests.lab.running import designed, played, started
from tests.running import MANAGE, environment, run, serving

GILE = {"variant": "gile-venice", "against_rules": {"target-score": 41}, "count": 12}
in_the_database = pytest.mark.django_db


def in_one_piece():
    return designed(**GILE).plan.play(range(12))


@in_the_database
def test_chunks_in_any_order_and_played_twice_give_the_result_of_one_piece(small_chunks):
    job = started(**GILE)
    waiting = list(job.chunks.all())
    assert len(waiting) == DBTaskResult.objects.count() > 3
    assert played(job, waiting[-1:] * 2).done == waiting[-1].stop - waiting[-1].start
    assert job.is_running
    played(job, [*reversed(waiting), *waiting])
    assert (job.state, job.done, job.sums) == ("finished", 12, in_one_piece())


@in_the_database
def test_a_slow_worker_whose_chunk_was_played_by_another_adds_nothing(small_chunks):
    job = started(**GILE)
    first = job.chunks.first()
    sums = chunks._play(first)
    played(job)
    chunks._save_sums(first, sums)
    assert played(job).sums == in_one_piece()


@in_the_database
def test_equal_requests_share_one_experiment_until_a_claim_changes(curator):
    job = started(**GILE)
    assert started(curator, **GILE, against="gile-venice", seed=1, bots="random") == job
    assert DBTaskResult.objects.count() == 1
    assert started(**GILE, seed=2) != job
    target = Claim.objects.get(variant=job.variant, parameter__slug="target-score", adopted=True)
    edit(Claim, target.key, value=60)
    assert started(**GILE) != job
    assert played(job).plan["sides"][0]["rules"]["target-score"] == target.value != 60


@in_the_database
def test_a_cancelled_job_stops_and_goes_on_when_asked_for_again(small_chunks, curator):
    job = started(curator, **GILE)
    done = played(job, job.chunks.all()[:1]).done
    queue.cancel(job, curator)
    assert (played(job).state, job.done) == ("cancelled", done)
    assert started(curator, **GILE).done == done
    assert played(job).sums == in_one_piece()


@in_the_database
def test_cancelling_stops_a_chunk_that_is_being_played(curator, monkeypatch):
    job = started(curator, **GILE)
    plan_of = chunks.plan_of
    monkeypatch.setattr(chunks, "HEARTBEAT_SECONDS", 0)
    monkeypatch.setattr(chunks, "plan_of", lambda e: queue.cancel(e, curator) or plan_of(e))
    assert (played(job).state, job.done) == ("cancelled", 0)
    assert job.chunks.get().leased_until is None


@in_the_database
def test_only_its_starter_or_an_editor_cancels_a_job(curator):
    job = started(None, **GILE)
    with pytest.raises(PermissionDenied):
        queue.cancel(job, curator)
    queue.cancel(job, staff("editor"))
    assert job.state == "cancelled"


@in_the_database
def test_a_chunk_is_queued_again_only_once_its_lease_has_run_out():
    job = started(**GILE)
    queue.rescue()
    assert DBTaskResult.objects.count() == 1
    DBTaskResult.objects.get().claim("a worker")
    job.chunks.update(leased_until=timezone.now() + timedelta(minutes=1))
    queue.rescue()
    assert (DBTaskResult.objects.ready().count(), played(job).done) == (0, 0)
    job.chunks.update(leased_until=timezone.now() - timedelta(seconds=1))
    queue.rescue()
    queue.rescue()
    assert DBTaskResult.objects.ready().get().args_kwargs["args"] == [job.chunks.get().pk]
    assert played(job).is_finished


@in_the_database
def test_a_job_fails_with_its_cause(monkeypatch):
    job = started(**GILE)
    job.chunks.update(attempts=chunks.MAX_ATTEMPTS)
    assert "begun 5 times" in played(job).fault
    assert started(**GILE).is_running
    monkeypatch.setattr(chunks, "engine_version", lambda: "newer")
    assert played(job).state == "failed"
    assert job.fault.endswith("a worker has newer.")


@in_the_database
def test_one_user_cannot_fill_the_queue(curator, monkeypatch):
    monkeypatch.setattr(queue, "MAX_RUNNING", 1)
    started(curator, **GILE)
    with pytest.raises(ValidationError, match="jobs running"):
        started(curator, **GILE, seed=2)
    assert Experiment.objects.count() == 1


@pytest.mark.standalone
def test_the_servers_worker_plays_the_chunk_of_one_that_was_killed(shipped, tmp_path):
    shutil.copy(shipped(), tmp_path)
    asking = ["lab", "compare", "solo-macao", "--count", "150", "--json"]

    def sql(statement):
        with closing(sqlite3.connect(tmp_path / "vaza.sqlite3")) as database, database:
            return database.execute(statement).fetchall()

    def wait_for(statement):
        last = time.monotonic() + 60
        while not sql(statement):
            assert time.monotonic() < last, statement
            time.sleep(0.01)

    with subprocess.Popen([*MANAGE, *asking, "--keep"], env=environment(tmp_path)) as killed:
        wait_for("SELECT 1 FROM games_chunk WHERE leased_until IS NOT NULL")
        killed.kill()
    assert sql("SELECT state, done FROM games_experiment") == [("running", 0)]
    # As if a worker had taken the task, and the twenty seconds of its lease had passed.
    sql("UPDATE django_tasks_database_dbtaskresult SET status = 'RUNNING'")
    sql("UPDATE games_chunk SET leased_until = '2000-01-01 00:00:00'")
    with serving(tmp_path, workers=1):
        alone = json.loads(run(tmp_path, *asking).stdout)
        wait_for("SELECT 1 FROM games_experiment WHERE state = 'finished'")
    assert json.loads(run(tmp_path, *asking, "--keep").stdout) == alone
