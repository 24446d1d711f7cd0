import pytest

from tests.api.calling import Caller


@pytest.fixture
def visitor(db):
    return Caller()


@pytest.fixture
def ed(editor):
    return Caller(editor)


@pytest.fixture
def cu(curator):
    return Caller(curator)
