import json
import shutil
import socket
from urllib.request import urlopen

import pytest

from tests.running import free_port, run, server_process
from tests.shipped import empty_archive

pytestmark = pytest.mark.standalone


@pytest.fixture(scope="module")
def empty(tmp_path_factory, shipped):
    folder = tmp_path_factory.mktemp("empty")
    shutil.copy(empty_archive(shipped), folder)
    assert run(folder, "setup", "--empty").returncode == 0
    return folder


def message_of(failure):
    assert failure.returncode != 0
    (message,) = failure.stderr.splitlines()
    return message


def test_an_empty_archive_is_served_as_it_is_with_its_static_files(empty):
    site = f"http://127.0.0.1:{(port := free_port())}"
    with server_process(empty, port) as server:
        assert "no editor yet" in server.said[-2]
        assert b"Become the first editor" in urlopen(server.said[-1]).read()
        assert json.load(urlopen(f"{site}/api/v1/variants/"))["count"] == 0
        for path in ("/", "/variants/", "/static/archive/site.css", "/static/admin/css/base.css"):
            assert urlopen(site + path).status == 200


def test_the_secret_key_is_made_once_and_is_private(empty):
    key = (empty / "secret-key").read_text()
    assert run(empty, "setup", "--empty").returncode == 0
    assert (empty / "secret-key").read_text() == key
    assert (empty / "secret-key").stat().st_mode & 0o077 == 0


def test_a_user_is_added_once_and_with_a_sound_password(empty):
    adding = ("add_user", "ana", "--role", "curator")
    assert "too short" in message_of(run(empty, *adding, typed="abc\n"))
    assert run(empty, *adding, typed="a long enough phrase\n").returncode == 0
    assert "already exists" in message_of(run(empty, *adding, "--token"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["attach_text", "nothing", "copy.txt"], "no source “nothing”"),
        (["audit", "--texts", "nowhere"], "nowhere is not a folder"),
        (["serve", "--port", "70000"], "from 1 to 65535"),
        (["serve", "--processes", "0"], "processes must number 1 to"),
    ],
)
def test_a_failure_is_one_clear_message(empty, arguments, cause):
    assert cause in message_of(run(empty, *arguments))


def test_a_port_in_use_is_one_clear_message(empty):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"Cannot listen on 127.0.0.1:{port}" in message_of(
            run(empty, "serve", "--port", port)
        )


def test_an_unusable_folder_or_database_is_one_clear_message(tmp_path):
    assert "Run setup first" in message_of(run(tmp_path, "audit"))
    assert "must begin with postgres" in message_of(run(tmp_path, "setup", DATABASE_URL="mysql:"))
    (tmp_path / "vaza.sqlite3").write_text("Not a database. " * 100)
    assert "database cannot be used" in message_of(run(tmp_path, "setup"))
    assert "Set VAZA_DATA_DIR" in message_of(run(tmp_path / "secret-key", "setup"))
