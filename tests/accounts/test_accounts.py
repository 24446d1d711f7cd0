"""Inviting, promoting and closing accounts, and the links by which passwords are chosen."""

import re
from datetime import datetime, timedelta
from io import StringIO
from unittest import mock
from urllib.parse import urlsplit

import pytest
from django.contrib.auth.models import User
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.test import Client

from archive import environment
from archive.accounts import links
from archive.models import Token
from sources.records.roles import role_of
from tests.conftest import signed_in
from tests.reading import text_of

pytestmark = pytest.mark.django_db

PASSWORD = "nine of coins 9"


def link_in(text):
    return re.search(r"https?://[^/\s]+(/accounts/[^\s<]+)", text)[1]


def choose_password(link, password=PASSWORD):
    """The browser of whoever opens the link, and the page on which it ends."""
    browser = Client()
    page = browser.get(link, follow=True)
    if page.status_code == 200:
        twice = {"new_password1": password, "new_password2": password}
        page = browser.post(page.wsgi_request.path, twice, follow=True)
    return browser, page


def manage(browser, user, **fields):
    return browser.post(f"/desk/accounts/{user.pk}/", fields, follow=True)


def role_now(user):
    return role_of(User.objects.get(pk=user.pk))


def command(*arguments):
    call_command(*arguments, stdout=(said := StringIO()))
    return said.getvalue()


def test_an_invitation_lets_a_colleague_in_once(as_editor):
    invited = as_editor.post("/desk/accounts/", {"username": "bia", "role": "curator"})
    assert "no-store" in invited["Cache-Control"]
    link = link_in(invited.text)
    assert "too common" in text_of(choose_password(link, "password")[1])
    _, page = choose_password(link)
    assert page.wsgi_request.path == "/desk/"
    assert "bia, curator" in text_of(page)
    assert choose_password(link, "another one 22")[1].status_code == 410
    assert Client().login(username="bia", password=PASSWORD)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"username": "editor"}, "already exists"),
        ({"username": "<b>"}, "valid username"),
        ({"role": "owner"}, "valid choice"),
        ({"email": "nowhere"}, "valid email"),
    ],
)
def test_a_bad_invitation_names_its_fault(as_editor, fields, cause):
    page = as_editor.post("/desk/accounts/", {"username": "bia", "role": "curator"} | fields)
    assert (page.status_code, User.objects.count()) == (400, 1)
    assert cause in text_of(page)


def test_a_link_lasts_three_days(as_editor, curator):
    link = link_in(manage(as_editor, curator, do="link").text)
    for hours, status in ((71, 302), (73, 410)):
        with mock.patch("django.contrib.auth.tokens.datetime", wraps=datetime) as clock:
            clock.now.return_value = datetime.now() + timedelta(hours=hours)
            assert Client().get(link).status_code == status


def test_a_change_of_role_holds_from_the_next_request(as_editor, curator, as_curator):
    assert manage(as_curator, curator, role="editor").status_code == 403
    manage(as_editor, curator, role="editor", email="c@example.org")
    assert as_curator.get("/desk/accounts/").status_code == 200
    assert User.objects.get(pk=curator.pk).email == "c@example.org"
    manage(as_editor, curator, role="curator")
    assert as_curator.get("/desk/accounts/").status_code == 403


def test_closing_ends_sessions_tokens_and_links_and_reopening_revives_none(
    as_editor, curator, as_curator
):
    program = Client(headers={"Authorization": f"Token {Token.issue(curator)}"})
    link = link_in(manage(as_editor, curator, do="link").text)
    assert program.get("/api/v1/proposals/").status_code == 200
    manage(as_editor, curator, do="close")
    assert "Reopen it first" in text_of(manage(as_editor, curator, do="link"))
    new_link = link_in(manage(as_editor, curator, do="reopen").text)
    assert as_curator.get("/desk/").status_code == 302
    assert program.get("/api/v1/proposals/").status_code == 401
    assert choose_password(link)[1].status_code == 410
    assert "curator, curator" in text_of(choose_password(new_link)[1])


