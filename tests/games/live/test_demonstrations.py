import json

import pytest
from django.core.exceptions import ValidationError

from games.models import Claim, Demonstration, Variant
from tests.editing import add, edit
from tests.games.engine.tables import match_of
from tests.games.live.visiting import press
from tests.reading import text_of

pytestmark = pytest.mark.django_db

PLAY = "/variants/manilha-macao/play/"


def demonstration(**values):
    usual = {
        "slug": "lesson",
        "variant": "manilha-macao",
        "title": "A lesson",
        "game_record": {"seed": 7, "moves": ["KH", "9H", "8H"]},
        "remarks": [
            {"after": 2, "text": "The nine covers.", "claim": "manilha-macao-must-cover"},
            {"after": 0, "text": "The dealer has turned a heart."},
        ],
    }
    return add(Demonstration, **usual | values)


@pytest.mark.slow
@pytest.mark.whole_corpus
def test_every_variant_has_a_demonstration_whose_first_and_last_stops_can_be_shown(client):
    assert not Variant.objects.exclude(engine="").filter(demonstrations=None).exists()
    for shown in Demonstration.objects.all():
        assert shown.remarks.count() > 2, shown
        for remark in (shown.remarks.first(), shown.remarks.last()):
            query = {"demonstration": shown.slug, "at": remark.after}
            page = client.get(f"/variants/{shown.variant.slug}/play/", query)
            assert " ".join(remark.text.split()) in text_of(page)


def test_a_visitor_goes_from_remark_to_remark_and_may_leave_the_line(client):
    demonstration()
    page = client.get(f"{PLAY}?demonstration=lesson")
    assert "The dealer has turned a heart." in text_of(page)
    assert 'id="remark-later" name="at" value="2"' in page.text
    page = press(client, press(client, page, do="step"), do="step")
    assert "The nine covers. Covering inferred" in text_of(page)
    assert page.context["reply"]["table"]["trick"] == ["KH", "9H"]
    elsewhere = press(client, press(client, page, do="start"), move="2C")
    assert "The dealer has turned a heart." not in text_of(elsewhere)


def test_a_demonstration_keeps_its_rules_when_the_claims_change(client):
    demonstration()
    edit(Claim, "manilha-macao-hand-size", value=5)
    page = client.get(f"{PLAY}?demonstration=lesson&at=3")
    assert page.context["reply"]["table"]["held"] == [11, 11, 11, 12]
    assert "as recorded. It differs on cards in a hand (12" in text_of(page)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"game_record": {"seed": 7, "moves": ["KH", "KS"]}}, "must follow suit"),
        ({"game_record": ["KH"]}, "must be a JSON object"),
        ({"game_record": {"variant": "solo-macao"}}, "a record of"),
        ({"remarks": [{"after": 4, "text": "Too late."}]}, "there are 3 moves"),
    ],
)
def test_a_demonstration_that_does_not_replay_is_refused(values, cause):
    with pytest.raises(ValidationError, match=cause):
        demonstration(**values)


def test_a_curator_saves_a_played_game_as_a_draft_that_only_curators_can_follow(client, as_curator):
    record = match_of("manilha-macao", seed=7, moves=["KH"]).record.as_json()
    fields = {"record": json.dumps(record), "title": "Mine"}
    assert "Save as a demonstration" in as_curator.get(PLAY).text
    assert "Save as a demonstration" not in client.get(PLAY).text
    assert client.post(f"{PLAY}save/", fields).status_code == 403
    assert "After move" in as_curator.post(f"{PLAY}save/", fields, follow=True).text
    saved = Demonstration.objects.get(title="Mine")
    assert (saved.status, saved.game_record) == ("draft", record)
    address = f"{PLAY}?demonstration={saved.slug}"
    assert (as_curator.get(address).status_code, client.get(address).status_code) == (200, 400)
    assert as_curator.post(f"{PLAY}save/", {"record": "{"}).status_code == 400


def test_a_remark_does_not_link_to_a_claim_that_is_hidden(client):
    demonstration()
    edit(Claim, "manilha-macao-must-cover", status="draft", slug="hidden")
    for path in (f"{PLAY}?demonstration=lesson&at=2", "/demonstrations/lesson/"):
        page = client.get(path)
        assert "The nine covers." in page.text
        assert "/claims/hidden/" not in page.text


def test_making_the_demonstration_s_own_move_keeps_the_commentary(client):
    demonstration()
    page = client.get(f"{PLAY}?demonstration=lesson")
    assert "The nine covers." in text_of(press(client, press(client, page, move="KH"), move="9H"))


def test_the_commentary_outlasts_a_change_of_the_variant_s_slug(client):
    demonstration()
    edit(Variant, "manilha-macao", slug="moved")
    assert "The dealer has turned a heart." in text_of(
        client.get("/variants/moved/play/?demonstration=lesson")
    )
