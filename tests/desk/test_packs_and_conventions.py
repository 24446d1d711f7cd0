"""A variant's rules rest on its pack and its convention, so changes to those are guarded."""

import re

import pytest
from django.core.exceptions import ValidationError
from django.urls import reverse

from games.models import Convention, Pack
from games.rules.rulebook import Rulebook
from tests.desk.building import adopted, answer, bench, change, press, send
from tests.desk.inventing import claim, elevens
from tests.desk.test_concurrent_edits import admin_page
from tests.desk.test_stopping_games import withdraw
from tests.editing import add, delete, edit, stored
from tests.reading import form_of, text_of

pytestmark = pytest.mark.django_db


def little_pack(**values):
    return add(Pack, name="Little", suits="SHDC", ranks="A23456789T", **values)


def offered(client, variant):
    page = client.get(reverse("desk-claim-new", args=[variant.key, "pack"]))
    return set(re.findall('name="answer" value="(.*?)"', page.text))


@pytest.mark.slow
def test_a_claim_names_a_pack_that_exists():
    with pytest.raises(ValidationError, match="there is none called “nothing”"):
        claim(elevens(), "pack", "nothing")


@pytest.mark.slow
def test_a_pack_that_a_claim_names_keeps_its_slug_and_is_not_deleted():
    pack = edit(Pack, little_pack().key, slug="small")
    claim(elevens(), "pack", "small", adopted=False)
    with pytest.raises(ValidationError, match="Rules name it by this slug"):
        edit(Pack, pack.key, slug="tiny")
    with pytest.raises(ValidationError, match="cannot be deleted while rules name it"):
        delete(Pack, pack.key)


@pytest.mark.slow
def test_a_playable_pack_is_offered_and_a_draft_one_is_published_with_its_variant(as_editor):
    pack, variant = little_pack(status="draft"), elevens(without=["pack"])
    assert offered(as_editor, variant) & {"little", "french", "tarot"} == {"little", "french"}
    answer(as_editor, variant, "pack", answer="little")
    press(as_editor, "desk-variant-publish", variant)
    assert Rulebook.of(variant).values()["pack-cards"]["ranks"] == list("A23456789T")
    assert Rulebook.of(variant).readiness.is_playable
    edit(Pack, pack.key, ranks="")
    assert "Its pack has no suits and ranks" in bench(as_editor, variant)
    little_pack(status="draft", slug="later")
    assert "later" not in offered(as_editor, variant)


def strip_the_pack(client, variant):
    page = admin_page(stored(Pack, "little"))
    return client.post(page, form_of(client.get(page)) | {"ranks": "A"})


def empty_the_convention(client, variant):
    page = admin_page(stored(Convention, "plain-table"))
    fields = form_of(client.get(page))
    removed = {name.replace("-value", "-DELETE"): "on" for name in fields if "-value" in name}
    return client.post(page, fields | removed)


ROADS = {
    "pack changed": strip_the_pack,
    "pack withdrawn": lambda client, variant: withdraw(client, stored(Pack, "little")),
    "convention changed": empty_the_convention,
    "convention withdrawn": lambda client, variant: withdraw(client, variant.convention),
    "convention dropped": lambda client, variant: send(
        client, reverse("desk-variant-details", args=[variant.key]), convention=""
    ),
    "convention overruled": lambda client, variant: answer(
        client, variant, "match-end", answer="target-score"
    ),
}


@pytest.mark.parametrize("road", ROADS)
@pytest.mark.slow
@pytest.mark.slow
def test_a_change_to_what_a_game_rests_on_is_confirmed_first(as_editor, road):
    little_pack()
    variant = elevens("published")
    change(as_editor, adopted(variant, "pack"), answer="little", statement="")
    asked = ROADS[road](as_editor, variant)
    assert (asked.status_code, "Elevens could no longer be played" in text_of(asked)) == (409, True)
    assert Rulebook.of(variant).readiness.is_playable
