import os

import pytest

from archive.operations.limits import counters

ON_POSTGRESQL = ["test_hung_postgresql.py", "test_two_processes.py"]
collect_ignore = [] if os.environ.get("DATABASE_URL") else ON_POSTGRESQL


@pytest.fixture(autouse=True)
def _nothing_counted(request):
    """Beside SQLite the counts are in a file, which no transaction rolls back."""
    if request.node.get_closest_marker("django_db"):
        request.getfixturevalue("db")
        for tally in counters.running():
            tally.clear()


@pytest.fixture
def wait(monkeypatch):
    """Stops the counts' clock, and moves it on by some seconds."""
    now = [counters._now()]
    monkeypatch.setattr(counters, "_now", lambda: now[-1])
    return lambda seconds: now.append(now[-1] + seconds)
