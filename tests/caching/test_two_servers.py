"""Two servers on one database, each with its own cache."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from django.contrib.auth.models import User

from archive.models import Token
from benchmarks.load.client import API, Client
from sources.fieldwork.consent.withdrawals import withdraw
from sources.models.consent import USES
from sources.records.roles import OPERATOR, give_role
from tests.fieldwork.making import informant, interview, passage
from tests.running import serving

pytestmark = pytest.mark.slow


@pytest.fixture
def ports(archive):
    (archive.folder / "today").write_text("2998-12-31")
    shared = {
        "DATABASE_URL": archive.url,
        "DJANGO_SETTINGS_MODULE": "tests.caching.clock_settings",
    }
    with ExitStack() as stack:
        sites = [stack.enter_context(serving(archive.folder, **shared)) for _ in range(2)]
        yield [urlsplit(site).port for site in sites]


def is_hit(reply):
    return "Cache-Status" in reply.headers


def shown(visitors, paths, words):
    """Whether the very next replies have the words. Each is then seen to be in the cache."""
    first, _, third = (
        [visitor.get(path) for path in paths for visitor in visitors] for _ in range(3)
    )
    # Not the second: the first search after an embargo writes to the index, which empties caches.
    assert all(map(is_hit, third))
    assert [each.text for each in third] == [each.text for each in first]
    return {words in each.text for each in first}


def an_edit_shows(visitors, editor):
    paths = ("/regions/perak/", f"{API}/regions/perak/")
    assert shown(visitors, paths, "Plugh") == {False}
    editor.send("PATCH", f"{API}/regions/perak/", {"note": "Plugh."}, 200, etag="*")
    assert shown(visitors, paths, "Plugh") == {True}


def a_withdrawal_shows(visitors):
    speaker = informant("Testa Pessoa", *USES)
    source = interview(speaker)
    passage(source, summary="Frotz was said.")
    paths = ("/search/?q=frotz", f"{API}/search/?q=frotz", f"{API}/passages/?source={source.slug}")
    assert shown(visitors, paths, "was said") == {True}
    withdraw(speaker, ["words"], OPERATOR)
    assert shown(visitors, paths, "was said") == {False}


def an_embargo_ends(visitors, today):
    source = interview(informant("Outra Pessoa", *USES))
    passage(source, summary="Xyzzy was said.", embargoed_until="2999-01-01")
    # The list is asked for first, when nothing but the date has changed.
    paths = (f"{API}/passages/?source={source.slug}", "/search/?q=xyzzy", f"{API}/search/?q=xyzzy")
    assert shown(visitors, paths, "was said") == {False}
    today.write_text("2999-01-01")
    assert shown(visitors, paths, "was said") == {True}


def nothing_of_an_editor_s_is_kept(visitor, browser, program):
    draft = {"name": "Gnusto"}
    slug = program.send("POST", f"{API}/regions/", draft, 201).json()["slug"]
    for editor, path, secret in [
        (browser, "/regions/", "Curator’s desk"),
        (program, f"{API}/regions/{slug}/?scope=all", "Gnusto"),
    ]:
        # The editor asks before the visitor has, and again after.
        for _ in range(2):
            for reply in (editor.get(path), editor.get(path)):
                assert secret in reply.text
                assert not is_hit(reply)
            assert secret not in visitor.send("GET", path, None, 200, 401, 404).text


def signed_in(port):
    browser = Client([port], "192.0.2.2")
    browser.get("/admin/login/")
    browser.submit("/admin/login/", {"username": "ed", "password": "a long password"}, 302)
    return browser


def test_changes_show_at_once_on_both_and_an_editor_s_replies_are_never_cached(
    archive, ports, settings
):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    user = User.objects.create_user("ed", password="a long password", is_staff=True)
    give_role(user, "editor")
    visitors = [Client([port], "192.0.2.1") for port in ports]
    program = Client(ports[:1], "192.0.2.2", Token.issue(user))

    an_edit_shows(visitors, program)
    a_withdrawal_shows(visitors)
    an_embargo_ends(visitors, archive.folder / "today")
    nothing_of_an_editor_s_is_kept(visitors[0], signed_in(ports[0]), program)
