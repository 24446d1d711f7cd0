import re

import pytest
from django.core.exceptions import ValidationError
from django.urls import reverse

from games.desk.borrowing import copied_claims
from games.desk.views import variants
from games.engine.registry import FAMILIES, names_in_family
from games.models import Claim, ClaimCitation, Game, Parameter, Variant
from games.rules.rulebook import Rulebook
from sources.models import Person, Region
from sources.records.history import Proposal
from tests.desk.building import (
    accept_the_proposal,
    adopted,
    answer,
    bench,
    form_in,
    press,
    send,
    start,
)
from tests.desk.inventing import elevens
from tests.editing import add, edit
from tests.reading import text_of

NEW = "/desk/variants/new/"


def test_a_form_is_saved_by_post_alone(as_curator):
    assert as_curator.put(f"{NEW}?engine=none").status_code == 405


@pytest.mark.slow
def test_a_copy_has_the_rules_but_none_of_the_evidence(as_curator):
    variant = start(as_curator)
    claims = variant.claims.all()
    original = Rulebook.of(Variant.objects.get(slug="manilha-macao"))
    assert {c.rule for c in claims} == {r for r in original.adopted if original.engine.question(r)}
    assert {(c.status, c.adopted) for c in claims} == {("draft", True)}
    assert {c.basis for c in claims} == {"borrowed", "editorial"}
    assert not ClaimCitation.objects.filter(subject__variant=variant).exists()
    assert (variant.region, variant.collector, variant.period, variant.summary) == (
        None,
        None,
        "",
        "",
    )
    size = adopted(variant, "hand-size")
    assert (size.value, size.borrowed_from.key) == (12, "manilha-macao-hand-size")
    assert "emendation" in adopted(variant, "deal-score").rationale
    choice = adopted(variant, "lower-ranks")
    assert (choice.basis, choice.borrowed_from) == ("editorial", None)
    assert "Amaro" not in choice.rationale


def test_what_was_borrowed_there_is_borrowed_from_its_origin(db):
    copies = copied_claims(Variant.objects.get(slug="manila-malacca"))
    rules = {copy["parameter"]: copy for _, copy in copies}
    assert rules["lead"]["borrowed_from"] == "manilha-macao-lead"
    assert rules["hand-size"]["borrowed_from"] == "manila-malacca-hand-size"


@pytest.mark.slow
def test_no_copied_statement_speaks_of_another_place_or_its_people(db):
    theirs = "Macao|Malacca|Perak|Selangor|Venice|Amaro|Cotton|Skeat|Winstedt|informant|sapeca|sudi"
    assert Claim.objects.filter(adopted=True, statement__regex=theirs).exists()
    edit(Claim, "manilha-macao-lead", statement="Amaro has the dealer lead.")
    copies = [copy for model in Variant.objects.all() for _, copy in copied_claims(model)]
    # A row is borrowed whole, so its statement may repeat the words that are in its value.
    said = [copy["statement"] for copy in copies if not re.search(theirs, str(copy["value"]))]
    assert [statement for statement in said if re.search(theirs, statement)] == []
    assert "Each player gets twelve cards." in said
    assert "The ordinary French-suited pack of 52 is used." in said


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_a_copy_in_each_family_is_published_whole_and_plays_alike(family, as_editor):
    model = Variant.objects.filter(engine__in=names_in_family(family)).last()
    variant = start(as_editor, f"from={model.slug}")
    press(as_editor, "desk-variant-publish", variant)
    assert set(variant.claims.values_list("status", flat=True)) == {"published"}
    copy, original = Rulebook.of(variant), Rulebook.of(model)
    assert copy.engine.read_values(copy.values()) == original.engine.read_values(original.values())
    assert Variant.objects.public().get(pk=variant.pk).reconstruction


def test_a_failure_among_the_rules_leaves_nothing_behind(as_curator, monkeypatch):
    def failing(model):
        yield next(copied_claims(model))
        raise ValidationError("The second rule is refused.")

    monkeypatch.setattr(variants, "copied_claims", failing)
    before = [model.objects.count() for model in (Variant, Claim, Region)]
    page = send(
        as_curator, f"{NEW}?from=manilha-macao", name="Trial", region="Nowhere", add_region="on"
    )
    assert "The second rule is refused." in text_of(page)
    assert form_in(page)["region"] == ["Nowhere"]
    assert [model.objects.count() for model in (Variant, Claim, Region)] == before


