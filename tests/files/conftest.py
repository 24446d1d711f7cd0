import tempfile

import pytest

from sources.models import ConsentRecord, Informant
from tests.editing import add
from tests.fieldwork import making

REAL_NAME = "Zulmira Xavier"


@pytest.fixture(autouse=True)
def kept(settings, tmp_path, monkeypatch):
    """Lists every file in this test's own storage and temporary folders."""
    folder = tmp_path / "kept"
    folder.mkdir()
    ours = {**settings.STORAGES["default"], "OPTIONS": {"location": folder}}
    settings.STORAGES = {**settings.STORAGES, "default": ours}
    settings.DATA_DIR = tmp_path
    (tmp_path / "incoming").symlink_to(folder)
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return lambda: sorted(path for path in folder.rglob("*") if path.is_file())


@pytest.fixture
def player(db):
    return add(Informant, name=REAL_NAME, consent="pseudonym", pseudonym="Player A")


@pytest.fixture
def consent(player):
    allowed = {"for_words": True, "for_voice": True, "conditions": "Not for advertising."}
    return add(ConsentRecord, informant=player.key, given_on="2020-01-01", **allowed)


@pytest.fixture
def interview(player, consent):
    source = making.interview(player, title="A trial interview")
    consent.refresh_from_db()
    return source


@pytest.fixture
def as_if_large(monkeypatch):
    """No file or clip is small enough for a request to copy it."""
    monkeypatch.setattr("sources.fieldwork.files.uploads.QUICK_BYTES", 0)
    monkeypatch.setattr("sources.fieldwork.files.copies.stored.QUICK_BYTES", 0)
    monkeypatch.setattr("sources.fieldwork.files.copies.stored.QUICK_SPAN", 0)
