import re

import pytest
from django.core.exceptions import ValidationError
from django.db import IntegrityError

from games.models import Claim, Example, Variant
from sources.models import Informant, Passage
from tests.editing import add, edit, rival
from tests.reading import post, text_of

pytestmark = pytest.mark.django_db

BONUS = "manilha-macao-trick-bonus"
CITED = [{"passage": "amaro-manilha-blank-trick"}]
AGAINST = [{"passage": "amaro-manilha-blank-trick", "stance": "contradicts"}]


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"basis": "attested"}, "citation that supports"),
        ({"basis": "attested", "citations": AGAINST}, "citation that supports"),
        ({"basis": "inferred"}, "needs a citation"),
        ({"basis": "inferred", "citations": CITED, "rationale": ""}, "needs a rationale"),
        ({"basis": "emended", "citations": CITED}, "names the printed reading"),
        (
            {"basis": "emended", "citations": CITED, "emends": "manilha-macao-lead"},
            "same parameter",
        ),
        ({"basis": "borrowed"}, "borrowed from"),
        ({"basis": "borrowed", "borrowed_from": BONUS, "value": 1}, "another variant"),
        ({"basis": "borrowed", "borrowed_from": "manila-malacca-trick-bonus"}, "value of its orig"),
        ({"rationale": ""}, "needs a rationale"),
        ({"value": "one"}, "whole number"),
        ({"value": True}, "whole number"),
        ({"parameter": "lead", "value": "nobody"}, "after-dealer"),
        ({"parameter": "players", "value": [8, 2]}, "fewest first"),
        ({"parameter": "advice", "value": 1}, "statement alone"),
    ],
)
def test_a_claim_must_have_what_its_basis_and_parameter_ask(values, cause):
    with pytest.raises(ValidationError, match=cause):
        add(Claim, **rival(**values))


def test_a_claim_cannot_be_published_on_a_passage_that_visitors_cannot_see():
    draft = add(Passage, source="amaro-macao", locator="§9", summary="New.", status="draft")
    values = rival(basis="attested", citations=[{"passage": draft.key}])
    with pytest.raises(ValidationError, match="cannot see Amaro, §9"):
        add(Claim, **values)
    assert add(Claim, **values, status="draft").pk


def test_a_claim_whose_grounds_were_withdrawn_says_so_and_can_still_give_way(client):
    edit(Passage, "amaro-manilha-players", status="withdrawn")
    assert "is no longer public" in text_of(client.get("/claims/manilha-macao-players/"))
    assert add(Claim, **rival(parameter="players", value=[4, 4], adopted=True)).value == 4
    edit(Variant, "manilha-macao", status="withdrawn")
    borrower = text_of(client.get("/claims/manila-malacca-partnerships/"))
    assert "The claim that it borrows is no longer public" in borrower


def test_examples_are_not_said_to_fail_where_there_is_no_engine(client):
    edit(Variant, "manilha-macao", engine="")
    page = text_of(client.get("/variants/manilha-macao/apparatus/"))
    assert "not run" in page
    assert "agree" not in page


def test_the_database_itself_allows_one_adopted_claim_a_parameter():
    claim = add(Claim, **rival())
    with pytest.raises(IntegrityError):
        Claim.objects.filter(pk=claim.pk).update(adopted=True)


def test_ranks_may_be_written_as_numbers():
    claim = add(Claim, **rival(parameter="removed-ranks", value=[10, 2]))
    assert claim.value == ["2", "T"]


@pytest.mark.parametrize(
    ("key", "values"),
    [
        (BONUS, {"adopted": False}),
        (BONUS, {"status": "withdrawn"}),
        (BONUS, {"value": None}),
        (BONUS, {"value": 99}),
        ("manilha-macao-hand-size", {"adopted": False}),
    ],
    ids=["not-adopted", "withdrawn", "no-value", "beyond-the-engine", "a-core-rule"],
)
def test_a_variant_that_lacks_a_playable_answer_is_incomplete_and_says_which(client, key, values):
    missing = edit(Claim, key, **values).parameter.slug
    variant = client.get("/api/v1/variants/manilha-macao/").json()
    assert variant["readiness"]["state"] == "incomplete"
    assert variant["readiness"]["parameters"] == [missing]
    for action, body in (("play", {}), ("evaluate", {"cards": ["JS", "QS", "4S", "2S"]})):
        response = post(client, "manilha-macao", action, body)
        assert (response.status_code, response.json()["rules"]) == (400, [missing])
    for path in ("/variants/manilha-macao/", "/variants/manilha-macao/play/"):
        page = text_of(client.get(path))
        assert "incomplete" in page
        assert missing in page
    assert "incomplete" in text_of(client.get("/variants/"))


