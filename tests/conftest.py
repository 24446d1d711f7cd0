import gc
import os
import shutil
from contextlib import nullcontext
from functools import lru_cache, partial
from unittest import mock

import pytest
from django.conf import settings as django_settings
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from hypothesis import settings

from archive.call_stack import in_one_stack_chunk
from archive.operations.corpus import entries
from sources.records.dates import today
from sources.records.roles import give_role
from tests.settings import BASE_CORPUS, DATA_DIR, RELATIVES, WHOLE_CORPUS
from tests.shipped import fill_database, shipped_archive

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--write-transcripts", action="store_true", help="write them afresh")
    parser.addoption("--whole-crawl", action="store_true", help="open every record's page")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        # So that the fast tests do not grow with the corpus either.
        parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
        if any(isinstance(value, str) and value in RELATIVES for value in parameters):
            item.add_marker(pytest.mark.slow)
        if "site" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
            # With several workers, one of them starts the browser's server, and not each.
            item.add_marker(pytest.mark.xdist_group("browser"))


def pytest_collection_finish():
    """What has been imported by now lives to the end, and is not worth searching for garbage."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(200_000)


@pytest.hookimpl(tryfirst=True)
@in_one_stack_chunk
def pytest_runtest_protocol(item, nextitem):
    return item.config.pluginmanager.get_plugin("runner").pytest_runtest_protocol(item, nextitem)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("VAZA_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"Skipped, which VAZA_NO_SKIPS forbids: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def shipped(tmp_path_factory):
    """Asked for, it gives an SQLite file that `setup` has filled: one for all the workers."""
    ours = tmp_path_factory.getbasetemp()
    shared = ours.parent if os.environ.get("PYTEST_XDIST_WORKER") else ours
    return partial(shipped_archive, os.environ.get("VAZA_TEST_ARCHIVE") or shared)


@pytest.fixture(scope="session")
def django_db_setup(request, django_db_blocker, shipped):
    """Every database test starts from the corpus. On SQLite, that brings its own tables."""
    unmigrated = mock.patch(
        "django.core.management.commands.migrate.Command.handle", return_value=""
    )
    with unmigrated if connection.vendor == "sqlite" else nullcontext():
        request.getfixturevalue("django_db_setup")

    @lru_cache(maxsize=1)
    def load(corpus):
        with django_db_blocker.unblock():
            fill_database(shipped(corpus))

    load(django_settings.CORPUS_DIR)
    return load


@pytest.fixture(scope="class", autouse=True)
def _corpus(request):
    """The one that the test is marked for. Its scope puts it before the test's transaction."""
    is_marked = request.node.get_closest_marker
    django_settings.CORPUS_DIR = WHOLE_CORPUS if is_marked("whole_corpus") else BASE_CORPUS
    if is_marked("django_db") or "db" in request.fixturenames:
        request.getfixturevalue("django_db_setup")(django_settings.CORPUS_DIR)


@pytest.fixture(scope="session", autouse=True)
def _corpus_files_parsed_once():
    """Many tests load a copy of the corpus in which one file differs."""
    read_yaml, parsed = entries.read_yaml, {}

    def remembered(path, name):
        if (key := (name, path.read_bytes())) not in parsed:
            parsed[key] = read_yaml(path, name)
        return parsed[key]

    with mock.patch.object(entries, "read_yaml", remembered):
        yield


@pytest.fixture(autouse=True)
def _no_stored_files_left():
    """Rolling a test's transaction back does not remove them."""
    yield
    shutil.rmtree(DATA_DIR / "files", ignore_errors=True)
    (DATA_DIR / "ledger.jsonl").unlink(missing_ok=True)


@pytest.fixture
def monkeypatch(monkeypatch):
    """pytest's own, except that no response cached before a patch is served after it."""
    patch = monkeypatch.setattr

    def patch_and_outdate(*arguments, **options):
        patch(*arguments, **options)
        mark = os.urandom(8).hex()
        patch("archive.caching.middleware.today", lambda: f"{today()} {mark}")

    monkeypatch.setattr = patch_and_outdate
    return monkeypatch


def staff(role):
    user = User.objects.create_user(role, is_staff=True)
    give_role(user, role)
    return user


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


@pytest.fixture
def editor(db):
    return staff("editor")


@pytest.fixture
def curator(db):
    return staff("curator")


@pytest.fixture
def as_editor(editor):
    return signed_in(editor)


@pytest.fixture
def as_curator(curator):
    return signed_in(curator)
