import pytest

from sources.bibliography.readers import limits


@pytest.fixture(autouse=True)
def _read_without_a_child_process(monkeypatch):
    """To start one for every small file would treble the time. `test_limits.py` overrides this."""
    monkeypatch.setattr(limits, "run_isolated", lambda reader, *given, **caps: reader(*given))
