import shutil
from contextlib import ExitStack
from functools import partial
from unittest import mock

import pytest
from django.db import connection

from archive.operations import installation
from archive.operations.dumps import upgrading
from archive.operations.dumps.dumping import dump
from tests.archive.dumps.archives import SERVER, Archive, database_like, url_of
from tests.archive.dumps.sample import fill
from tests.shipped import empty_database, migrate_once_to


@pytest.fixture(scope="session", autouse=True)
def _released_schema_made_once(shipped):
    """Every kept dump starts its upgrade from the same empty tables."""
    with mock.patch.object(upgrading, "migrate_to", partial(migrate_once_to, shipped)):
        yield


@pytest.fixture(scope="session")
def blanks(request, tmp_path_factory, shipped, django_db_blocker):
    """Empty archives to copy: emptying a full one is much quicker than migrating a new one."""
    folder = tmp_path_factory.mktemp("blank")
    shutil.copy(shipped(), folder)
    archives, template = [Archive(folder)], None
    with ExitStack() as stack:
        if SERVER:
            request.getfixturevalue("django_db_setup")
            connection.close()
            template = stack.enter_context(database_like(connection.settings_dict["NAME"]))
            archives.append(Archive(folder, url_of(template)))
        for archive in archives:
            with django_db_blocker.unblock(), archive.in_use():
                empty_database()
                installation.leave_empty()
        yield folder / "vaza.sqlite3", template


@pytest.fixture
def new_archive(blanks, tmp_path_factory, django_db_blocker):
    """Makes an empty archive: on the tests' kind of database, unless told `sqlite`."""
    file, template = blanks

    def make(*, sqlite=not SERVER):
        folder = tmp_path_factory.mktemp("archive")
        if not sqlite:
            return Archive(folder, url_of(stack.enter_context(database_like(template))))
        shutil.copy(file, folder)
        return Archive(folder)

    with ExitStack() as stack, django_db_blocker.unblock():
        yield make


@pytest.fixture
def archive(new_archive):
    with new_archive().in_use() as made:
        yield made


@pytest.fixture(scope="session")
def sample(blanks, tmp_path_factory, django_db_blocker):
    """The sample archive, on SQLite. Tests only read it."""
    made = Archive(tmp_path_factory.mktemp("sample"))
    shutil.copy(blanks[0], made.folder)
    with django_db_blocker.unblock(), made.in_use():
        fill()
        dump(made.folder / "sample.zip")
    return made


@pytest.fixture(scope="session")
def sample_dump(sample):
    return sample.folder / "sample.zip"
