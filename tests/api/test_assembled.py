"""What programs see of rows, conventions, stand-ins and rules that do not apply."""

import pytest

from games.models import Claim
from tests.api.calling import Caller, validate_component
from tests.editing import edit
from tests.games.assembled import ACES, CASSINO, CITED, adopt, claim_on, stand_in

pytestmark = pytest.mark.django_db

VARIANT = f"variants/{CASSINO}/"


def by_parameter(entries):
    return {each["parameter"]: each for each in entries}


def test_a_variant_names_its_family_and_the_conventional_answers_that_it_plays(visitor):
    variant = visitor.read(VARIANT)
    assert (variant["family"], variant["convention"]) == ("fishing", "plain-table")
    assert variant["departures"] == []
    answers = by_parameter(variant["conventional_answers"])
    assert (answers["pack-copies"]["value"], answers["pack-copies"]["basis"]) == (1, "editorial")
    assert not {"hand-size", "deal-packet", "deal-limit"} & answers.keys()
    assert "deal-limit" not in variant["rules"]
    assert ACES in variant["rules"]["capture-points"]
    assert "advice" in variant["described"]
    claims = visitor.slugs(f"claims/?variant={CASSINO}&adopted=true&basis=editorial")
    assert variant["bases"]["editorial"] == len(claims) + len(answers)
    found = visitor.slugs("variants/?family=fishing&convention=plain-table")
    assert CASSINO in found
    assert "manilha-macao" not in visitor.slugs("variants/?family=fishing")


@pytest.mark.slow
def test_an_answer_that_does_not_apply_is_named_with_its_cause(visitor):
    def idle(reply):
        return {each["parameter"]: each["because"] for each in reply["not_applicable"]}

    assert idle(visitor.post(f"{VARIANT}play/").json()) == {}
    reply = visitor.post(f"{VARIANT}play/", rules={"building": False, "deal-limit": 9}).json()
    validate_component(reply, "Play")
    assert idle(reply)["double-builds"] == ["building"]
    assert idle(reply)["deal-limit"] == ["match-end"]
    assert idle(visitor.read(VARIANT)) == {}
    adopt("building", False)
    assert idle(visitor.read(VARIANT))["double-builds"] == ["building"]


def test_a_stand_in_is_written_as_a_claim_and_listed_wherever_it_is_played(visitor, editor):
    own = adopt("last-cards", None, statement="They are raffled.", **CITED)
    written = Caller(editor).post(
        "claims/",
        **{"variant": CASSINO, "parameter": "last-cards", "value": "nobody", "adopted": True},
        **{"statement": "Nobody has them.", "basis": "editorial", "rationale": "It is nearest."},
        stands_in_for=own.slug,
    )
    assert (written.status_code, written.json()["stands_in_for"]) == (201, own.slug)
    variant = visitor.read(VARIANT)
    validate_component(variant, "Variant")
    (departure,) = variant["departures"]
    assert departure["played"]["value"] == "nobody"
    assert departure["source"]["statement"] == "They are raffled."
    assert visitor.post(f"{VARIANT}play/").json()["departures"] == [departure]
    otherwise = visitor.post(f"{VARIANT}play/", rules={"last-cards": "last-taker"})
    assert otherwise.json()["departures"] == []


def test_a_stand_in_does_not_name_a_hidden_rule(visitor):
    own, played = stand_in()
    edit(Claim, own.key, status="withdrawn")
    listed = visitor.read(f"claims/?variant={CASSINO}&parameter=last-cards&adopted=true")
    assert listed["results"] == [visitor.read(f"claims/{played.slug}/")]
    assert listed["results"][0]["stands_in_for"] is None
    assert visitor.read(VARIANT)["departures"][0]["source"] is None


def test_a_claim_names_its_row_unless_that_is_in_words_alone(visitor):
    assert visitor.slugs(f"claims/?variant={CASSINO}&row=aces") == [
        claim_on("capture-points", "aces").slug
    ]
    worded = adopt("capture-points", None, adopted=False)
    assert worded.key not in visitor.get(f"claims/?variant={CASSINO}&adopted=false").text
    assert visitor.read(f"claims/{worded.slug}/")["row"] == ""


def test_another_pack_brings_its_cards_and_an_unknown_one_is_refused_by_name(visitor):
    reply = visitor.post(f"{VARIANT}play/", rules={"pack": "trevigiane"}).json()
    assert reply["record"]["rules"]["pack-cards"]["faces"] == "italian"
    refusal = visitor.post(f"{VARIANT}play/", rules={"pack": "tarot"}).json()
    assert refusal == {"detail": 'There is no pack "tarot" to play with.', "rules": ["pack"]}
