"""The settings of a new installation, and of a public one as docs/operations.md gives them."""

import re
import stat
from pathlib import Path

import pytest
from django.contrib.auth.models import User
from django.core.exceptions import ImproperlyConfigured
from django.core.management import load_command_class

from archive import environment
from tests.running import run

OPERATIONS = Path(__file__).parents[2] / "docs/operations.md"


@pytest.mark.standalone
def test_djangos_deployment_check_is_clean_with_the_documented_settings(tmp_path):
    documented = dict(re.findall(r"^(VAZA_\w+|DATABASE_URL)=(.*)$", OPERATIONS.read_text(), re.M))
    documented["VAZA_DATA_DIR"] = str(tmp_path)
    done = run(tmp_path, "check", "--deploy", "--fail-level", "DEBUG", **documented)
    assert (done.stderr, done.stdout) == ("", "System check identified no issues (0 silenced).\n")


def test_each_installation_makes_a_key_of_its_own_that_nobody_else_can_read(
    tmp_path_factory, monkeypatch
):
    monkeypatch.delenv("VAZA_SECRET_KEY", raising=False)
    one, other = tmp_path_factory.mktemp("one"), tmp_path_factory.mktemp("other")
    assert environment.secret_key(one) == environment.secret_key(one)
    assert environment.secret_key(one) != environment.secret_key(other)
    assert stat.S_IMODE((one / "secret-key").stat().st_mode) == 0o600


@pytest.mark.django_db
def test_a_new_archive_has_no_user():
    assert not User.objects.exists()


def test_the_server_listens_on_loopback_unless_told_otherwise():
    parser = load_command_class("archive", "serve").create_parser("vaza", "serve")
    assert parser.parse_args([]).host == "127.0.0.1"


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("VAZA_URL", "http://games.example.org", environment.public_url),
        ("VAZA_URL", "https://example.org/games/", environment.public_url),
        ("VAZA_PROXY", "nginx", lambda: environment.proxies("")),
        ("VAZA_LIMITS", "plays=5", environment.limits),
        ("VAZA_LIMITS", "play=-1", environment.limits),
    ],
)
def test_a_setting_that_cannot_be_read_is_refused_by_name(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name):
        read()
