import pytest
from django.core.cache import cache

from tests.api.conftest import cu, ed, visitor  # noqa: F401


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr("games.lab.trials.plan.CHUNK_WORK", 500)


@pytest.fixture(autouse=True)
def _no_quick_result_left():
    cache.clear()