@pytest.mark.slow
def test_the_questions_that_are_open_are_counted(as_curator):
    variant = elevens(without=["first-turn", "must-capture"])
    assert "2 questions have no adopted answer" in bench(as_curator, variant)
    answer(as_curator, variant, "first-turn", answer="dealer")
    assert "1 question has no adopted answer: Duty to capture" in bench(as_curator, variant)


@pytest.mark.slow
def test_a_new_game_with_no_engine_reaches_visitors_only_when_accepted(as_curator, editor, client):
    new = {"add_game": "on", "add_region": "on", "add_collector": "on"}
    variant = start(
        as_curator, "engine=none", game="Zzgame", region="Zzplace", collector="Zz, Ann", **new
    )
    questions = reverse("desk-variant-questions", args=[variant.key])
    asked = send(as_curator, questions, name="Zzsong", question="What is sung?")
    send(as_curator, asked.url, statement="A zzrhyme.")
    for _ in range(2):
        press(as_curator, "desk-variant-publish", variant)
    assert "Waiting for an editor Publish the variant" in bench(as_curator, variant)
    for address in ("/games/", "/variants/", "/regions/", "/people/", "/api/v1/parameters/"):
        assert b"Zz" not in client.get(address).content
    assert client.get(variant.get_absolute_url()).status_code == 404
    accept_the_proposal(editor)
    page = text_of(client.get(variant.get_absolute_url()))
    assert all(words in page for words in ("Zzgame", "Zzplace", "Ann Zz", "Zzsong", "A zzrhyme."))


@pytest.mark.slow
def test_a_name_finds_its_record_and_a_doubtful_one_is_asked_about(as_curator):
    variant = start(as_curator, "engine=none", game="MANILHA", collector="Amaro, Ana Maria")
    assert variant.game == Game.objects.get(slug="manilha")
    assert variant.collector == Person.objects.get(slug="ana-maria-amaro")
    page = send(as_curator, f"{NEW}?from=manilha-macao", name="Trial", region="Macau")
    assert "no place called “Macau”. It has: Macao." in text_of(page)
    page = send(as_curator, page, region="macao", add_region="on")
    assert "The archive has “Macao” already" in text_of(page)
    twin = add(Region, name="Macao")
    page = send(as_curator, page, region="Macao", add_region="")
    assert "Type one of: Macao [macao]; Macao [macao-2]" in text_of(page)
    send(as_curator, page, region="Macao [macao-2]")
    assert Variant.objects.latest("pk").region == twin
    offered = as_curator.get(f"{NEW}names/region/?region=malac").content.decode()
    assert re.findall('value="(.*?)"', offered) == ["Malacca"]


def test_a_question_is_not_added_twice(as_curator):
    before = Parameter.objects.count()
    page = send(as_curator, "/desk/variants/solo-macao/questions/", name="lead", question="Who?")
    assert "is taken by the question" in text_of(page)
    assert Parameter.objects.count() == before


def test_a_form_sent_twice_makes_one_variant(as_curator):
    page = as_curator.get(f"{NEW}?engine=none")
    send(as_curator, page, name="Trial", game="Solo")
    assert send(as_curator, page, name="Trial", game="Solo").status_code == 409
    assert Variant.objects.filter(name="Trial").count() == 1


@pytest.mark.parametrize("query", ["from=nothing", "engine=nothing", "from=solo-macao"])
def test_only_a_published_variant_or_an_engine_can_be_started_from(as_curator, query):
    edit(Variant, "solo-macao", status="draft")
    assert as_curator.get(f"{NEW}?{query}").status_code == 400


def test_a_curators_change_to_published_details_waits(as_curator):
    send(as_curator, "/desk/variants/solo-macao/details/", period="1950~")
    assert Proposal.objects.get().values == {"period": "1950~"}


def test_only_a_draft_can_be_discarded(as_editor):
    variant = start(as_editor, "engine=fishing", game="Solo")
    answer(as_editor, variant, "hand-size", answer="9")
    before = Claim.objects.count()
    for each in (variant, Variant.objects.get(slug="solo-macao")):
        press(as_editor, "desk-variant-discard", each)
    assert not Variant.objects.filter(name="Trial").exists()
    assert Claim.objects.count() == before - 1
