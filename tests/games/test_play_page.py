"""The play page without JavaScript: each move is a plain form."""

import json
import re

import pytest

from games.engine.notation import card_name, read_card
from games.models import Claim
from sources.models import Revision
from tests.editing import add, rival
from tests.games.engine.tables import VARIANTS
from tests.reading import form_of, links_of, post, text_of

pytestmark = pytest.mark.django_db

MACAO = "/variants/manilha-macao/play/"


def submit(client, page, move, **fields):
    held = form_of(page)
    seat = re.search(r'type="hidden" name="seat" value="(\w+)"', page.content.decode())[1]
    body = {"record": held["record"], "seat": seat, "move": move, **fields}
    return client.post(page.wsgi_request.path, body)


def offered(page):
    buttons = re.findall(r'<button ([^>]*name="move"[^>]*)>', page.content.decode())
    return [re.search(r'value="(\w+)"', tag)[1] for tag in buttons if "barred" not in tag]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_visitor_plays_a_whole_match_and_writes_nothing(client, variant):
    revisions = Revision.objects.count()
    page = client.get(f"/variants/{variant}/play/?seed=9")
    for _ in range(300):
        if not offered(page):
            break
        move = offered(page)[0]
        page = submit(client, page, move, amount=[2, 2] if move == "stake" else [])
    assert re.search("win the match|The match is over", text_of(page))
    assert post(client, variant, "play", form_of(page)["record"]).json()["finished"]
    assert Revision.objects.count() == revisions
    assert not client.cookies


def test_the_page_draws_one_s_own_cards_and_no_hidden_one(client):
    page = client.get(MACAO + "?seed=7").content.decode()
    hands = post(client, "manilha-macao", "play", {"seed": 7, "seat": "all"}).json()["hands"]
    shown = [[card_name(read_card(code)) in page for code in hand] for hand in hands]
    assert shown == [[True] * 12, *[[False] * 12] * 3]


def test_a_forbidden_card_is_answered_with_the_claim_that_forbids_it(client):
    page = client.get(MACAO + "?seed=7&seat=1")
    barred = re.search(r'value="(\w+)" class="barred"', page.content.decode())[1]
    refused = submit(client, page, barred)
    assert "Seat 1 may not play" in text_of(refused)
    assert "/claims/manilha-macao-follow-suit/" in links_of(refused)
    assert form_of(refused)["record"] == form_of(page)["record"]


def test_open_hands_let_one_person_play_every_seat(client):
    page = client.get(MACAO + "?seed=7&seat=all")
    for _ in range(4):
        page = submit(client, page, offered(page)[0])
    assert len(json.loads(form_of(page)["record"])["moves"]) == 4


def test_a_match_under_former_rules_says_so_and_cites_no_claim_for_them(client):
    page = client.get(MACAO + "?seed=7")
    new = add(Claim, **rival(adopted=True))
    page = submit(client, page, offered(page)[0])
    assert "It differs on trick-bonus" in text_of(page)
    assert "/claims/manilha-macao-card-points/" in links_of(page)
    assert new.get_absolute_url() not in links_of(page)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"seed": "soon"}, "seed must be a whole number"),
        ({"players": "9"}, "seat 4 players"),
        ({"seat": "<b>"}, 'not "<b>"'),
        ({"record": "{"}, "cannot be read"),
        ({"record": "[]"}, "must be a JSON object"),
    ],
)
def test_bad_input_gets_a_page_that_names_the_cause(client, fields, cause):
    page = client.post(MACAO, fields)
    assert page.status_code == 400
    assert cause in text_of(page)