@pytest.mark.parametrize("fields", [{"do": "close"}, {"role": "curator", "email": "e@example.org"}])
def test_the_last_editor_stays(as_editor, editor, fields):
    assert "would have no editor" in text_of(manage(as_editor, editor, **fields))
    assert (role_now(editor), User.objects.get().email) == ("editor", "")


def test_only_a_superuser_manages_a_superuser(as_editor):
    root = User.objects.create_superuser("root")
    for fields in ({"do": "link"}, {"do": "close"}, {"role": "editor", "email": "e@example.org"}):
        assert manage(as_editor, root, **fields).status_code == 403
    assert manage(signed_in(root), root, role="curator").wsgi_request.path == "/desk/"
    assert role_now(root) == "curator"


def test_the_first_editor_s_link_works_once_and_cannot_be_guessed(client, curator):
    link = links.first_editor_path()
    fields = {"username": "ana", "password1": PASSWORD, "password2": PASSWORD}
    assert client.post(f"{link[:-1]}x/", fields).status_code == 410
    assert "ana, editor" in text_of(client.post(link, fields, follow=True))
    assert Client().post(link, fields | {"username": "eva"}).status_code == 410
    assert links.first_editor_path() is None


def test_without_mail_a_forgotten_password_is_for_an_editor(client, mailoutbox):
    User.objects.create_user("bia", "bia@example.org", PASSWORD)
    page = client.post("/accounts/password/", {"email": "bia@example.org"})
    assert "Ask one of its editors" in text_of(page)
    assert not mailoutbox


def test_with_mail_people_reset_their_own_and_learn_nothing_of_others(
    client, settings, mailoutbox, curator
):
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, urlsplit("https://games.example.org")
    curator.email = "c@example.org"
    curator.set_password("the old one 11")
    curator.save()
    known, unknown = (
        text_of(client.post("/accounts/password/", {"email": email}, follow=True))
        for email in ("C@example.org", "nobody@example.org")
    )
    assert known == unknown
    (mail,) = mailoutbox
    assert mail.to == ["c@example.org"]
    assert "https://games.example.org/accounts/" in mail.body
    choose_password(link_in(mail.body))
    assert Client().login(username="curator", password=PASSWORD)


def test_requests_for_mail_are_limited(client, settings):
    settings.LIMITS = {"mail": 1}
    asked = [client.post("/accounts/password/", {"email": "a@example.org"}) for _ in range(2)]
    assert [each.status_code for each in asked] == [200, 429]


def test_mail_is_configured_by_one_address(monkeypatch):
    monkeypatch.setenv("VAZA_MAIL_URL", "smtp+tls://vaza:se%40cret@mail.example.org")
    with pytest.raises(ImproperlyConfigured, match="needs VAZA_MAIL_FROM and VAZA_URL"):
        environment.mail()
    monkeypatch.setenv("VAZA_MAIL_FROM", "vaza@example.org")
    monkeypatch.setenv("VAZA_URL", "https://games.example.org")
    names = ("HOST", "PORT", "HOST_USER", "HOST_PASSWORD", "USE_TLS")
    found = [environment.mail()[f"EMAIL_{name}"] for name in names]
    assert found == ["mail.example.org", 587, "vaza", "se@cret", True]


def test_the_command_line_does_all_that_the_desk_does(editor):
    link = link_in(command("add_user", "bia", "--role", "curator", "--link"))
    assert "bia, curator" in text_of(choose_password(link)[1])
    assert "has the role editor" in command("change_user", "bia", "--role", "editor")
    command("change_user", "bia", "--close")
    assert not Client().login(username="bia", password=PASSWORD)
    with pytest.raises(CommandError, match="would have no editor"):
        command("change_user", "editor", "--close")
    with pytest.raises(CommandError, match="The users are: bia, editor"):
        command("change_user", "bea", "--link")
    link = link_in(command("change_user", "bia", "--reopen"))
    assert "bia, editor" in text_of(choose_password(link)[1])