@pytest.mark.slow
def test_a_game_record_replays_unchanged_whatever_becomes_of_the_claims(client):
    before = post(client, "manilha-macao", "play", {"bots": "random", "seat": "all"}).json()
    add(Claim, **rival(adopted=True))
    edit(Claim, "manilha-macao-lead", adopted=False)
    edit(Variant, "manilha-macao", engine="")
    assert (
        post(client, "manilha-macao", "play", before["record"] | {"seat": "all"}).json() == before
    )


def test_claims_that_cannot_hold_together_make_a_variant_impossible(client):
    add(Claim, **rival(parameter="hand-size", value=13, adopted=True))
    readiness = client.get("/api/v1/variants/manilha-macao/").json()["readiness"]
    assert (readiness["state"], readiness["parameters"]) == (
        "impossible",
        ["hand-size", "removed-ranks", "players", "pack", "removed-cards"],
    )


def test_testimony_is_kept_without_an_engine(client):
    variant = add(Variant, game="manilha", name="Elsewhere")
    add(Claim, **rival(variant=variant.key, adopted=True))
    page = text_of(client.get("/variants/elsewhere/"))
    assert "no engine" in page
    assert "not executable" in page
    assert post(client, "elsewhere", "play", {}).status_code == 400


@pytest.mark.slow
def test_a_guess_at_the_core_makes_a_reconstruction_wherever_the_variant_is_named(client):
    assert not Variant.objects.get(key="manilha-macao-asilo").reconstruction
    edit(Claim, "manilha-macao-asilo-hand-size-eight", adopted=True)
    slug = "manilha-macao-asilo"
    assert client.get(f"/api/v1/variants/{slug}/").json()["reconstruction"]
    named_on = ["/", "/games/", "/variants/", f"/variants/{slug}/", f"/variants/{slug}/play/"]
    for path in [*named_on, "/parameters/lead/", "/regions/asilo-da-misericordia/"]:
        assert "Asilo, Macao reconstruction" in text_of(client.get(path))
    edit(Claim, "manilha-macao-asilo-hand-size", adopted=True)
    assert not Variant.objects.get(key=slug).reconstruction


def test_a_variant_s_page_reads_in_order_with_its_tally_rivals_and_informants(client):
    page = text_of(client.get("/variants/manilha-macao/"))
    adopted = client.get("/api/v1/claims/?variant=manilha-macao&adopted=true&page_size=500").json()
    conventional = client.get("/api/v1/variants/manilha-macao/").json()["conventional_answers"]
    bases = [answer["basis"] for answer in [*adopted["results"], *conventional]]
    evidence = sum(basis in ("attested", "inferred", "emended") for basis in bases)
    assert f"{evidence} rest on evidence and {bases.count('editorial')} are editorial" in page
    in_order = [
        "The tens are taken out.",
        "Each player gets twelve cards.",
        "A player who holds the suit led must play it.",
        "on the word of Alice Gutierres, Alzira Rocha, Celeste Araújo and Francisco da Silva Paula",
        "A trick is worth one point more",
        "Partners pass hints",
        "Rival reading. A player who holds the suit led but cannot cover",
    ]
    assert re.search(r"the suit led must play it\.\W+\d+ attested", page)
    places = [page.index(words) for words in in_order]
    assert places == sorted(places)


def test_a_past_version_keeps_its_words_and_passages_but_shows_people_as_they_are_now(client):
    key = "manilha-macao-must-cover"
    edit(Claim, key, statement="Held back.", status="draft")
    edit(Claim, key, statement="Reworded.", status="published")
    edit(Informant, "alzira-rocha", consent="withheld")
    place = str(Passage.objects.get(key="amaro-manilha-follow"))
    edit(Passage, "amaro-manilha-follow", locator="§9, para. 99")
    past = text_of(client.get(f"/claims/{key}/?version=1"))
    assert "must play higher if able" in past
    assert (place in past, "para. 99" in past) == (True, False)
    assert "Celeste Araújo" in past
    assert "Alzira" not in past
    for version in ("2", "4", "one"):
        assert client.get(f"/claims/{key}/?version={version}").status_code == 404


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"given": {"hands": []}}, "needs cards"),
        ({"expected": {"measures": {}}}, "expect nothing"),
        ({"expected": {}}, "blank"),
        ({"citations": []}, "printed example needs a citation"),
    ],
)
def test_an_example_must_be_well_formed_and_expect_something(values, cause):
    with pytest.raises(ValidationError, match=cause):
        edit(Example, "manilha-macao-mixed-trick", **values)
