"""The desk and the admin where there are too many records for a menu."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.models import Variant
from sources.fieldwork.masking.patterns import any_name
from sources.models import Source
from tests.fieldwork.making import informant
from tests.fieldwork.test_interview import NEW, enter
from tests.reading import form_of, text_of


@pytest.fixture
def short_menus(db, monkeypatch):
    monkeypatch.setattr("sources.desk.editing.fields.MAX_MENU_CHOICES", 10)
    monkeypatch.setattr("sources.desk.editing.model_admin.MAX_MENU_CHOICES", 10)


@pytest.mark.slow
def test_a_place_and_an_informant_are_chosen_by_name(short_menus, as_editor):
    known = informant("Oculto Tester", "words", consent="pseudonym", pseudonym="Player H")
    assert "Player H" not in as_editor.get(NEW).text
    assert "no place called “Macoa”" in text_of(enter(as_editor, region="Macoa"))
    enter(as_editor, region="Perak", **{"form-1-name": "", "form-1-known": "player h"})
    source = Source.objects.get(mode="told")
    assert source.region.key == "perak"
    assert known in source.informants.all()
    assert form_of(as_editor.get(f"/desk/interviews/{source.key}/edit/"))["region"] == "Perak"


@pytest.mark.django_db
@pytest.mark.slow
def test_no_informant_is_suggested_by_a_hidden_name(as_curator):
    informant("Oculto Tester", "words", consent="pseudonym", pseudonym="Player H")
    silent = informant("Calado Tester")

    def suggested(typed):
        page = as_curator.get("/desk/names/informant/", {"form-0-known": typed})
        return re.findall('value="(.*?)"', page.text)

    assert suggested("player h") == ["Player H"]
    assert suggested("withheld") == [str(silent)]
    assert suggested("Tester") == []


def test_the_admins_claims_are_filtered_by_a_variant_that_is_not_listed(short_menus, as_editor):
    solo = Variant.objects.get(key="solo-macao")
    assert "variant__id__exact" not in as_editor.get("/admin/games/claim/").text
    page = as_editor.get("/admin/games/claim/", {"variant__id__exact": solo.pk})
    assert page.context["cl"].result_count == solo.claims.count()


names = st.lists(st.text("abÉ", min_size=1, max_size=2), min_size=1, max_size=3).map(" ".join)


@given(st.lists(names, min_size=1, max_size=8), st.text("aAbéÉ -.", max_size=30))
@pytest.mark.slow
def test_one_pattern_for_many_names_finds_what_trying_each_in_turn_would(sought, text):
    each = (name.replace(" ", "[ -]+") for name in sorted(sought, key=len, reverse=True))
    plain = re.compile(rf"\b(?:{'|'.join(each)})\b", re.I)
    for words in (text, f"{text} {sought[0].upper()} {text}"):
        assert any_name(sought).findall(words) == plain.findall(words)
