"""The visitor's game outlasts whatever is refused."""

import html
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.games.live.visiting import held, kept, open_table, play_on, position, press, record_of
from tests.reading import text_of

pytestmark = pytest.mark.django_db

PLAY = "/variants/manilha-macao/play/"


@pytest.fixture
def page(client):
    playing = play_on(client, open_table(client, "manilha-macao", seat=1, words="local"), 2)
    return press(client, playing, do="back")


def assert_refused_and_kept(refused, page, cause):
    assert refused.status_code == 400
    assert cause in text_of(refused)
    assert (held(refused), position(refused)) == (held(page), position(page))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"do": "cheat"}, "cannot do"), ({"demonstration": "withdrawn"}, "no demonstration")],
)
def test_a_refused_control_leaves_the_position(client, page, fields, cause):
    assert_refused_and_kept(press(client, page, **fields), page, cause)


@pytest.mark.parametrize("name", ["at", "seat", "bots"])
def test_a_bad_setting_loses_no_move_and_opens_no_hands(client, page, name):
    link = f"{page.context['share_link']}&{name}=x"
    for refused in (press(client, page, **{name: "x"}), client.get(link)):
        assert (refused.status_code, record_of(refused)) == (400, record_of(page))
        assert held(refused)["seat"] == ("0" if name == "seat" else "1")


@pytest.mark.parametrize(
    ("fields", "cause"), [({"seed": "lucky"}, "seed must be"), ({"players": 9}, "not 9")]
)
def test_a_new_match_that_is_refused_leaves_the_old_one(client, page, fields, cause):
    refused = client.post(PLAY, kept(page) | {"do": "deal", "seat": "all"} | fields)
    assert_refused_and_kept(refused, page, cause)


def test_a_new_match_has_an_address_that_deals_it_again(client, page):
    dealt = client.post(PLAY, kept(page) | {"do": "deal", "seat": "all", "seed": ""})
    first, second = client.get(dealt.url), client.get(dealt.url)
    assert record_of(first) == record_of(second)
    assert (record_of(first)["moves"], held(first)["seat"]) == ([], "all")


@pytest.mark.parametrize(
    ("content", "cause"), [(b"{", "cannot be read"), (b'{"variant": "solo-macao"}', "a record of")]
)
def test_a_file_that_is_refused_leaves_the_game(client, page, content, cause):
    fields = {"file": SimpleUploadedFile("game.json", content), "seat": "all"}
    assert_refused_and_kept(client.post(PLAY, kept(page) | fields), page, cause)


def test_a_file_too_large_to_be_read_leaves_the_game(client, page):
    action = html.unescape(re.search(r'action="([^"]*)" enctype', page.text)[1])
    fields = {"file": SimpleUploadedFile("film.json", b" " * 1_000_001), "seat": "all"}
    assert_refused_and_kept(client.post(action, kept(page) | fields), page, "too large")


def test_the_address_follows_the_game(client, page):
    stepped = client.post(PLAY, held(page) | {"do": "back"}, headers={"HX-Request": "true"})
    assert held(client.get(stepped.headers["HX-Replace-Url"])) == held(stepped) != held(page)


def test_no_move_is_taken_that_would_make_the_record_too_long_to_open(client, monkeypatch):
    monkeypatch.setattr("games.play.visits.visit.MOST_MOVES", 2)
    full = play_on(client, open_table(client, "manilha-macao", seat="all"), 3)
    assert len(record_of(full)["moves"]) == 2
    assert "reached the limit on moves" in text_of(full)
