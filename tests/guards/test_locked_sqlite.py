"""A real server, while another process holds SQLite's write lock."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from itertools import islice
from urllib.parse import urlsplit

import pytest

from benchmarks.load.client import API, Client
from tests.running import run, serving
from tests.shipped import empty_archive

pytestmark = pytest.mark.standalone


@pytest.mark.parametrize("writers", [8, 12])
def test_waiting_writers_leave_threads_for_readers_and_the_first_four_are_saved(
    tmp_path, shipped, writers
):
    """The server has eight threads. If eight writers waited alike, all would time out together."""
    refused = writers - 4
    file = shutil.copy(empty_archive(shipped), tmp_path)
    token = run(tmp_path, "add_user", "ed", "--role", "editor", "--token").stdout.split()[-1]
    with serving(tmp_path) as site, ThreadPoolExecutor(writers) as pool:

        def client():
            return Client([urlsplit(site).port], "", token)

        def add_region(number):
            return client().send("POST", f"{API}/regions/", {"name": f"Isle {number}"}, 201, 503)

        with closing(sqlite3.connect(file, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            writes = [pool.submit(add_region, number) for number in range(writers)]
            answered = islice(as_completed(writes), refused)
            assert {each.result().status for each in answered} == {503}
            assert client().get(f"{API}/regions/").json()["count"] == 0
        assert sorted(each.result().status for each in writes) == [201] * 4 + [503] * refused
        assert client().get(f"{API}/regions/").json()["count"] == 4
