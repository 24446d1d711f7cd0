"""What readers see of rows, conventions, stand-ins and rules that do not apply."""

import csv
import io

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from archive.operations.audit import audit
from games.models import Claim, Convention, Pack, Parameter, Variant
from games.rules.wording import token_of
from tests.editing import add, edit, stored
from tests.games.assembled import (
    ACES,
    CASSINO,
    CITED,
    adopt,
    claim_on,
    convention_with,
    other_variant,
    stand_in,
)
from tests.reading import links_of, text_of

pytestmark = pytest.mark.django_db

PAGE = f"/variants/{CASSINO}/"
ONE_PACK = "One pack is dealt from."


def test_each_row_is_a_rule_of_its_own_with_its_own_rivals(client):
    rival = adopt("capture-points", ACES | {"points": 2}, adopted=False)
    chapters = client.get(f"{PAGE}apparatus/").context["chapters"]
    rules = [rule for chapter in chapters for rule in chapter.rules]
    rows = {rule.adopted.row: rule for rule in rules if rule.parameter.slug == "capture-points"}
    assert (rows["aces"].rivals, rows["sweeps"].rivals) == ([rival], [])
    assert rows["aces"].heading.endswith(": aces")
    assert list(client.get(rival.get_absolute_url()).context["rivals"]) == [rows["aces"].adopted]


def test_only_the_conventional_answers_that_are_played_are_shown(client):
    for address in (PAGE, f"{PAGE}sheet/"):
        page = text_of(client.get(address))
        assert ONE_PACK in page
        # A claim answers the first, and a match of rounds is not asked the second.
        assert "The cards are dealt one at a time." not in page
        assert "A match that nobody has won" not in page
    assert f"{ONE_PACK} editorial" in text_of(client.get(PAGE))
    adopt("pack-copies", 1)
    assert ONE_PACK not in text_of(client.get(PAGE))


def test_a_convention_has_a_page_that_search_and_its_parameters_lead_to(client):
    address = "/conventions/plain-table/"
    for start in ("/conventions/", PAGE, "/parameters/pack-copies/", "/search/?q=plain+table"):
        assert address in links_of(client.get(start)), start
    page = client.get(address)
    assert PAGE in links_of(page)
    assert "A source would say so if several were shuffled together." in text_of(page)


@pytest.mark.slow
def test_a_hidden_convention_is_neither_played_nor_named(client):
    edit(Convention, "plain-table", status="draft", name="XYZZY", slug="xyzzy")
    for address in (PAGE, f"{PAGE}sheet/", f"/api/v1{PAGE}", "/parameters/pack-copies/"):
        assert "xyzzy" not in client.get(address).text.lower()
    assert "cannot be played: incomplete" in text_of(client.get(PAGE))
    assert "the convention that it takes is not published" in " ".join(audit().faults)


@pytest.mark.slow
def test_an_answer_that_does_not_apply_says_why_and_is_left_off_the_sheet(client):
    doubling = claim_on("double-builds")
    assert doubling.statement in text_of(client.get(f"{PAGE}sheet/"))
    assert "does not apply" not in text_of(client.get(doubling.get_absolute_url()))
    adopt("building", False)
    building = stored(Parameter, "building")
    why = f"It can have no effect on play, given {building.name.lower()} ({building.if_false})."
    for address in (PAGE, doubling.get_absolute_url()):
        assert why in text_of(client.get(address))
    assert doubling.statement not in text_of(client.get(f"{PAGE}sheet/"))


def test_an_answer_that_waits_on_an_open_question_is_not_said_not_to_apply(client):
    edit(Claim, claim_on("building").key, adopted=False)
    assert "does not apply" not in text_of(client.get(claim_on("double-builds").get_absolute_url()))


def test_a_rule_that_only_another_family_reads_is_described_and_not_played(client):
    claim = adopt("must-trump", True)
    assert "described, not played" in text_of(client.get(claim.get_absolute_url()))


@pytest.mark.slow
def test_a_stand_in_is_shown_beside_the_source_s_rule_while_that_is_public(client):
    own, played = stand_in()
    addresses = (PAGE, f"{PAGE}sheet/", f"{PAGE}play/?bots=random", f"/lab/new/?variant={CASSINO}")
    for address in addresses:
        page = text_of(client.get(address))
        assert own.statement in page, address
        assert played.statement in page, address
    edit(Claim, own.key, status="withdrawn")
    assert not any(own.statement in text_of(client.get(address)) for address in addresses)


def is_reconstruction():
    return stored(Variant, CASSINO).reconstruction


def test_a_guess_at_a_core_question_counts_only_while_that_is_asked():
    adopt("cards-to-match", 1)
    assert not is_reconstruction()
    adopt("capture-by", "matching", **CITED)
    assert is_reconstruction()


