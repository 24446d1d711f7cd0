from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

pytestmark = pytest.mark.django_db

RIGHT, HERE, ELSEWHERE = "a phrase for the tests", "192.0.2.1", "192.0.2.2"
LET_IN, WRONG, LOCKED = 302, 200, 429


@pytest.fixture(autouse=True)
def _with_password(editor):
    editor.set_password(RIGHT)
    editor.save()


def attempt(password, name="editor", at=HERE):
    return Client(REMOTE_ADDR=at).post("/admin/login/", {"username": name, "password": password})


def fail(times, **how):
    assert [attempt("a guess", **how).status_code for _ in range(times)] == [WRONG] * times


def test_five_failures_lock_a_name_out_of_one_address_for_a_quarter_of_an_hour(wait, caplog):
    fail(5)
    assert f"{HERE} failed to sign in as editor, and is now locked out." in caplog.messages
    refused = attempt(RIGHT)
    assert (refused.status_code, refused["Retry-After"]) == (LOCKED, "900")
    assert "Try again in 15 minutes" in refused.text
    assert "sessionid" not in refused.cookies
    assert attempt(RIGHT, name=" ｅditor").status_code == LOCKED
    assert attempt(RIGHT, at=ELSEWHERE).status_code == LET_IN
    wait(900)
    assert attempt(RIGHT).status_code == LET_IN


def test_signing_in_forgets_the_failures_under_that_name():
    for _ in range(2):
        fail(4)
        assert attempt(RIGHT).status_code == LET_IN


def test_failures_under_many_names_lock_the_address_out_and_successes_do_not(settings, caplog):
    settings.LIMITS = {"sign-in": 2}
    for name in ("my secret", "another"):
        assert [attempt(RIGHT).status_code for _ in range(3)] == [LET_IN] * 3
        fail(1, name=name)
    assert attempt(RIGHT).status_code == LOCKED
    assert "an unknown user" in caplog.text
    assert "my secret" not in caplog.text


@pytest.mark.parametrize("who", ["editor", HERE])
def test_the_operator_lifts_a_lock_out_by_name_or_by_address(who):
    fail(5)
    fail(5, name="another", at=ELSEWHERE)
    call_command("unlock", who, stdout=StringIO())
    with pytest.raises(CommandError, match="Nothing is counted"):
        call_command("unlock", who)
    assert attempt(RIGHT).status_code == LET_IN
    assert attempt(RIGHT, name="another", at=ELSEWHERE).status_code == LOCKED
