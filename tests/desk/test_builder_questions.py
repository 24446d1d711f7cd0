"""The desk asks what applies, in the order of a deal, and a convention answers the rest."""

import random
import re

import pytest
from django.core.exceptions import ValidationError
from django.urls import reverse

from games.engine.registry import ENGINES, FAMILIES
from games.models import Claim, Convention, Parameter, Variant
from games.rules.outlines import outlines
from tests.desk.building import adopted, answer, bench, change, form_in, send, start
from tests.desk.inventing import claim, elevens, rulebook
from tests.desk.test_concurrent_edits import admin_page
from tests.editing import add, edit, stored
from tests.reading import form_of, text_of

pytestmark = pytest.mark.django_db


def markup(client, variant):
    return client.get(reverse("desk-variant", args=[variant.key])).text


def unfolded(client, variant):
    shown = re.sub(r'(?s)<details class="conventional">.*?</details>', "", markup(client, variant))
    return re.findall('id="rule_(.*?)"', shown)


def options(page, name):
    select = re.search(f'(?s)<select name="{name}".*?</select>', page.text)[0]
    return set(re.findall('value="(.*?)"', select))


def test_the_families_are_offered_and_no_other_engine_but_a_variants_own(as_curator):
    page = as_curator.get(reverse("desk-variant-new"))
    assert set(re.findall(r'href="\?engine=(.*?)"', page.text)) == {*FAMILIES, "none"}
    solo = stored(Variant, "solo-macao")
    for address in (reverse("desk-variant-details", args=[solo.key]), admin_page(solo)):
        assert options(as_curator.get(address), "engine") == {*FAMILIES, "solo", ""}


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_first_asks_what_needs_no_other_answer_in_the_order_of_a_deal(as_curator, family):
    variant = start(as_curator, f"engine={family}", game="Manilha")
    asked = [each.name for each in ENGINES[family].survey({}).asked if not each.derived]
    assert (unfolded(as_curator, variant), asked[0]) == (asked, "players")
    assert "no record of" not in bench(as_curator, variant)


@pytest.mark.slow
def test_an_answer_brings_on_the_questions_that_depend_on_it(as_curator):
    variant = elevens(without=["capture-by", "capture-total", "must-capture"])
    assert "capture-total" not in unfolded(as_curator, variant)
    page = as_curator.get(reverse("desk-variant-next", args=[variant.key]), follow=True)
    page = as_curator.get(send(as_curator, page, answer="making-a-total").url, follow=True)
    assert page.context["parameter"].slug == "capture-total"
    skipped = as_curator.get(page.context["view"].next_url, follow=True)
    assert skipped.context["parameter"].slug == "must-capture"
    assert "pack-cards" not in markup(as_curator, variant)


def test_answers_may_be_given_in_any_order():
    chance = random.Random(1)
    for book in outlines(Variant.objects.exclude(engine="")):
        answers = book.values()
        for _ in range(20):
            some = {name: value for name, value in answers.items() if chance.random() < 0.7}
            survey = book.engine.survey(some)
            lacking = {q.name for q in survey.asked if not q.is_table} - some.keys()
            assert lacking <= set(survey.unanswered)


@pytest.mark.slow
def test_an_answer_that_does_not_apply_says_why(as_curator):
    variant = elevens()
    claim(variant, "cards-to-match", 2)
    page = bench(as_curator, variant)
    assert "changes nothing in play, given the answer on Capturing (cards that make a set" in page
    assert "It can be played." in page
    edit(Claim, adopted(variant, "capture-by").key, adopted=False)
    assert "not asked until there is a playable answer on Capturing." in bench(as_curator, variant)


@pytest.mark.slow
def test_a_convention_is_chosen_and_its_answers_are_folded_away_until_one_is_given(as_curator):
    variant = elevens(convention=None)
    assert "match-end" in unfolded(as_curator, variant)
    details = as_curator.get(reverse("desk-variant-details", args=[variant.key]))
    assert form_in(details)["convention"] == [""]
    send(as_curator, details, convention="plain-table")
    assert "match-rounds" not in unfolded(as_curator, variant)
    assert "until everyone has had two turns to deal" in bench(as_curator, variant)
    answer(as_curator, variant, "match-rounds", answer="5")
    assert "match-rounds" in unfolded(as_curator, variant)
    assert rulebook(variant).values()["match-rounds"] == 5


def test_a_draft_convention_is_played_in_a_draft():
    rounds = {"parameter": "match-rounds", "value": 7, "statement": "Seven.", "rationale": "Luck."}
    convention = add(Convention, name="Lucky", status="draft", answers=[rounds])
    assert rulebook(elevens(convention=convention.key)).values()["match-rounds"] == 7


@pytest.mark.slow
def test_a_convention_is_edited_in_the_admin_and_keeps_its_empty_answers(as_editor):
    plain = stored(Convention, "plain-table")
    before = {each.parameter.slug: each.value for each in plain.answers.all()}
    fields = form_of(as_editor.get(admin_page(plain)))
    fields[f"answers-{list(before).index('next-dealer')}-value"] = "same-player"
    assert as_editor.post(admin_page(plain), fields).status_code == 302
    after = {each.parameter.slug: each.value for each in plain.answers.all()}
    assert (after, after["removed-cards"]) == (before | {"next-dealer": "same-player"}, [])


@pytest.mark.slow
def test_an_answer_by_the_number_of_players_must_cover_the_fewest(as_curator):
    variant = elevens()
    size = adopted(variant, "hand-size")
    change(as_curator, size, step_1__from="4", step_1__answer="2", statement="")
    assert adopted(variant, "hand-size").value == {"with-players": {"2": 3, "4": 2}}
    change(as_curator, size, **{"from": "3"})
    assert "It says nothing of the fewest players." in bench(as_curator, variant)


def test_a_curators_question_of_yes_or_no_needs_words_for_both(as_curator):
    address = reverse("desk-variant-questions", args=["solo-macao"])
    typed = {"name": "Song", "question": "Is one sung?", "kind": "boolean", "if_true": "All sing"}
    page = send(as_curator, address, **typed)
    assert "Give this answer in words that stand alone." in text_of(page)
    page = as_curator.get(send(as_curator, page, if_false="Nobody sings").url)
    assert "All sing Nobody sings" in text_of(page)
    with pytest.raises(ValidationError, match="words that stand alone"):
        add(Parameter, name="Dance", question="Is there one?", kind="boolean")
