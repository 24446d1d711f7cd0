"""Real processes, killed with no chance to tidy up."""

import signal
import subprocess
import sys

import pytest
from django.core.management import call_command

from archive.operations import installation
from archive.operations.dumps import partials
from sources.fieldwork.erasure.erasing import Erasure
from sources.models import Informant, Source
from sources.records.roles import OPERATOR
from tests.editing import add
from tests.running import MANAGE, environment

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

#: Runs a command, which says so and waits once the function named first has returned.
PAUSING = """
import importlib, sys, time, django
django.setup()
place, name = sys.argv.pop(1).rsplit(".", 1)
module = importlib.import_module(place)
step = getattr(module, name)
def pause(*arguments):
    step(*arguments)
    print("Paused", file=sys.stderr, flush=True)
    time.sleep(300)
setattr(module, name, pause)
from archive.cli import main
main()
"""


def kill_at(words, archive, *command):
    variables = {"DATABASE_URL": archive.url, "DJANGO_SETTINGS_MODULE": "archive.settings"}
    with subprocess.Popen(
        command, env=environment(archive.folder, **variables), stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            assert any(words in line for line in process.stderr)
        finally:
            process.kill()
    assert process.returncode == -signal.SIGKILL


def kill_restore_after(step, archive, dump):
    kill_at("Paused", archive, sys.executable, "-c", PAUSING, step, "restore", dump)


def test_a_restore_killed_with_every_row_written_leaves_nothing(archive, sample_dump):
    before = archive.state()
    kill_restore_after("archive.search.index.rebuild", archive, sample_dump)
    assert archive.state() == before
    assert (archive.folder / "restoring").exists()
    installation.migrate(print)
    assert not (archive.folder / "restoring").exists()


def test_a_restore_killed_as_it_commits_leaves_no_row_and_can_be_run_again(
    archive, sample, sample_dump
):
    before = archive.rows()
    kill_restore_after("archive.operations.dumps.unpacking.move_in", archive, sample_dump)
    assert archive.rows() == before
    call_command("restore", sample_dump)
    assert Source.objects.get().slug == "made-up-interview"
    assert archive.files() == sample.files()


@pytest.mark.parametrize("later", ["start", "erasure", "dump"])
def test_what_a_killed_dump_leaves_is_deleted(archive, tmp_path, later):
    person = add(Informant, name="Xyzzy Plugh")
    step = "archive.operations.dumps.dumping.write_tables"
    kill_at("Paused", archive, sys.executable, "-c", PAUSING, step, "dump", tmp_path / "a.zip")
    assert len(list(tmp_path.glob("*.partial"))) == 1
    if later == "start":
        installation.migrate(print)
    elif later == "erasure":
        Erasure(person).carry_out(OPERATOR, testimony=True)
    else:
        call_command("dump", tmp_path / "b.zip")
    assert [*tmp_path.glob("*.partial"), *archive.folder.glob("*.pending")] == []


def test_a_dump_that_is_still_being_written_is_left_alone(archive, tmp_path):
    with partials.partial_beside(tmp_path / "a.zip") as partial:
        partial.touch()
        installation.migrate(print)
        assert partial.exists()


def test_an_import_killed_part_way_leaves_nothing(archive, tmp_path):
    works = (f"TY  - BOOK\nTI  - Made-up work {number}\nER  - \n" for number in range(200))
    (path := tmp_path / "works.ris").write_text("".join(works))
    before = archive.state()
    kill_at("Importing: 10%", archive, *MANAGE, "import_sources", path)
    assert archive.state() == before