@pytest.mark.slow
def test_a_core_question_answered_by_convention_makes_a_reconstruction():
    edit(Claim, claim_on("hand-size").key, adopted=False)
    assert not is_reconstruction()
    convention_with("hand-size", 4)
    assert is_reconstruction()
    edit(Claim, claim_on("hand-size").key, adopted=True)
    assert not is_reconstruction()


@pytest.mark.slow
def test_a_pack_is_shown_by_its_name_unless_it_is_hidden(client):
    edit(Pack, "french", name="XYZZY")
    addresses = (PAGE, "/parameters/pack/", "/variants/", claim_on("pack").get_absolute_url())
    assert all("XYZZY" in client.get(address).text for address in addresses)
    edit(Pack, "french", status="draft")
    assert not any("XYZZY" in client.get(address).text for address in addresses)


def test_rows_are_compared_one_by_one_and_a_convention_is_never_testimony(client):
    other = other_variant()
    for parameter, value in [("capture-points", ACES | {"points": 2}), ("pack-copies", 2)]:
        adopt(parameter, value, variant=other.key, **CITED)
    query = f"compare/?variant={CASSINO}&variant={other.slug}"
    rows = {(r["parameter"], r["row"]): r for r in client.get(f"/api/v1/{query}").json()["rows"]}
    assert rows["capture-points", "aces"]["finding"] == "different"
    assert rows["capture-points", "sweeps"]["finding"] == "silent"
    assert rows["pack-copies", ""]["finding"] == "guessed"
    cell = rows["pack-copies", ""]["cells"][0]
    shown = [cell[name] for name in ("value", "basis", "convention", "claim", "silent")]
    assert shown == [1, "editorial", "plain-table", None, True]
    assert f"{ONE_PACK} editorial By convention" in text_of(client.get(f"/{query}"))
    sheet = client.get(f"/{query}&format=csv").content.decode("utf-8-sig")
    lines = {(line[0], line[-1]): line for line in csv.reader(io.StringIO(sheet))}
    assert lines["capture-points", "aces"][2] == "different"
    assert lines["pack-copies", ""][3:6] == ["1", ONE_PACK, "editorial"]


def test_two_rows_are_no_dispute_and_two_readings_of_one_are(client):
    def disputed():
        query = {"variant": CASSINO, "parameter": "capture-points", "disputed": "true"}
        return [each["row"] for each in client.get("/api/v1/claims/", query).json()["results"]]

    assert disputed() == []
    rival = adopt("capture-points", ACES | {"points": 2}, adopted=False, **CITED)
    assert disputed() == ["aces", "aces"]
    questions = client.get(f"/questions/?variant={CASSINO}&kind=disputed").context["questions"]
    assert [claim_on("capture-points", "aces"), rival] in questions


@pytest.mark.slow
def test_variants_are_found_by_several_rows_and_by_convention_only_as_a_guess(client):
    def found(*rules, **more):
        page = client.get("/variants/", {"rule": rules, **more})
        return {variant.slug for variant in page.context["object_list"]}

    other = other_variant()
    adopt("capture-points", ACES, variant=other.key, **CITED)
    aces, sweeps = (
        f"capture-points:{token_of(claim_on('capture-points', row).value)}"
        for row in ("aces", "sweeps")
    )
    assert {CASSINO, other.slug} <= found(aces)
    assert found(aces, sweeps) & {CASSINO, other.slug} == {CASSINO}
    assert CASSINO not in found("pack-copies:1")
    assert CASSINO in found("pack-copies:1", guesses=1)
    convention_with("pack-copies", 2)
    assert CASSINO in found("pack-copies:2", guesses=1)


@pytest.mark.slow
def test_a_list_takes_no_query_for_a_variant_s_convention_pack_or_stand_in(client):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for address in ("/variants/?game=cassino", "/api/v1/variants/?game=cassino"):
                assert client.get(address).status_code == 200
        return len(made)

    stand_in()
    before = queries()
    for _ in range(2):
        variant = other_variant(convention="plain-table").key
        adopt("pack", "french", variant=variant)
        stand_in(variant=variant)
    assert queries() == before


@pytest.mark.slow
def test_the_audit_wants_words_for_a_shipped_boolean_and_asks_a_curator_for_them():
    Parameter.objects.filter(slug="building").update(if_false="")
    own = add(Parameter, name="Own", question="Is it so?")
    # As an earlier release stored it, with no words for its answers.
    Parameter.objects.filter(pk=own.pk).update(kind="boolean")
    own.refresh_from_db()
    result = audit()
    assert any(fault.startswith("parameter building: it needs words") for fault in result.faults)
    assert any(notice.startswith(f"parameter {own.slug}:") for notice in result.notices)
    assert not any(own.slug in fault.partition(":")[0].split() for fault in result.faults)
