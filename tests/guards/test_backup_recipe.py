"""The nightly backup of docs/operations.md, taken from that page and run by crontab(5)'s rules.

Its files are put under a folder of the test's own. Only what needs root or a system service is
stood in for: changing user, and the journal.
"""

import datetime
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.running import MANAGE
from tests.shipped import empty_archive

pytestmark = pytest.mark.standalone

OPERATIONS = Path(__file__).parents[2] / "docs/operations.md"
CRON_PATH = ("/usr/bin", "/bin")
#: Where Debian has them. `runuser` is outside cron's PATH.
STAND_INS = {
    "usr/sbin/runuser": 'shift 3; exec "$@"',
    "usr/bin/logger": "exec cat",
    "opt/vaza/bin/vaza": f'exec {shlex.join(MANAGE)} "$@"',
}


def documented(path):
    """The block that follows the paragraph that begins with this path."""
    found = re.search(rf"^`{path}`.*?^```\w*\n(.*?)^```", OPERATIONS.read_text(), re.M | re.S)
    assert found, f"{path} is not documented"
    return found[1]


def moved(text, root):
    text = re.sub(r"(?<![\w!])/(?=usr/local/|usr/sbin/|etc/|opt/|var/)", f"{root}/", text)
    return text.replace("-o vaza", f"-o {os.getuid()}")


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)


@pytest.fixture
def root(tmp_path, shipped):
    for name, script in STAND_INS.items():
        write(tmp_path / name, f"#!/bin/sh\n{script}\n")
    for name in ("/usr/local/bin/vaza", "/usr/local/bin/vaza-backup", "/etc/vaza.env"):
        on_sqlite = re.sub("DATABASE_URL=.*", "", documented(name))
        write(tmp_path / name[1:], moved(on_sqlite, tmp_path))
    (tmp_path / "var/lib/vaza").mkdir(parents=True)
    shutil.copy(empty_archive(shipped), tmp_path / "var/lib/vaza")
    return tmp_path


def run_as_cron(root):
    *_, user, line = documented("/etc/cron.d/vaza").rstrip("\n").split(maxsplit=6)
    assert user == "root"
    # A bare % ends the command, and what follows is its input.
    command, *typed = (part.replace(r"\%", "%") for part in re.split(r"(?<!\\)%", line))
    return subprocess.run(
        ["/bin/sh", "-c", moved(command, root)],
        env={"PATH": ":".join([f"{root}/usr/bin", *CRON_PATH]), "HOME": str(root)},
        cwd=root,
        input="\n".join(typed),
        capture_output=True,
        text=True,
    )


def test_cron_writes_a_dump_named_by_its_day(root):
    began = datetime.date.today()
    done = run_as_cron(root)
    assert done.stdout.startswith("Wrote "), done
    (dump,) = (root / "var/backups/vaza").iterdir()
    assert began <= datetime.date.fromisoformat(dump.stem) <= datetime.date.today()
    with ZipFile(dump) as members:
        assert "manifest.json" in members.namelist()


def test_the_ledger_is_copied_without_waiting_for_the_night(root):
    (root / "var/backups/vaza").mkdir(parents=True)
    adding = "from tests.fieldwork.making import pseudonymous; pseudonymous('Made Up')"
    command = [root / "usr/local/bin/vaza", "shell", "--no-imports", "-c", adding]
    subprocess.run(command, env={"PATH": ":".join(CRON_PATH)}, check=True)
    (copy,) = (root / "var/backups/vaza").iterdir()
    assert copy.read_text() == (root / "var/lib/vaza/ledger.jsonl").read_text() != ""
