"""The play page without JavaScript: each move is a plain form."""

import json
import random
import re

import pytest

from games.engine.core.notation import card_name, read_card
from games.models import Claim
from sources.models import Revision
from tests.editing import add, rival
from tests.games.engine.tables import VARIANTS, match_of, played_out
from tests.reading import form_of, links_of, post, text_of
from tests.settings import RELATIVES

pytestmark = pytest.mark.django_db

MACAO = "/variants/manilha-macao/play/"


def submit(client, page, move, **fields):
    held = form_of(page)
    seat = re.search(r'type="hidden" name="seat" value="(\w+)"', page.content.decode())[1]
    body = {"record": held["record"], "seat": seat, "move": move, "bots": "random", **fields}
    return client.post(page.wsgi_request.path, body)


def offered(page):
    """Each move that the page offers, with the last option of every list beside its button."""
    moves = []
    for form in re.findall(r'<form [^>]*method="post".*?</form>', page.content.decode(), re.DOTALL):
        lists = re.findall(r'<select name="amount".*?</select>', form, re.DOTALL)
        options = [re.findall(r'<option(?: value="([^"]*)")?[^>]*>([^<]*)', each) for each in lists]
        amounts = [each[-1][0] or each[-1][1] for each in options]
        amounts += re.findall(r'<input [^>]*name="amount"[^>]*max="(\d+)"', form)
        for tag in re.findall(r'<button ([^>]*name="move"[^>]*)>', form):
            if "barred" not in tag:
                moves.append(" ".join([re.search(r'value="([^"]+)"', tag)[1], *amounts]))
    return moves


@pytest.mark.whole_corpus
@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.slow
def test_a_visitor_plays_the_start_and_the_end_of_a_match_and_writes_nothing(client, variant):
    revisions, chance = Revision.objects.count(), random.Random(variant)
    page = client.get(f"/variants/{variant}/play/?seed=9&seat=1&bots=random")
    for _ in range(8 if variant in RELATIVES else 20):
        if offered(page):
            record = form_of(page)["record"]
            page = submit(client, page, chance.choice(offered(page)))
            assert form_of(page)["record"] != record
    assert (
        offered(page) or post(client, variant, "play", form_of(page)["record"]).json()["finished"]
    )

    whole = played_out(match_of(variant, seed=9)).record.as_json()
    almost = json.dumps(whole | {"moves": whole["moves"][:-1]})
    page = client.post(page.wsgi_request.path, {"record": almost, "seat": "all"})
    page = submit(client, page, whole["moves"][-1])
    assert re.search("wins? the match|The match is over", text_of(page))
    assert not offered(page)
    assert Revision.objects.count() == revisions
    assert not client.cookies


def test_the_page_draws_one_s_own_cards_and_no_hidden_one(client):
    page = client.get(MACAO + "?seed=7").text
    hands = post(client, "manilha-macao", "play", {"seed": 7, "seat": "all"}).json()["hands"]
    shown = [[card_name(read_card(code)) in page for code in hand] for hand in hands]
    assert shown == [[True] * 12, *[[False] * 12] * 3]


def test_a_forbidden_card_is_answered_with_the_claim_that_forbids_it(client):
    page = client.get(MACAO + "?seed=7&seat=1&bots=random")
    barred = re.search(r'value="(\w+)" class="barred"', page.content.decode())[1]
    refused = submit(client, page, barred)
    assert "Seat 1 may not play" in text_of(refused)
    assert "/claims/manilha-macao-follow-suit/" in links_of(refused)
    assert "Amaro, §3, para. 20. On the word of Alice Gutierres" in text_of(refused)
    assert form_of(refused)["record"] == form_of(page)["record"]


def test_open_hands_let_one_person_play_every_seat(client):
    page = client.get(MACAO + "?seed=7&seat=all")
    for _ in range(4):
        page = submit(client, page, offered(page)[0])
    assert len(json.loads(form_of(page)["record"])["moves"]) == 4


def test_a_match_under_former_rules_says_so_and_cites_the_claim_that_it_follows(client):
    page = client.get(MACAO + "?seed=7")
    new = add(Claim, **rival(adopted=True))
    page = submit(client, page, offered(page)[0])
    assert "not Manilha in Macao as recorded. It differs on trick bonus (1)" in text_of(page)
    assert "/claims/manilha-macao-trick-bonus/" in links_of(page)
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
