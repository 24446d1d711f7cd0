import shutil
from contextlib import ExitStack

import pytest
from django.db import connection

from tests.archive.dumps.archives import SERVER, Archive, database_like, url_of


@pytest.fixture
def archive(request, tmp_path, shipped, django_db_blocker):
    """A copy of the shipped archive, on the tests' kind of database, with real transactions."""
    with ExitStack() as stack:
        url = ""
        if SERVER:
            request.getfixturevalue("django_db_setup")
            connection.close()
            url = url_of(stack.enter_context(database_like(connection.settings_dict["NAME"])))
        else:
            shutil.copy(shipped(), tmp_path)
        with django_db_blocker.unblock(), Archive(tmp_path, url).in_use() as made:
            yield made
