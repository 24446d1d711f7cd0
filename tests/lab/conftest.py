import pytest
from django.core.cache import cache

from tests.api.conftest import cu, ed, visitor  # noqa: F401


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr("games.lab.trials.plan.CHUNK_WORK", 500)


@pytest.fixture(autouse=True)
def _no_quick_result_left():
    cache.clear()


@pytest.fixture(autouse=True)
def _no_race_with_the_clock(monkeypatch):
    """A quick run's limit has its own test. No other may depend on the machine's speed."""
    monkeypatch.setattr("games.lab.experiments.QUICK_SECONDS", 600)
