"""Values that are small to send, and on which a library would work for minutes or fail."""

import json
from difflib import SequenceMatcher
from wsgiref.util import setup_testing_defaults

import pytest
from django.contrib import admin
from django.urls import reverse

from sources.desk.editing.differences import ADDED, REMOVED, SAME, Comparer
from sources.models import Source
from sources.records.untrusted.sequence_matching import BoundedMatcher
from sources.records.untrusted.text_files import UnreadableError, decode_text
from tests.reading import form_of

pytestmark = pytest.mark.django_db

#: Out of their canonical order, which normalizing restores by insertion.
MARKS = "a" + "\u0315\u0300" * 51
TOO_MANY = "more than 100 accents"


@pytest.mark.parametrize("text", [MARKS, "\u0f73" * 101, "\U0001d165" * 101], ids=range(3))
def test_a_long_run_of_combining_marks_is_refused_in_an_address(client, text):
    for path in ("/search/", "/api/v1/search/"):
        reply = client.get(path, {"q": text})
        assert (reply.status_code, TOO_MANY in reply.text) == (400, True)


def test_a_long_run_of_combining_marks_is_refused_in_a_form_and_in_json(as_editor):
    path = "/admin/sources/region/add/"
    page = as_editor.post(path, form_of(as_editor.get(path)) | {"name": "Isle", "note": MARKS})
    play = "/api/v1/variants/manilha-macao/play/"
    api = as_editor.post(play, json.dumps({"bots": MARKS}), "application/json")
    assert [(each.status_code, TOO_MANY in each.text) for each in (page, api)] == [(400, True)] * 2


def test_a_long_run_of_combining_marks_is_refused_in_a_text_file():
    with pytest.raises(UnreadableError, match=f"book.txt cannot be used. It has {TOO_MANY}"):
        decode_text(MARKS.encode(), "book.txt")


def test_any_number_of_accented_letters_is_accepted(client):
    assert client.get("/search/", {"q": "Vie\u0323\u0302t " * 500}).status_code == 200


def test_a_very_long_address_is_refused(client):
    reply = client.get("/variants/", {"game": "a" * 32_000})
    assert (reply.status_code, "at most 32,000 characters" in reply.text) == (400, True)


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("CONTENT_TYPE", 'a/b;x="' + ";" * 2000),
        ("HTTP_ACCEPT", 'a/b;x="' + ";" * 2000),
        ("CONTENT_TYPE", "a/b;x*=unknown''%41"),
    ],
    ids=range(3),
)
def test_a_media_type_that_is_long_or_unreadable_is_refused(header, value):
    from archive.wsgi import application

    statuses, environ = [], {header: value, "PATH_INFO": "/robots.txt"}
    setup_testing_defaults(environ)
    reply = b"".join(application(environ, lambda status, headers: statuses.append(status)))
    assert statuses == ["400 Bad Request"]
    assert "Content-Type" in json.loads(reply)["detail"]


@pytest.mark.parametrize(
    ("path", "query", "cause"),
    [
        ("games/claim/", {"q": "a " * 31}, "at most 30 words"),
        ("games/claim/", {"o": "1." * 300}, "at most 500 characters"),
        ("sources/token/", {"id__in": "9" * 19}, "too large"),
        ("auth/user/", {"username__regex": "(.*)*!"}, "regular expression"),
        (
            "autocomplete/",
            {"app_label": "games", "model_name": "claim", "field_name": "variant"}
            | {"term": "a " * 31},
            "at most 30 words",
        ),
    ],
)
def test_the_admin_refuses_a_costly_search_or_filter(client, admin_user, path, query, cause):
    client.force_login(admin_user)
    reply = client.get(f"/admin/{path}", query)
    assert (reply.status_code, cause in reply.text) == (400, True)


@pytest.mark.slow
def test_every_list_of_the_admin_can_run_the_longest_search(client, admin_user):
    client.force_login(admin_user)
    words = " ".join(f"word{number}" for number in range(30))
    for app in admin.site.get_app_list(client.get("/admin/").wsgi_request):
        for model in app["models"]:
            name = f"admin:{app['app_label']}_{model['object_name'].lower()}_changelist"
            assert client.get(reverse(name), {"q": words}).status_code == 200


def test_a_bounded_comparison_is_difflibs_own_for_ordinary_text():
    before = [f"word{number * number % 701}" for number in range(3000)]
    after = ["First", *before[5:1500], "between", *before[1510:], "last"]
    expected = SequenceMatcher(None, before, after).get_opcodes()
    assert BoundedMatcher(before, after).get_opcodes() == expected


def test_the_history_shows_a_long_repetitive_value_as_replaced():
    words = [f"word{number % 150}" for number in range(90_000)]
    before, after = ({"abstract": " ".join(each)} for each in (words, reversed(words)))
    documents = ({"other_variables": each} for each in (before, after))
    (found,) = Comparer(is_editor=True).between(Source, "a-key", *documents)
    assert found.lines == [[(REMOVED, json.dumps(before)), (SAME, " "), (ADDED, json.dumps(after))]]
